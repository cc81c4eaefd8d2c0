import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type RawShaderMaterial,
  type WebGLRenderer,
} from 'three';

const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];
const camera = new Camera();

/** Quads in the picture's plane, written afresh and drawn in order with one call. */
export class QuadBatch {
  /** Floats for each corner: `place`, then the attributes that were named. */
  readonly stride: number;
  corners = new Float32Array(0);
  private count = 0;
  private buffer?: InterleavedBuffer;
  protected readonly mesh: Mesh<BufferGeometry, RawShaderMaterial>;

  constructor(
    material: RawShaderMaterial,
    private readonly attributeSizes: Record<string, number>,
    private readonly firstCapacity = 4,
  ) {
    this.stride = Object.values(attributeSizes).reduce((sum, size) => sum + size, 2);
    material.side = DoubleSide;
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.frustumCulled = false;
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

  /** Draws what was added, and empties the batch. */
  flush(renderer: WebGLRenderer): void {
    const { buffer, count, mesh } = this;
    if (!buffer || count === 0) return;
    buffer.addUpdateRange(0, 4 * this.stride * count);
    buffer.needsUpdate = true;
    mesh.geometry.setDrawRange(0, 6 * count);
    renderer.render(mesh, camera);
    this.count = 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private grow(): void {
    const capacity = Math.max(this.firstCapacity, 4 * this.count);
    const corners = new Float32Array(4 * this.stride * capacity);
    corners.set(this.corners);
    this.corners = corners;
    this.buffer = new InterleavedBuffer(corners, this.stride).setUsage(DynamicDrawUsage);
    const indices = Uint32Array.from(
      { length: 6 * capacity },
      (_, at) => 4 * Math.floor(at / 6) + QUAD_CORNERS[at % 6],
    );
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
    let offset = 0;
    for (const [name, size] of Object.entries({ place: 2, ...this.attributeSizes })) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
  }
}
