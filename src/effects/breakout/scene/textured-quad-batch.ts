import type { Bounds } from '../../../geometry/bounds.js';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import { ColoredQuadBatch } from './colored-quad-batch.js';

/** Quads with texture coordinates, in CSS px. */
export class TexturedQuadBatch extends ColoredQuadBatch {
  constructor(mesh: ShaderMesh, initialCapacity?: number) {
    super(mesh, { uv: 2, vertexColor: 4 }, initialCapacity);
  }

  /** Shows the part `uv` of the texture, turned about its centre at (x, y). */
  addRotated(
    uv: Bounds,
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    radians: number,
  ): void {
    const start = this.addQuad();
    const cosine = Math.cos(radians);
    const sine = Math.sin(radians);
    for (let corner = 0; corner < 4; corner++) {
      const right = corner & 1 ? halfWidth : -halfWidth;
      const down = corner & 2 ? halfHeight : -halfHeight;
      this.setCorner(
        start,
        corner,
        x + right * cosine - down * sine,
        y + right * sine + down * cosine,
        corner & 1 ? uv.right : uv.left,
        corner & 2 ? uv.bottom : uv.top,
      );
    }
  }

  protected setCorner(
    start: number,
    corner: number,
    x: number,
    y: number,
    u: number,
    v: number,
  ): void {
    const offset = start + corner * this.stride;
    this.vertices[offset] = x;
    this.vertices[offset + 1] = y;
    this.vertices[offset + 2] = u;
    this.vertices[offset + 3] = v;
    this.vertices.set(this.vertexColor, offset + 4);
  }
}
