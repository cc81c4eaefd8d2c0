import { MathUtils } from 'three';
import type { Bounds } from '../../../geometry/bounds.js';
import type { RoundedBox } from '../messages.js';
import { traceSilhouette } from '../sim/contour-tracing.js';
import type { Point } from '../sim/polygon.js';
import { distanceToBox } from '../sim/rounded-box.js';
import type { ScalarField } from '../sim/scalar-field.js';
import type { Silhouette } from '../sim/silhouette.js';
import { Appearance, type Tinting } from './appearance.js';
import { alphaCoverage } from './image-analysis.js';

interface CutOutOptions {
  /** In the bitmap's pixels. It is inside the silhouette whatever its alpha. */
  box?: RoundedBox;
  /** Its silhouette is kept if it still fits, so that a change of colour leaves the body as it is. */
  last?: Appearance;
}

const coverages = new WeakMap<Silhouette, ScalarField>();

function fits(silhouette: Silhouette, { values, columns }: ScalarField): boolean {
  const traced = coverages.get(silhouette);
  return (
    traced?.columns === columns &&
    traced.values.length === values.length &&
    traced.values.every((value, i) => Math.abs(value - values[i]) < 0.5)
  );
}

/** Traces an image's alpha within `bounds`. Returns `undefined` if too little is visible. */
export function cutOut(
  bitmap: ImageBitmap,
  bounds: Bounds,
  tinting: Tinting,
  resolution: number,
  { box, last }: CutOutOptions = {},
): Appearance | undefined {
  const alpha = alphaCoverage(bitmap, bounds, resolution);
  if (!alpha) return undefined;
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const side = Math.max(width, height);
  const center: Point = [bounds.left + width / 2, bounds.top + height / 2];
  const coverage = box
    ? alpha.blank().fill((x, y) => {
        const cells =
          distanceToBox(box, center[0] + side * x, center[1] + side * y) / side / alpha.spacing;
        return cells > 1 ? alpha.sample(x, y) : MathUtils.clamp(0.5 - cells, 0, 1);
      })
    : alpha;
  const silhouette =
    last && fits(last.silhouette, coverage)
      ? last.silhouette
      : traceSilhouette(coverage, width / side, height / side);
  if (!coverages.has(silhouette)) coverages.set(silhouette, coverage);
  return new Appearance(silhouette, true, tinting, { bitmap, center, side });
}
