import { MathUtils } from 'three';

const { clamp } = MathUtils;

/** Points that are closer than this, in CSS px, count as one: their direction would be noise. */
const SAME_POINT = 1e-4;
const FIRST_CAPACITY = 1024;
/** The cosine of 20°. A line turns by less than this in a bend, and by more at a corner. */
export const SHARP_COSINE = 0.94;

/** One subpath's points, from `first` to `last` inclusive. A closed subpath repeats its first point. */
export interface SubpathRange {
  first: number;
  last: number;
  closed: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** Radians from one direction to another. A full reversal is +π, whichever way it was rounded. */
export function angleBetween(fromX: number, fromY: number, toX: number, toY: number): number {
  const dot = fromX * toX + fromY * toY;
  return Math.atan2(fromX * toY - fromY * toX + 1e-9 * Math.abs(dot), dot);
}

/** Returns a copy with twice the capacity. */
export function growArray<Numbers extends Float64Array | Float32Array | Uint8Array>(
  numbers: Numbers,
): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/** A band's centre line in CSS px, with its arc lengths. It is refilled in place. */
export class Polyline {
  xs = new Float64Array(FIRST_CAPACITY);
  ys = new Float64Array(FIRST_CAPACITY);
  /** From the start of the first subpath. Gaps between subpaths do not count. */
  distances = new Float64Array(FIRST_CAPACITY);
  /** 1 where two segments of the path meet, and `join` applies. */
  corners = new Uint8Array(FIRST_CAPACITY);
  count = 0;
  length = 0;
  subpaths: SubpathRange[] = [];
  private subpath: SubpathRange = { first: 0, last: 0, closed: false };

  clear(): void {
    this.count = this.length = this.subpaths.length = 0;
  }

  moveTo(x: number, y: number, closed: boolean): void {
    this.subpaths.push((this.subpath = { first: this.count, last: this.count, closed }));
    this.append(x, y, 1);
  }

  lineTo(x: number, y: number, corner = 0): void {
    const last = this.count - 1;
    const step = Math.sqrt((x - this.xs[last]) ** 2 + (y - this.ys[last]) ** 2);
    if (step < SAME_POINT) {
      this.corners[last] |= corner;
      return;
    }
    this.length += step;
    this.subpath.last = this.count;
    this.append(x, y, corner);
  }

  /** Refills this line with another's points, scaled and then shifted. */
  copy(source: Polyline, scaleX = 1, scaleY = 1, shiftX = 0, shiftY = 0): void {
    const { xs, ys, corners } = source;
    this.clear();
    for (const { first, last, closed } of source.subpaths) {
      this.moveTo(xs[first] * scaleX + shiftX, ys[first] * scaleY + shiftY, closed);
      for (let i = first + 1; i <= last; i++) {
        this.lineTo(xs[i] * scaleX + shiftX, ys[i] * scaleY + shiftY, corners[i]);
      }
    }
  }

  /** Icon files often leave out the Z of a loop, which would show as a seam in the gradient. */
  closeLoops(): void {
    const { xs, ys } = this;
    for (const subpath of this.subpaths) {
      const gap =
        Math.abs(xs[subpath.first] - xs[subpath.last]) +
        Math.abs(ys[subpath.first] - ys[subpath.last]);
      subpath.closed ||= gap < SAME_POINT;
    }
  }

  lengthOf({ first, last }: SubpathRange): number {
    return this.distances[last] - this.distances[first];
  }

  /** Sets `point` to the position at an arc length, searching the points from `first` to `last`. */
  pointAtLength(distance: number, point: Point, first = 0, last = this.count - 1): Point {
    const { xs, ys, distances } = this;
    let before = first;
    let after = last;
    while (after - before > 1) {
      const middle = (before + after) >> 1;
      if (distances[middle] < distance) before = middle;
      else after = middle;
    }
    const span = distances[after] - distances[before];
    const fraction = span && clamp((distance - distances[before]) / span, 0, 1);
    point.x = xs[before] + (xs[after] - xs[before]) * fraction;
    point.y = ys[before] + (ys[after] - ys[before]) * fraction;
    return point;
  }

  private append(x: number, y: number, corner: number): void {
    if (this.count === this.xs.length) {
      this.xs = growArray(this.xs);
      this.ys = growArray(this.ys);
      this.distances = growArray(this.distances);
      this.corners = growArray(this.corners);
    }
    const i = this.count++;
    this.xs[i] = x;
    this.ys[i] = y;
    this.distances[i] = this.length;
    this.corners[i] = corner;
  }
}
