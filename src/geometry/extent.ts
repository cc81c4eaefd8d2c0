import type { Bounds } from './bounds.js';

/** The axis-aligned bounding box of all that is added to it. While empty, left > right. */
export class Extent implements Bounds {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  clear(): this {
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
    return this;
  }

  addPoint(x: number, y: number, radius = 0): void {
    if (x - radius < this.left) this.left = x - radius;
    if (x + radius > this.right) this.right = x + radius;
    if (y - radius < this.top) this.top = y - radius;
    if (y + radius > this.bottom) this.bottom = y + radius;
  }

  /** Each vertex takes `stride` numbers, and begins with its x and y. */
  addVertices(vertices: ArrayLike<number>, stride: number, count: number): void {
    for (let at = 0; at < count * stride; at += stride)
      this.addPoint(vertices[at], vertices[at + 1]);
  }

  touches({ left, top, right, bottom }: Bounds): boolean {
    return left <= this.right && right >= this.left && top <= this.bottom && bottom >= this.top;
  }

  add({ left, top, right, bottom }: Bounds): this {
    if (left > right) return this;
    this.addPoint(left, top);
    this.addPoint(right, bottom);
    return this;
  }
}

export function extentOf(boxes: readonly Bounds[]): Extent {
  return boxes.reduce((extent: Extent, box) => extent.add(box), new Extent());
}
