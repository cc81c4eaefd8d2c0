import type { Bounds } from '../../../../geometry/bounds.js';
import { Extent } from '../../../../geometry/extent.js';
import { mergeTouchingSubpaths } from './merge-subpaths.js';
import { countSegments, simplify } from './simplify.js';
import { cubicAt, cubicDerivativeAt, distanceBetween, isLine, type Subpath } from './subpath.js';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';

/** A built-in path. */
export interface BuiltInPath {
  /** As in a `Subpath`. */
  points: number[];
  closed?: boolean;
  /** The `auto` twist of a single strand, where the shape suits more than the usual. */
  singleTwist?: number;
  /** The part that fills the box. Both ends lie outside it. */
  crop?: Bounds;
  /** The fraction of the crop's width that a narrow box keeps in view, from 0 on the left to 1. */
  anchor?: number;
}

/** A parsed and measured path, in path units. */
export interface Outline {
  /** Simplified, if the path is very detailed. `length` and `bounds` are those of the original. */
  subpaths: Subpath[];
  segments: number;
  length: number;
  bounds: Bounds;
  viewBox?: Bounds;
  /** Where it came from: `page` if from the page's layout, and `undefined` for path data or points. */
  source?: BuiltInPath | 'file' | 'page';
}

/** Far above any drawing's units, and low enough that no product of coordinates overflows. */
export const MAX_COORDINATE = 1e9;
const SIMPSON_INTERVALS = 24;

export function diagonalOf({ left, top, right, bottom }: Bounds): number {
  return Math.hypot(right - left, bottom - top);
}

/** Returns a segment's length, by Simpson's rule, and grows `bounds` around it. */
function measureSegment(points: number[], i: number, bounds: Extent): number {
  if (isLine(points, i)) {
    bounds.addPoint(points[i + 6], points[i + 7]);
    return distanceBetween(points, i, i + 6);
  }
  let sum = 0;
  for (let step = 0; step <= SIMPSON_INTERVALS; step++) {
    const t = step / SIMPSON_INTERVALS;
    const weight = step % SIMPSON_INTERVALS === 0 ? 1 : 2 + 2 * (step % 2);
    sum +=
      weight *
      Math.sqrt(cubicDerivativeAt(points, i, t) ** 2 + cubicDerivativeAt(points, i + 1, t) ** 2);
    bounds.addPoint(cubicAt(points, i, t), cubicAt(points, i + 1, t));
  }
  return sum / (3 * SIMPSON_INTERVALS);
}

/** Throws if there is nothing to draw, or a coordinate is out of range. */
export function* createOutline(subpaths: Subpath[]): Task<Outline> {
  if (subpaths.length === 0) throw new Error('it has nothing to outline');
  const bounds = new Extent();
  let segments = 0;
  let length = 0;
  for (const { points } of subpaths) {
    bounds.addPoint(points[0], points[1]);
    for (let i = 0; i + 2 < points.length; i += 6) {
      length += measureSegment(points, i, bounds);
      if (++segments % YIELD_INTERVAL === 0) yield;
    }
  }
  const { left, top, right, bottom } = bounds;
  // The length is NaN where any coordinate is.
  if (Number.isNaN(length) || Math.max(-left, -top, right, bottom) > MAX_COORDINATE) {
    throw new Error(`a coordinate is beyond the limit of ±${MAX_COORDINATE}`);
  }
  const drawn = yield* simplify(yield* mergeTouchingSubpaths(subpaths));
  return { subpaths: drawn, segments: countSegments(drawn), length, bounds };
}
