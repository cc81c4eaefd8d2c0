import { BufferAttribute, InstancedBufferGeometry } from 'three';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import { VERTEX_FLOATS, type Strip } from '../sim/strip.js';

/** A strip on the GPU. It is refilled in place, and replaced only when the strip outgrows it. */
export class StripGeometry extends InstancedBufferGeometry {
  private readonly buffer: VertexBuffer;

  constructor(readonly vertices: Float32Array) {
    super();
    this.buffer = new VertexBuffer(vertices, { rib: 4, station: 4, bend: 3 });
    this.buffer.attachTo(this);
    // Three.js draws only lists of triangles: 0 1 2, 1 2 3, and so on.
    const corners = new Uint32Array(3 * (vertices.length / VERTEX_FLOATS - 2));
    for (let vertex = 0, at = 0; at < corners.length; vertex++) {
      corners[at++] = vertex;
      corners[at++] = vertex + 1;
      corners[at++] = vertex + 2;
    }
    this.setIndex(new BufferAttribute(corners, 1));
  }

  upload({ vertexCount }: Strip): void {
    this.setDrawRange(0, 3 * Math.max(0, vertexCount - 2));
    this.buffer.upload(vertexCount);
  }
}
