import { Extent } from '../../../geometry/extent.js';
import type { Rgba } from '../../../params/param.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import type { Lens } from './lens.js';
import pictureShader from './picture.vert.glsl';
import { QuadBatch } from './quad-batch.js';
import fragmentShader from './slab.frag.glsl';
import vertexShader from './slab.vert.glsl';
import solidShader from './solid.frag.glsl';

/** A box with round corners and a bevelled top, in world units. */
export interface SlabShape {
  halfWidth: number;
  halfDepth: number;
  base: number;
  top: number;
  cornerRadius: number;
  bevel: number;
}

/** CSS px, for the smoothed edge. */
const EDGE_ROOM = 1;
const outline = new Extent();

/** Bricks and the paddle. Each is one quad, so draw the far ones first. */
export class Slabs extends QuadBatch {
  constructor(private readonly lens: Lens) {
    super(
      new ShaderMesh(pictureShader + vertexShader, solidShader + fragmentShader, lens.uniforms),
      { footprint: 4, profile: 4, paint: 4 },
    );
  }

  put(x: number, z: number, shape: SlabShape, paint: Rgba): void {
    const { framing } = this.lens;
    const reachZ = shape.halfDepth / framing.stretch;
    outline.clear();
    for (let corner = 0; corner < 4; corner++) {
      const point = framing.project(
        x,
        corner & 1 ? shape.top : shape.base,
        corner & 2 ? z + reachZ : z - reachZ,
      );
      outline.addPoint(point.x - shape.halfWidth * point.scale, point.y, EDGE_ROOM);
      outline.addPoint(point.x + shape.halfWidth * point.scale, point.y, EDGE_ROOM);
    }
    const start = this.addRectangle(outline.left, outline.top, outline.right, outline.bottom);
    const { corners } = this;
    corners[start + 2] = x;
    corners[start + 3] = z * framing.stretch;
    corners[start + 4] = shape.halfWidth;
    corners[start + 5] = shape.halfDepth;
    corners[start + 6] = shape.base;
    corners[start + 7] = shape.top;
    corners[start + 8] = shape.cornerRadius;
    corners[start + 9] = shape.bevel;
    corners.set(paint, start + 10);
    this.spread(start);
  }
}
