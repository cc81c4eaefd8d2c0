import { BufferAttribute, DynamicDrawUsage } from 'three';

/** Indices that are rewritten in place for each frame. */
export class IndexBuffer {
  readonly attribute: BufferAttribute;
  count = 0;
  private readonly indices: Uint32Array;

  constructor(maxQuads: number) {
    this.indices = new Uint32Array(6 * maxQuads);
    this.attribute = new BufferAttribute(this.indices, 1).setUsage(DynamicDrawUsage);
  }

  /** The quads between consecutive vertex pairs. */
  static strip(pairs: number): IndexBuffer {
    const list = new IndexBuffer(pairs - 1);
    for (let at = 0; at < 2 * pairs - 2; at += 2) list.quad(at, at + 1, at + 2, at + 3);
    return list;
  }

  triangle(first: number, second: number, third: number): void {
    const { indices, count } = this;
    indices[count] = first;
    indices[count + 1] = second;
    indices[count + 2] = third;
    this.count += 3;
  }

  /** Between two vertex pairs, each from left to right. */
  quad(nearLeft: number, nearRight: number, farLeft: number, farRight: number): void {
    this.triangle(nearLeft, nearRight, farLeft);
    this.triangle(farLeft, nearRight, farRight);
  }

  upload(): void {
    this.attribute.clearUpdateRanges();
    this.attribute.addUpdateRange(0, Math.max(1, this.count));
    this.attribute.needsUpdate = true;
  }
}
