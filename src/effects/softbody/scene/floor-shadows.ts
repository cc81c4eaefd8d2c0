import { BufferAttribute, DynamicDrawUsage, MathUtils, type IUniform } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import { quadIndices } from '../../../geometry/quads.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { MAX_BODIES } from '../params.js';
import type { World } from '../sim/world.js';
import fragmentShader from './shadow.frag.glsl';
import vertexShader from './shadow.vert.glsl';

const { clamp } = MathUtils;

/** Body sizes above the floor at which a shadow has faded away. */
const FADE_HEIGHT = 1.6;

/** A soft ellipse on the floor under each body that is near it. */
export class FloorShadows {
  readonly mesh: ShaderMesh;
  /** Per corner: x, y, darkness and how firmly the body touches. */
  private readonly corners = new BufferAttribute(new Float32Array(16 * MAX_BODIES), 4);

  constructor(uniforms: Record<string, IUniform>) {
    this.mesh = new ShaderMesh(vertexShader, fragmentShader, uniforms);
    this.mesh.geometry
      .setIndex(new BufferAttribute(quadIndices(MAX_BODIES), 1))
      .setAttribute('corner', this.corners.setUsage(DynamicDrawUsage));
    this.mesh.renderOrder = -1;
  }

  update({ bodies, physics }: World, darkness: number, boxHeight: number, moving: Extent): void {
    const { anchored, walls, size } = physics;
    let count = 0;
    for (const body of darkness ? bodies : []) {
      const { silhouette, hub } = body.restShape;
      const floor = anchored
        ? body.homeY + body.size * (silhouette.height / 2 - hub[1])
        : walls.bottom - (body.isTypeset ? body.baselineHeight : 0);
      const height = Math.max(0, floor - body.bottom - physics.padding) / size;
      const fade = 1 - height / (bodies.length > 12 ? 0.5 : FADE_HEIGHT);
      if (fade <= 0) continue;
      const across = (body.right - body.left) * (0.62 + 0.1 * height) + 0.04 * size;
      const down = anchored ? 0.06 * size : 1.3 * (boxHeight - walls.bottom);
      for (let corner = 0; corner < 4; corner++) {
        this.corners.setXYZW(
          4 * count + corner,
          (body.left + body.right) / 2 + (corner & 1 ? across : -across),
          floor + (corner & 2 ? down : -down) - 0.3 * down,
          darkness * fade * fade,
          clamp(1 - 8 * height, 0, 1),
        );
      }
      count++;
    }
    moving.addVertices(this.corners.array, 4, 4 * count);
    this.mesh.visible = count > 0;
    this.mesh.geometry.setDrawRange(0, 6 * count);
    this.corners.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.dispose();
  }
}
