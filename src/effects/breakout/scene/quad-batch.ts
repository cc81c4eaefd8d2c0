import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type WebGLRenderer,
} from 'three';
import type { Extent } from '../../../geometry/extent.js';
import { quadIndices } from '../../../geometry/quads.js';
import { render, type ShaderMesh } from '../../../stage/shader-mesh.js';

/** Quads in the picture's plane, written afresh and drawn in order with one call. */
export class QuadBatch {
  /** Floats for each corner: `place`, then the attributes that were named. */
  readonly stride: number;
  corners = new Float32Array(0);
  private count = 0;
  private buffer?: InterleavedBuffer;

  constructor(
    private readonly mesh: ShaderMesh,
    private readonly attributeSizes: Record<string, number>,
    private readonly firstCapacity = 4,
  ) {
    this.stride = Object.values(attributeSizes).reduce((sum, size) => sum + size, 2);
  }

  /** Returns where the new quad starts in `corners`: top left, top right, bottom left, bottom right. */
  add(): number {
    const start = 4 * this.stride * this.count++;
    if (start === this.corners.length) this.grow();
    return start;
  }

  /** Adds an upright rectangle, whose first corner's attributes the caller fills and then `spread`s. */
  addRectangle(left: number, top: number, right: number, bottom: number): number {
    const start = this.add();
    for (let corner = 0; corner < 4; corner++) {
      this.corners[start + corner * this.stride] = corner & 1 ? right : left;
      this.corners[start + corner * this.stride + 1] = corner & 2 ? bottom : top;
    }
    return start;
  }

  spread(start: number): void {
    const { corners, stride } = this;
    for (let corner = 1; corner < 4; corner++)
      corners.copyWithin(start + corner * stride + 2, start + 2, start + stride);
  }

  addTo(extent: Extent): void {
    extent.addVertices(this.corners, this.stride, 4 * this.count);
  }

  /** Draws what was added, and empties the batch. */
  flush(renderer: WebGLRenderer): void {
    const { buffer, count, mesh } = this;
    if (!buffer || count === 0) return;
    buffer.addUpdateRange(0, 4 * this.stride * count);
    buffer.needsUpdate = true;
    mesh.geometry.setDrawRange(0, 6 * count);
    render(renderer, mesh);
    this.count = 0;
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private grow(): void {
    const capacity = Math.max(this.firstCapacity, 4 * this.count);
    const corners = new Float32Array(4 * this.stride * capacity);
    corners.set(this.corners);
    this.corners = corners;
    this.buffer = new InterleavedBuffer(corners, this.stride).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(quadIndices(capacity), 1));
    let offset = 0;
    for (const [name, size] of Object.entries({ place: 2, ...this.attributeSizes })) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.mesh.setGeometry(geometry);
  }
}
