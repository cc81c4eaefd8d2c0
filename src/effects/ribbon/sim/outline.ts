import type { Bounds } from '../../../geometry/bounds.js';
import { Extent } from '../../../geometry/extent.js';
import type { Shape } from './shapes.js';

/** A start point, then three points for each cubic. A line has its control points on its ends. */
export interface Subpath {
  points: number[];
  closed: boolean;
}

/** What a band follows, in the path's own units. */
export interface Outline {
  subpaths: Subpath[];
  segments: number;
  length: number;
  bounds: Bounds;
  viewBox?: Bounds;
  /** Where it came from, unless it is the page's own path data. */
  source?: Shape | 'file';
}

/** Far above any drawing's units, and low enough that no product of coordinates overflows. */
export const MAX_COORDINATE = 1e9;
const SIMPSON_INTERVALS = 24;

/** `at` is the index of the segment's start point. */
export function isLine(points: number[], at: number): boolean {
  return (
    points[at] === points[at + 2] &&
    points[at + 1] === points[at + 3] &&
    points[at + 4] === points[at + 6] &&
    points[at + 5] === points[at + 7]
  );
}

/** One coordinate of a cubic: x for an even `at`, y for an odd one. */
function cubicAt(points: number[], at: number, t: number): number {
  const rest = 1 - t;
  return (
    rest * rest * (rest * points[at] + 3 * t * points[at + 2]) +
    t * t * (3 * rest * points[at + 4] + t * points[at + 6])
  );
}

function cubicRate(points: number[], at: number, t: number): number {
  const rest = 1 - t;
  return (
    3 * rest * rest * (points[at + 2] - points[at]) +
    6 * rest * t * (points[at + 4] - points[at + 2]) +
    3 * t * t * (points[at + 6] - points[at + 4])
  );
}

/** Gives a segment's length, and grows `bounds` around it. */
function survey(points: number[], at: number, bounds: Extent): number {
  if (isLine(points, at)) {
    bounds.addPoint(points[at + 6], points[at + 7]);
    return Math.sqrt((points[at + 6] - points[at]) ** 2 + (points[at + 7] - points[at + 1]) ** 2);
  }
  let sum = 0;
  for (let step = 0; step <= SIMPSON_INTERVALS; step++) {
    const t = step / SIMPSON_INTERVALS;
    const weight = step % SIMPSON_INTERVALS === 0 ? 1 : 2 + 2 * (step % 2);
    sum += weight * Math.sqrt(cubicRate(points, at, t) ** 2 + cubicRate(points, at + 1, t) ** 2);
    bounds.addPoint(cubicAt(points, at, t), cubicAt(points, at + 1, t));
  }
  return sum / (3 * SIMPSON_INTERVALS);
}

/** Throws if there is nothing to draw, or a coordinate is out of range. */
export function measureOutline(subpaths: Subpath[]): Outline {
  if (subpaths.length === 0) throw new Error('it has nothing to outline');
  const bounds = new Extent();
  let segments = 0;
  let length = 0;
  for (const { points } of subpaths) {
    bounds.addPoint(points[0], points[1]);
    for (let at = 0; at + 2 < points.length; at += 6, segments++) {
      length += survey(points, at, bounds);
    }
  }
  const { left, top, right, bottom } = bounds;
  // The length is NaN where any coordinate is.
  if (Number.isNaN(length) || Math.max(-left, -top, right, bottom) > MAX_COORDINATE) {
    throw new Error(`a coordinate is beyond the limit of ±${MAX_COORDINATE}`);
  }
  return { subpaths, segments, length, bounds };
}
