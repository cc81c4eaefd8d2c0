import { MathUtils } from 'three';
import type { View } from '../../../bridge/protocol.js';
import type { Layout } from './layout.js';
import type { Outline } from './outline.js';
import type { Point, Polyline } from './polyline.js';

const { clamp } = MathUtils;

const SAMPLES = 16;
/** The view follows the mean of the line around the tip, over this share of the box, and so rounds corners. */
const WINDOW_PER_BOX = 0.5;
/** CSS px. A path that just fills the box is not overflowing. */
const SLACK = 1;

const sample: Point = { x: 0, y: 0 };

/** Along one axis: centres `focus`, but never shows empty space beyond the path's `start` and `end`. */
function panAlong(focus: number, start: number, end: number, reach: number, side: number): number {
  const most = start < -SLACK ? reach - start : 0;
  const least = end > side + SLACK ? side - end - reach : 0;
  return clamp(side / 2 - focus, least, most);
}

/** Sets `pan` to the shift, in CSS px, that keeps the tip of a partly drawn line in view. */
export function followTip(
  line: Polyline,
  progress: number,
  { bounds }: Outline,
  { placement, thickness }: Layout,
  { width, height }: View,
  pan: Point,
): void {
  const tipDistance = progress * line.length;
  const window = WINDOW_PER_BOX * Math.min(width, height);
  let meanX = 0;
  let meanY = 0;
  for (let index = 0; index <= SAMPLES; index++) {
    line.locate(tipDistance + (index / SAMPLES - 0.5) * window, sample);
    meanX += sample.x / (SAMPLES + 1);
    meanY += sample.y / (SAMPLES + 1);
  }
  // Across a gap between subpaths the mean lies far from both, and the tip must stay in view.
  const tip = line.locate(tipDistance, sample);
  const near = (mean: number, to: number): number => clamp(mean, to - window / 2, to + window / 2);

  const { scaleX, scaleY, shiftX, shiftY } = placement;
  const [left, right] = [bounds.left * scaleX + shiftX, bounds.right * scaleX + shiftX];
  const [top, bottom] = [bounds.top * scaleY + shiftY, bounds.bottom * scaleY + shiftY];
  const reach = thickness / 2 + window / 5;
  pan.x = panAlong(near(meanX, tip.x), left, right, reach, width);
  pan.y = panAlong(near(meanY, tip.y), top, bottom, reach, height);
}
