import type { Outline } from './outline.js';
import type { Polyline } from './polyline.js';
import { isLine } from './subpath.js';

/** CSS px. A cusp never straightens out, so its halving ends here. */
const SHORTEST_STEP = 0.05;
// A path gets about this many samples for its length and for its turns. Past that, the steps grow.
const SAMPLE_BUDGET = 30_000;
const TURN_SAMPLE_BUDGET = 50_000;
/** Device pixels by which an edge may stray from the true curve. */
const TOLERANCE_PIXELS = 0.1;
const SHARPEST_STEP_RADIANS = 0.12;
const DEEPEST_HALVING = 20;

/**
 * The turn, in radians, that one step may take before facets show at `reachPixels` from the centre
 * line. An arc of radius r and angle a lies r·a²/8 from its chord.
 */
export function stepAngle(reachPixels: number, segments: number): number {
  const smooth = Math.min(SHARPEST_STEP_RADIANS, Math.sqrt((8 * TOLERANCE_PIXELS) / reachPixels));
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
  const isDense = outline.segments * DEEPEST_HALVING > SAMPLE_BUDGET;
  const shortest = Math.max(SHORTEST_STEP, isDense ? (2 * length) / SAMPLE_BUDGET : 0);
  const straightness = Math.cos(stepRadians / 2);

  /** Whether a leg of the control polygon points along the chord. */
  const follows = (legX: number, legY: number, alongX: number, alongY: number): boolean =>
    legX * alongX + legY * alongY >= straightness * Math.sqrt(legX * legX + legY * legY);

  /** De Casteljau's halving of the cubic a, b, c, d. */
  // prettier-ignore
  function halve(
    ax: number, ay: number, bx: number, by: number,
    cx: number, cy: number, dx: number, dy: number, depth: number,
  ): void {
    const chord = Math.sqrt((dx - ax) ** 2 + (dy - ay) ** 2);
    const alongX = (dx - ax) / chord, alongY = (dy - ay) / chord;
    const isStraight = chord <= longest && follows(bx - ax, by - ay, alongX, alongY) &&
      follows(cx - bx, cy - by, alongX, alongY) && follows(dx - cx, dy - cy, alongX, alongY);
    const extent = chord + Math.abs(bx - ax) + Math.abs(by - ay) + Math.abs(cx - dx) + Math.abs(cy - dy);
    if (isStraight || extent < shortest || depth === DEEPEST_HALVING) return line.lineTo(dx, dy);
    const abx = (ax + bx) / 2, aby = (ay + by) / 2;
    const bcx = (bx + cx) / 2, bcy = (by + cy) / 2;
    const cdx = (cx + dx) / 2, cdy = (cy + dy) / 2;
    const leftX = (abx + bcx) / 2, leftY = (aby + bcy) / 2;
    const rightX = (bcx + cdx) / 2, rightY = (bcy + cdy) / 2;
    const middleX = (leftX + rightX) / 2, middleY = (leftY + rightY) / 2;
    halve(ax, ay, abx, aby, leftX, leftY, middleX, middleY, depth + 1);
    halve(middleX, middleY, rightX, rightY, cdx, cdy, dx, dy, depth + 1);
  }

  line.clear();
  for (const { points, closed, seams } of outline.subpaths) {
    const x = (at: number): number => points[at] * scaleX;
    const y = (at: number): number => points[at + 1] * scaleY;
    line.moveTo(x(0), y(0), closed);
    for (let at = 0; at + 2 < points.length; at += 6) {
      const [fromX, fromY, toX, toY] = [x(at), y(at), x(at + 6), y(at + 6)];
      if (splitsAtSeams && seams?.has(at)) line.moveTo(fromX, fromY, false);
      if (isLine(points, at)) {
        const steps = Math.ceil(Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2) / longest);
        for (let step = 1; step < steps; step++) {
          line.lineTo(
            fromX + ((toX - fromX) * step) / steps,
            fromY + ((toY - fromY) * step) / steps,
          );
        }
      } else {
        halve(fromX, fromY, x(at + 2), y(at + 2), x(at + 4), y(at + 4), toX, toY, 0);
      }
      line.lineTo(toX, toY, 1);
    }
  }
}
