import type { Point } from '../polyline.js';
import { runToCompletion } from '../time-slicing.js';
import { createOutline, type Outline } from './outline.js';

/** A point of a smooth curve, with its unit tangent and the lengths of its two Bézier handles. */
export interface Knot extends Point {
  tangent: Point;
  before: number;
  after: number;
}

export function unitVector(x: number, y: number): Point {
  const length = Math.hypot(x, y);
  return length ? { x: x / length, y: y / length } : { x: 0, y: 1 };
}

/** One cubic from each knot to the next. */
export function splineOutline(knots: readonly Knot[]): Outline {
  const withHandles: number[] = [];
  for (const { x, y, tangent, before, after } of knots)
    for (const along of [-before, 0, after])
      withHandles.push(x + along * tangent.x, y + along * tangent.y);
  const points = withHandles.slice(2, -2);
  return { ...runToCompletion(createOutline([{ points, closed: false }])), source: 'page' };
}
