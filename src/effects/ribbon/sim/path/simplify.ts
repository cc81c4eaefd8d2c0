import { appendLine, controlPolygonLength, distanceBetween, type Subpath } from './subpath.js';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';

// A rippling or pushed band is rebuilt on every frame. These limits bound that work.
const MAX_DRAWN_SEGMENTS = 30_000;
const MAX_DRAWN_SUBPATHS = 6_000;
/** A bucket usually becomes two lines. The third leaves room for long segments. */
const SEGMENTS_PER_BUCKET = 3;

export function countSegments(subpaths: Subpath[]): number {
  return subpaths.reduce((count, { points }) => count + (points.length - 2) / 6, 0);
}

function* estimateLengths(subpaths: Subpath[]): Task<Float64Array> {
  const lengths = new Float64Array(subpaths.length);
  for (let index = 0, segments = 0; index < subpaths.length; index++) {
    const { points } = subpaths[index];
    for (let i = 0; i + 2 < points.length; i += 6) {
      lengths[index] += controlPolygonLength(points, i);
      if (++segments % YIELD_INTERVAL === 0) yield;
    }
  }
  return lengths;
}

const sum = (numbers: Float64Array): number => numbers.reduce((total, next) => total + next, 0);

/** Keeps the long subpaths, and an even selection of the short ones, so that no area goes blank. */
function* thinOut(subpaths: Subpath[], maxSubpaths: number): Task<Subpath[]> {
  const lengths = yield* estimateLengths(subpaths);
  const total = sum(lengths);
  const kept: Subpath[] = [];
  // Each subpath earns its share of the limit, half by length and half by count. Keeping one costs 1.
  let credit = 0;
  for (let index = 0; index < subpaths.length; index++) {
    const fraction = ((total && lengths[index] / total) + 1 / subpaths.length) / 2;
    credit += Math.min(1, maxSubpaths * fraction);
    if (credit >= 1) {
      credit--;
      kept.push(subpaths[index]);
    }
    if (index % YIELD_INTERVAL === 0) yield;
  }
  return kept;
}

/** The index of the segment end, from `start` to `end`, that is farthest from the point at `from`. */
function farthestPoint(points: number[], start: number, end: number, from: number): number {
  let [farthest, longest] = [end, distanceBetween(points, from, end)];
  for (let i = start; i < end; i += 6) {
    const distance = distanceBetween(points, from, i);
    if (distance > longest) [farthest, longest] = [i, distance];
  }
  return farthest;
}

/**
 * Groups short segments into buckets of `bucketLength`. A bucket keeps two points that lie far apart,
 * so noisy data keeps its peaks on both sides. Longer segments stay as they are.
 */
function* downsample({ points, closed }: Subpath, bucketLength: number): Task<Subpath> {
  const kept = points.slice(0, 2);
  let [start, lastKept, length] = [0, 0, 0];
  const keepPoint = (i: number): void => {
    if (i <= lastKept) return;
    if (i - lastKept === 6) kept.push(...points.slice(i - 4, i + 2));
    else appendLine(kept, points[i], points[i + 1]);
    lastKept = i;
  };
  const endBucket = (end: number): void => {
    const one = farthestPoint(points, start, end, start);
    const other = farthestPoint(points, start, end, one);
    keepPoint(Math.min(one, other));
    keepPoint(Math.max(one, other));
    [start, length] = [end, 0];
  };
  for (let i = 0; i + 2 < points.length; i += 6) {
    const segmentLength = controlPolygonLength(points, i);
    if (segmentLength > bucketLength) endBucket(i);
    if ((length += segmentLength) > bucketLength) endBucket(i + 6);
    if (i % (6 * YIELD_INTERVAL) === 0) yield;
  }
  endBucket(points.length - 2);
  keepPoint(points.length - 2);
  return { points: kept, closed };
}

/** Reduces a path that has more detail than a screen can show. Any other is returned as it is. */
export function* simplify(
  subpaths: Subpath[],
  maxSegments = MAX_DRAWN_SEGMENTS,
  maxSubpaths = MAX_DRAWN_SUBPATHS,
): Task<Subpath[]> {
  const kept = subpaths.length > maxSubpaths ? yield* thinOut(subpaths, maxSubpaths) : subpaths;
  if (countSegments(kept) <= maxSegments) return kept;
  const bucketLength = (sum(yield* estimateLengths(kept)) * SEGMENTS_PER_BUCKET) / maxSegments;
  const simplified: Subpath[] = [];
  for (const subpath of kept) simplified.push(yield* downsample(subpath, bucketLength));
  return simplified;
}
