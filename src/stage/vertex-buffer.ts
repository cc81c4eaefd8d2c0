import {
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type BufferGeometry,
  type Usage,
} from 'three';

/** Each attribute's name in the shader and its size in floats, in their order within a vertex. */
export type VertexLayout = Readonly<Record<string, number>>;

export function floatsPerVertex(layout: VertexLayout): number {
  return Object.values(layout).reduce((sum, size) => sum + size, 0);
}

/** Interleaved float attributes. Write to `array`, which is not copied, then call `upload()`. */
export class VertexBuffer extends InterleavedBuffer {
  declare array: Float32Array;

  constructor(
    array: Float32Array,
    private readonly layout: VertexLayout,
    usage: Usage = DynamicDrawUsage,
  ) {
    super(array, floatsPerVertex(layout));
    this.usage = usage;
  }

  /** Gives the geometry every attribute, and returns it. Several geometries can share one buffer. */
  attachTo<Geometry extends BufferGeometry>(geometry: Geometry): Geometry {
    let offset = 0;
    for (const [name, size] of Object.entries(this.layout)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this, size, offset));
      offset += size;
    }
    return geometry;
  }

  /** Sends the first `vertexCount` vertices to the GPU at the next draw. */
  upload(vertexCount = this.count): void {
    // To WebGL, a length of 0 means the whole array.
    if (vertexCount === 0) return;
    this.clearUpdateRanges();
    this.addUpdateRange(0, vertexCount * this.stride);
    this.needsUpdate = true;
  }
}
