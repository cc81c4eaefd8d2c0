import { MathUtils } from 'three';
import type { View } from '../../../bridge/protocol.js';
import type { PathLayout } from './path-layout.js';
import type { Outline } from './path/outline.js';
import type { Point, Polyline } from './polyline.js';

const { clamp } = MathUtils;

const SAMPLES = 16;
/**
 * The view follows the line's average around the tip, which smooths corners. This is the window's
 * size, as a fraction of the box.
 */
const WINDOW_PER_BOX = 0.5;
/** CSS px. A path that just fills the box is not overflowing. */
const OVERFLOW_TOLERANCE = 1;

const sample: Point = { x: 0, y: 0 };

/** Along one axis: centres `focus`, but never shows empty space beyond the path's `start` and `end`. */
function panAlong(focus: number, start: number, end: number, margin: number, side: number): number {
  const max = start < -OVERFLOW_TOLERANCE ? margin - start : 0;
  const min = end > side + OVERFLOW_TOLERANCE ? side - end - margin : 0;
  return clamp(side / 2 - focus, min, max);
}

/** Sets `pan` to the shift, in CSS px, that keeps the tip of a partly drawn line in view. */
export function panToTip(
  line: Polyline,
  progress: number,
  { bounds }: Outline,
  { transform, thickness }: PathLayout,
  { width, height }: View,
  pan: Point,
): void {
  const tipDistance = progress * line.length;
  const window = WINDOW_PER_BOX * Math.min(width, height);
  let meanX = 0;
  let meanY = 0;
  for (let index = 0; index <= SAMPLES; index++) {
    line.pointAtLength(tipDistance + (index / SAMPLES - 0.5) * window, sample);
    meanX += sample.x / (SAMPLES + 1);
    meanY += sample.y / (SAMPLES + 1);
  }
  // Across a gap between subpaths the mean lies far from both, and the tip must stay in view.
  const tip = line.pointAtLength(tipDistance, sample);
  const near = (mean: number, to: number): number => clamp(mean, to - window / 2, to + window / 2);

  const { scaleX, scaleY, shiftX, shiftY } = transform;
  const [left, right] = [bounds.left * scaleX + shiftX, bounds.right * scaleX + shiftX];
  const [top, bottom] = [bounds.top * scaleY + shiftY, bounds.bottom * scaleY + shiftY];
  const margin = thickness / 2 + window / 5;
  pan.x = panAlong(near(meanX, tip.x), left, right, margin, width);
  pan.y = panAlong(near(meanY, tip.y), top, bottom, margin, height);
}
