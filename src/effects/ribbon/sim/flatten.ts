import type { Outline } from './path/outline.js';
import type { Polyline } from './polyline.js';
import { isLine } from './path/subpath.js';

/** CSS px. A cusp never becomes flat, so its subdivision stops at this size. */
const SHORTEST_STEP = 0.05;
// A path gets about this many samples for its length and for its turns. Past that, the steps grow.
const SAMPLE_BUDGET = 30_000;
const TURN_SAMPLE_BUDGET = 50_000;
/** Device pixels by which an edge may stray from the true curve. */
const TOLERANCE_PIXELS = 0.1;
const MAX_STEP_RADIANS = 0.12;
const MAX_SUBDIVISIONS = 20;

/**
 * The largest angle, in radians, between two samples that shows no facet at `offsetPixels` from
 * the centre line. An arc of radius r and angle a lies r·a²/8 from its chord.
 */
export function maxStepAngle(offsetPixels: number, segments: number): number {
  const smooth = Math.min(MAX_STEP_RADIANS, Math.sqrt((8 * TOLERANCE_PIXELS) / offsetPixels));
  return Math.max(smooth, Math.min(1, (segments * Math.PI) / TURN_SAMPLE_BUDGET));
}

/** Samples an outline, scaled to CSS px, more closely where it curves more. */
export function flatten(
  outline: Outline,
  scaleX: number,
  scaleY: number,
  stepRadians: number,
  longestStep: number,
  splitsAtSeams: boolean,
  line: Polyline,
): void {
  const length = outline.length * Math.max(scaleX, scaleY);
  const longest = Math.max(longestStep, length / SAMPLE_BUDGET);
  const isDense = outline.segments * MAX_SUBDIVISIONS > SAMPLE_BUDGET;
  const shortest = Math.max(SHORTEST_STEP, isDense ? (2 * length) / SAMPLE_BUDGET : 0);
  const minCosine = Math.cos(stepRadians / 2);

  /** Whether a leg of the control polygon points along the chord. */
  const isAligned = (legX: number, legY: number, alongX: number, alongY: number): boolean =>
    legX * alongX + legY * alongY >= minCosine * Math.sqrt(legX * legX + legY * legY);

  /** De Casteljau subdivision of the cubic a, b, c, d. */
  // prettier-ignore
  function subdivide(
    ax: number, ay: number, bx: number, by: number,
    cx: number, cy: number, dx: number, dy: number, depth: number,
  ): void {
    const chord = Math.sqrt((dx - ax) ** 2 + (dy - ay) ** 2);
    const alongX = (dx - ax) / chord, alongY = (dy - ay) / chord;
    const isStraight = chord <= longest && isAligned(bx - ax, by - ay, alongX, alongY) &&
      isAligned(cx - bx, cy - by, alongX, alongY) && isAligned(dx - cx, dy - cy, alongX, alongY);
    const extent = chord + Math.abs(bx - ax) + Math.abs(by - ay) + Math.abs(cx - dx) + Math.abs(cy - dy);
    if (isStraight || extent < shortest || depth === MAX_SUBDIVISIONS) return line.lineTo(dx, dy);
    const abx = (ax + bx) / 2, aby = (ay + by) / 2;
    const bcx = (bx + cx) / 2, bcy = (by + cy) / 2;
    const cdx = (cx + dx) / 2, cdy = (cy + dy) / 2;
    const leftX = (abx + bcx) / 2, leftY = (aby + bcy) / 2;
    const rightX = (bcx + cdx) / 2, rightY = (bcy + cdy) / 2;
    const middleX = (leftX + rightX) / 2, middleY = (leftY + rightY) / 2;
    subdivide(ax, ay, abx, aby, leftX, leftY, middleX, middleY, depth + 1);
    subdivide(middleX, middleY, rightX, rightY, cdx, cdy, dx, dy, depth + 1);
  }

  line.clear();
  for (const { points, closed, seams } of outline.subpaths) {
    const x = (i: number): number => points[i] * scaleX;
    const y = (i: number): number => points[i + 1] * scaleY;
    line.moveTo(x(0), y(0), closed);
    for (let i = 0; i + 2 < points.length; i += 6) {
      const [fromX, fromY, toX, toY] = [x(i), y(i), x(i + 6), y(i + 6)];
      if (splitsAtSeams && seams?.has(i)) line.moveTo(fromX, fromY, false);
      if (isLine(points, i)) {
        const steps = Math.ceil(Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2) / longest);
        for (let step = 1; step < steps; step++) {
          line.lineTo(
            fromX + ((toX - fromX) * step) / steps,
            fromY + ((toY - fromY) * step) / steps,
          );
        }
      } else {
        subdivide(fromX, fromY, x(i + 2), y(i + 2), x(i + 4), y(i + 4), toX, toY, 0);
      }
      line.lineTo(toX, toY, 1);
    }
  }
}
