import type { Bounds } from './bounds.js';

/** The smallest upright rectangle around what has been added to it. It starts inside out. */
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

  addPoint(x: number, y: number, reach = 0): void {
    if (x - reach < this.left) this.left = x - reach;
    if (x + reach > this.right) this.right = x + reach;
    if (y - reach < this.top) this.top = y - reach;
    if (y + reach > this.bottom) this.bottom = y + reach;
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
