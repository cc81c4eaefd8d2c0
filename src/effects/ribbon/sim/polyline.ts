import { MathUtils } from 'three';

const { clamp } = MathUtils;

/** Points that are closer than this, in CSS px, count as one: their direction would be noise. */
const SAME_POINT = 1e-4;
const FIRST_CAPACITY = 1024;
/** The cosine of 20°. A line turns by less than this in a bend, and by more at a corner. */
export const SHARP_COSINE = 0.94;

/** One subpath's points, from `first` to `last` inclusive. A closed run repeats its first point. */
export interface Run {
  first: number;
  last: number;
  closed: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** Radians from one direction to another. A full reversal is +π, whichever way it was rounded. */
export function turnBetween(fromX: number, fromY: number, toX: number, toY: number): number {
  const dot = fromX * toX + fromY * toY;
  return Math.atan2(fromX * toY - fromY * toX + 1e-9 * Math.abs(dot), dot);
}

/** Twice as long, with the same contents. */
export function doubled<Numbers extends Float64Array | Float32Array | Uint8Array>(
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
  /** From the start of the first run. Gaps between runs do not count. */
  distances = new Float64Array(FIRST_CAPACITY);
  /** 1 where two segments of the path meet, and `join` applies. */
  corners = new Uint8Array(FIRST_CAPACITY);
  count = 0;
  length = 0;
  runs: Run[] = [];
  private run: Run = { first: 0, last: 0, closed: false };

  clear(): void {
    this.count = this.length = this.runs.length = 0;
  }

  moveTo(x: number, y: number, closed: boolean): void {
    this.runs.push((this.run = { first: this.count, last: this.count, closed }));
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
    this.run.last = this.count;
    this.append(x, y, corner);
  }

  /** Refills this line with another's points, scaled and then shifted. */
  copy(source: Polyline, scaleX = 1, scaleY = 1, shiftX = 0, shiftY = 0): void {
    const { xs, ys, corners } = source;
    this.clear();
    for (const { first, last, closed } of source.runs) {
      this.moveTo(xs[first] * scaleX + shiftX, ys[first] * scaleY + shiftY, closed);
      for (let at = first + 1; at <= last; at++) {
        this.lineTo(xs[at] * scaleX + shiftX, ys[at] * scaleY + shiftY, corners[at]);
      }
    }
  }

  /** Icon files often leave out the Z of a loop, which would show as a seam in the gradient. */
  closeLoops(): void {
    const { xs, ys } = this;
    for (const run of this.runs) {
      const gap = Math.abs(xs[run.first] - xs[run.last]) + Math.abs(ys[run.first] - ys[run.last]);
      run.closed ||= gap < SAME_POINT;
    }
  }

  lengthOf({ first, last }: Run): number {
    return this.distances[last] - this.distances[first];
  }

  /** Sets `point` to the place at an arc length, within the points from `first` to `last`. */
  locate(distance: number, point: Point, first = 0, last = this.count - 1): Point {
    const { xs, ys, distances } = this;
    let before = first;
    let after = last;
    while (after - before > 1) {
      const middle = (before + after) >> 1;
      if (distances[middle] < distance) before = middle;
      else after = middle;
    }
    const span = distances[after] - distances[before];
    const share = span && clamp((distance - distances[before]) / span, 0, 1);
    point.x = xs[before] + (xs[after] - xs[before]) * share;
    point.y = ys[before] + (ys[after] - ys[before]) * share;
    return point;
  }

  private append(x: number, y: number, corner: number): void {
    if (this.count === this.xs.length) {
      this.xs = doubled(this.xs);
      this.ys = doubled(this.ys);
      this.distances = doubled(this.distances);
      this.corners = doubled(this.corners);
    }
    const at = this.count++;
    this.xs[at] = x;
    this.ys[at] = y;
    this.distances[at] = this.length;
    this.corners[at] = corner;
  }
}
