import { controlPolygonLength, type Subpath } from './subpath.js';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';

/** Ends touch if their gap is below this fraction of the segments beside it. It allows for rounding. */
const MAX_GAP_PER_SEGMENT = 0.01;

function touches(before: number[], after: number[]): boolean {
  const end = before.length - 2;
  const gap = Math.abs(after[0] - before[end]) + Math.abs(after[1] - before[end + 1]);
  const shorter = Math.min(controlPolygonLength(before, end - 6), controlPolygonLength(after, 0));
  return gap <= MAX_GAP_PER_SEGMENT * shorter;
}

/**
 * Appends each open subpath to the one before it, in place, if it starts where that one ends.
 * Signature pads and plotters save one stroke in many pieces, which would each get their own taper.
 */
export function* mergeTouchingSubpaths(subpaths: Subpath[]): Task<Subpath[]> {
  const merged: Subpath[] = [];
  for (let index = 0; index < subpaths.length; index++) {
    const { points, closed } = subpaths[index];
    const previous = merged.at(-1);
    if (previous && !previous.closed && !closed && touches(previous.points, points)) {
      (previous.seams ??= new Set()).add(previous.points.length - 2);
      for (let i = 2; i < points.length; i++) previous.points.push(points[i]);
    } else merged.push(subpaths[index]);
    if (index % YIELD_INTERVAL === 0) yield;
  }
  return merged;
}
