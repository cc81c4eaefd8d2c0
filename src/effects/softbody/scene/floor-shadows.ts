import { BufferAttribute, MathUtils, type IUniform } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import { quadIndices } from '../../../geometry/quads.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import { MAX_BODIES } from '../params.js';
import type { Body } from '../sim/body.js';
import type { World } from '../sim/world.js';
import fragmentShader from './shadow.frag.glsl';
import vertexShader from './shadow.vert.glsl';

const { clamp } = MathUtils;

/** Body sizes above the floor at which a shadow has faded away. */
const FADE_HEIGHT = 1.6;
/** Of a body's size: the particles this near to its lowest one make its feet. */
const FOOT_HEIGHT = 0.05;
const MAX_BODIES_WITH_FEET = 40;
const MAX_DESCENT_EMS = 0.6;
const MAX_QUADS = MAX_BODIES;
const LAYOUT = { position: 2, shade: 4 };
const VERTEX_FLOATS = 6;
const BLACK = [0, 0, 0];

/** The left and right ends of each stretch of the rim that a body stands on. */
function feetOf({ positions, hubOffset, bottom, size }: Body): [number, number][] {
  const feet: [number, number][] = [];
  let foot: [number, number] | undefined;
  for (let i = 0; i < hubOffset; i += 2) {
    const x = positions[i];
    if (positions[i + 1] < bottom - FOOT_HEIGHT * size) foot = undefined;
    else if (foot) [foot[0], foot[1]] = [Math.min(foot[0], x), Math.max(foot[1], x)];
    else feet.push((foot = [x, x]));
  }
  // The rim is closed, so its last stretch may go on in its first.
  const [first] = feet;
  if (foot && foot !== first && positions[1] >= bottom - FOOT_HEIGHT * size) {
    [foot[0], foot[1]] = [Math.min(foot[0], first[0]), Math.max(foot[1], first[1])];
    feet.shift();
  }
  return feet;
}

/** A wide, soft ellipse on the floor under each body that is near it, and a dark one under each foot. */
export class FloorShadows {
  readonly mesh: ShaderMesh;
  private readonly corners = new VertexBuffer(
    new Float32Array(4 * VERTEX_FLOATS * MAX_QUADS),
    LAYOUT,
  );
  private count = 0;

  constructor(uniforms: Record<string, IUniform>) {
    this.mesh = new ShaderMesh(vertexShader, fragmentShader, uniforms);
    this.corners
      .attachTo(this.mesh.geometry)
      .setIndex(new BufferAttribute(quadIndices(MAX_QUADS), 1));
    this.mesh.renderOrder = -1;
  }

  update(
    { bodies, physics }: World,
    darkness: number,
    boxHeight: number,
    moving: Extent,
    colors?: ReadonlyMap<Body, readonly number[]>,
  ): void {
    const { anchored, walls, size, scale } = physics;
    this.count = 0;
    for (const body of darkness ? bodies : []) {
      const { silhouette, hub } = body.restShape;
      const floor = anchored
        ? body.homeY + body.size * (silhouette.height / 2 - hub[1])
        : walls.bottom - (body.isTypeset ? body.baselineHeight : 0);
      // A descender hangs in front of the floor, and upper lines stand on none.
      const isOffFloor =
        body.bottom > floor + FOOT_HEIGHT * scale || body.baselineHeight > MAX_DESCENT_EMS * scale;
      if (body.isTypeset && isOffFloor) continue;
      const height =
        Math.max(0, floor - body.bottom - physics.padding) /
        (body.isTypeset ? Math.min(size, scale) : size);
      const fade = 1 - height / (bodies.length > 12 || body.isTypeset ? 0.5 : FADE_HEIGHT);
      if (fade <= 0) continue;
      const x = (body.left + body.right) / 2;
      // The canvas would cut off a shadow that reached far past a wall.
      const across = Math.min(
        (body.right - body.left) * (0.7 + 0.1 * height) + 0.06 * size,
        1.1 * Math.min(x - walls.left, walls.right - x),
      );
      const down = anchored
        ? 0.06 * size
        : Math.min(
            1.3 * (boxHeight - walls.bottom),
            0.12 * Math.min(size, body.isTypeset ? 0.6 * scale : size),
          );
      const color = colors?.get(body) ?? BLACK;
      this.add(
        x,
        floor - 0.2 * down,
        across,
        down,
        color,
        0.8,
        (colors ? 0.55 : 0.34) * darkness * fade * fade,
      );
      // In a crowd, the feet hide each other's shadows.
      const contact =
        bodies.length > MAX_BODIES_WITH_FEET ? 0 : darkness * clamp(1.2 - 10 * height, 0, 1);
      for (const [left, right] of contact ? feetOf(body) : []) {
        const halfWidth = 0.6 * (right - left) + 0.09 * body.size;
        this.add(
          (left + right) / 2,
          floor - 0.05 * down,
          halfWidth,
          0.35 * down,
          color,
          0.3,
          0.7 * contact,
        );
      }
    }
    moving.addVertices(this.corners.array, VERTEX_FLOATS, 4 * this.count);
    this.mesh.visible = this.count > 0;
    this.mesh.geometry.setDrawRange(0, 6 * this.count);
    this.corners.upload(4 * this.count);
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private add(
    x: number,
    y: number,
    across: number,
    down: number,
    [red, green, blue]: readonly number[],
    brightness: number,
    alpha: number,
  ): void {
    if (this.count === MAX_QUADS) return;
    const shade = [brightness * red, brightness * green, brightness * blue, alpha];
    for (let corner = 0; corner < 4; corner++) {
      const vertex = [
        x + (corner & 1 ? across : -across),
        y + (corner & 2 ? down : -down),
        ...shade,
      ];
      this.corners.array.set(vertex, VERTEX_FLOATS * (4 * this.count + corner));
    }
    this.count++;
  }
}
