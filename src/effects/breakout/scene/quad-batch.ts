import { BufferAttribute, BufferGeometry, type WebGLRenderer } from 'three';
import type { Quality } from '../../../bridge/protocol.js';
import type { Extent } from '../../../geometry/extent.js';
import { quadIndices } from '../../../geometry/quads.js';
import { render, type ShaderMesh } from '../../../stage/shader-mesh.js';
import { floatsPerVertex, VertexBuffer, type VertexLayout } from '../../../stage/vertex-buffer.js';

/** Screen-space quads that are refilled for each draw, and drawn in order with one draw call. */
export class QuadBatch {
  /** Floats per vertex: `screenPosition`, then the other attributes. */
  readonly stride: number;
  vertices = new Float32Array(0);
  private count = 0;
  private buffer?: VertexBuffer;
  private readonly layout: VertexLayout;

  constructor(
    private readonly mesh: ShaderMesh,
    attributes: VertexLayout,
    private readonly initialCapacity = 4,
  ) {
    this.layout = { screenPosition: 2, ...attributes };
    this.stride = floatsPerVertex(this.layout);
  }

  /**
   * Returns the new quad's offset in `vertices`. Their order is top left, top right, bottom left,
   * bottom right.
   */
  protected addQuad(): number {
    const start = 4 * this.stride * this.count++;
    if (start === this.vertices.length) this.grow();
    return start;
  }

  /**
   * Adds an axis-aligned rectangle. The caller fills the first vertex's attributes and calls
   * `copyToAllCorners()`.
   */
  addRectangle(left: number, top: number, right: number, bottom: number): number {
    const start = this.addQuad();
    for (let corner = 0; corner < 4; corner++) {
      this.vertices[start + corner * this.stride] = corner & 1 ? right : left;
      this.vertices[start + corner * this.stride + 1] = corner & 2 ? bottom : top;
    }
    return start;
  }

  copyToAllCorners(start: number): void {
    const { vertices, stride } = this;
    for (let corner = 1; corner < 4; corner++)
      vertices.copyWithin(start + corner * stride + 2, start + 2, start + stride);
  }

  setQuality(quality: Quality): void {
    this.mesh.setDefine('HIGH_QUALITY', quality === 'high');
  }

  addTo(extent: Extent): void {
    extent.addVertices(this.vertices, this.stride, 4 * this.count);
  }

  /** Draws what was added, and empties the batch. */
  flush(renderer: WebGLRenderer): void {
    const { buffer, count, mesh } = this;
    if (!buffer || count === 0) return;
    buffer.upload(4 * count);
    mesh.geometry.setDrawRange(0, 6 * count);
    render(renderer, mesh);
    this.count = 0;
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private grow(): void {
    const capacity = Math.max(this.initialCapacity, 4 * this.count);
    const vertices = new Float32Array(4 * this.stride * capacity);
    vertices.set(this.vertices);
    this.vertices = vertices;
    this.buffer = new VertexBuffer(vertices, this.layout);
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(quadIndices(capacity), 1));
    this.mesh.setGeometry(this.buffer.attachTo(geometry));
  }
}
