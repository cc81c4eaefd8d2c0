import { BufferAttribute, InstancedBufferGeometry } from 'three';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import { VERTEX_FLOATS, type TriangleStrip } from '../sim/triangle-strip.js';

/** A strip on the GPU. It is refilled in place, and replaced only when the strip outgrows it. */
export class StripGeometry extends InstancedBufferGeometry {
  private readonly buffer: VertexBuffer;

  constructor(readonly vertices: Float32Array) {
    super();
    this.buffer = new VertexBuffer(vertices, { centerAndNormal: 4, arcLength: 4, bendShape: 3 });
    this.buffer.attachTo(this);
    // Three.js draws only lists of triangles: 0 1 2, 1 2 3, and so on.
    const indices = new Uint32Array(3 * (vertices.length / VERTEX_FLOATS - 2));
    for (let vertex = 0, i = 0; i < indices.length; vertex++) {
      indices[i++] = vertex;
      indices[i++] = vertex + 1;
      indices[i++] = vertex + 2;
    }
    this.setIndex(new BufferAttribute(indices, 1));
  }

  /** Draws the triangles from one vertex to another, both included. */
  setVertexRange(first: number, last: number): void {
    this.setDrawRange(3 * first, 3 * (last - first - 1));
  }

  upload({ vertexCount }: TriangleStrip): void {
    this.buffer.upload(vertexCount);
  }
}
