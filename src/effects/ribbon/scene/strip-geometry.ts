import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';
import { VERTEX_FLOATS, type Strip } from '../sim/strip.js';

/** A strip on the GPU. It is refilled in place, and replaced only when the strip outgrows it. */
export class StripGeometry extends InstancedBufferGeometry {
  private readonly buffer: InterleavedBuffer;

  constructor(readonly vertices: Float32Array) {
    super();
    this.buffer = new InterleavedBuffer(vertices, VERTEX_FLOATS).setUsage(DynamicDrawUsage);
    this.setAttribute('rib', new InterleavedBufferAttribute(this.buffer, 4, 0));
    this.setAttribute('station', new InterleavedBufferAttribute(this.buffer, 4, 4));
    this.setAttribute('bend', new InterleavedBufferAttribute(this.buffer, 3, 8));
    // Three.js draws only lists of triangles: 0 1 2, 1 2 3, and so on.
    const corners = new Uint32Array(3 * (this.buffer.count - 2));
    for (let at = 0; at < corners.length; at++) corners[at] = Math.floor(at / 3) + (at % 3);
    this.setIndex(new BufferAttribute(corners, 1));
  }

  upload({ vertexCount }: Strip): void {
    this.setDrawRange(0, 3 * Math.max(0, vertexCount - 2));
    if (vertexCount === 0) return;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, vertexCount * VERTEX_FLOATS);
    this.buffer.needsUpdate = true;
  }
}
