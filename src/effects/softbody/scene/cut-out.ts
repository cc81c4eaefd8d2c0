import { MathUtils } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Bounds } from '../../../geometry/bounds.js';
import type { RoundedBox } from '../messages.js';
import { traceSilhouette } from '../sim/contour-tracing.js';
import type { Point } from '../sim/polygon.js';
import { distanceToBox } from '../sim/rounded-box.js';
import type { ScalarField } from '../sim/scalar-field.js';
import type { Silhouette } from '../sim/silhouette.js';
import { swell } from '../sim/swelling.js';
import { Appearance, type Tinting } from './appearance.js';
import { alphaCoverage, meanColorOf } from './image-analysis.js';

interface CutOutOptions {
  /** In the bitmap's pixels. It is inside the silhouette whatever its alpha. */
  box?: RoundedBox;
  /** Its silhouette is kept if it still fits, so that a change of colour leaves the body as it is. */
  last?: Appearance;
  /** In the bitmap's pixels: how far it swells on each side. */
  swelling?: number;
}

const coverages = new WeakMap<Silhouette, ScalarField>();

const areaOf = ({ values }: ScalarField): number => values.reduce((sum, value) => sum + value);

function fits(silhouette: Silhouette, { values, columns }: ScalarField): boolean {
  const traced = coverages.get(silhouette);
  return (
    traced?.columns === columns &&
    traced.values.length === values.length &&
    traced.values.every((value, i) => Math.abs(value - values[i]) < 0.5)
  );
}

/** Traces an image's alpha within some bounds. Resolves to `undefined` if too little is visible. */
export async function cutOut(
  bitmap: ImageBitmap,
  { left, top, right, bottom }: Bounds,
  tinting: Tinting,
  resolution: number,
  { box, last, swelling = 0 }: CutOutOptions = {},
): Promise<Appearance | undefined> {
  const bounds = {
    left: left - swelling,
    top: top - swelling,
    right: right + swelling,
    bottom: bottom + swelling,
  };
  const alpha = alphaCoverage(bitmap, bounds, resolution);
  if (!alpha) return undefined;
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const side = Math.max(width, height);
  const center: Point = [bounds.left + width / 2, bounds.top + height / 2];
  const withBox = (within: RoundedBox): ScalarField =>
    alpha.blank().fill((x, y) => {
      const cells =
        distanceToBox(within, center[0] + side * x, center[1] + side * y) / side / alpha.spacing;
      return cells > 1 ? alpha.sample(x, y) : MathUtils.clamp(0.5 - cells, 0, 1);
    });
  await yieldIfNeeded();
  const swollen = swelling ? swell(alpha, swelling / side) : undefined;
  // Where the strokes are finer than the grid, too little of them is left to draw.
  const isInflated = !!swollen && areaOf(swollen) > areaOf(alpha);
  const coverage = box ? withBox(box) : isInflated ? swollen : alpha;
  await yieldIfNeeded();
  const silhouette =
    last && fits(last.silhouette, coverage)
      ? last.silhouette
      : traceSilhouette(coverage, width / side, height / side);
  if (!coverages.has(silhouette)) coverages.set(silhouette, coverage);
  const appearance = new Appearance(silhouette, true, tinting, { bitmap, center, side });
  appearance.isInflated = isInflated;
  if (tinting === 'none') appearance.meanColor = meanColorOf(bitmap);
  return appearance;
}
