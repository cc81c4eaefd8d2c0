import { MathUtils } from 'three';
import { signedDistanceField } from './contour-tracing.js';
import type { ScalarField } from './scalar-field.js';

const { clamp } = MathUtils;

/** The blur that rounds the corners, over the swelling. */
const ROUNDING = 1.7;
/** Of the distance to the middle of a gap: how far an edge may swell. The gap narrows, but stays open. */
const SHARE_OF_ROOM = 0.45;

/** For each cell, the highest value within a square around it, and at least 0. */
function localMaximum(field: ScalarField, radius: number): ScalarField {
  const along = ({ values }: ScalarField, step: number): ScalarField =>
    field.map((_, i) => {
      const last = Math.min(values.length - 1, i + radius * step);
      let highest = 0;
      for (let other = Math.max(i % step, i - radius * step); other <= last; other += step)
        highest = Math.max(highest, values[other]);
      return highest;
    });
  return along(along(field, 1), field.columns);
}

/** The coverage of a shape that has swollen by up to `amount` on each side, with round corners. */
export function swell(coverage: ScalarField, amount: number): ScalarField {
  const { spacing } = coverage;
  const distances = signedDistanceField(coverage);
  const cells = Math.ceil(amount / spacing);
  // The blur would lower the values near the border, so it is applied to what is lacking.
  const lacking = localMaximum(distances, 2 * cells)
    .map((room) => Math.max(0, amount - SHARE_OF_ROOM * room))
    .blur(cells);
  const swollen = distances.map((distance, i) =>
    clamp(0.5 - (distance - amount + lacking.values[i]) / spacing, 0, 1),
  );
  const radius = Math.floor((ROUNDING * amount) / spacing);
  // Across a blurred edge, the value changes by 1 / (σ·√2π) in each cell. Rounding only takes away.
  return swollen
    .map((value) => value)
    .blur(radius)
    .map((value, i) => clamp(0.5 + 2.5 * (radius + 0.5) * (value - 0.5), 0, swollen.values[i]))
    .blur(Math.floor(radius / 3));
}
