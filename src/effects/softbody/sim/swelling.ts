import { MathUtils } from 'three';
import { signedDistanceField } from './contour-tracing.js';
import type { ScalarField } from './scalar-field.js';

const { clamp } = MathUtils;

/** The blur that rounds the corners, over the swelling. */
const ROUNDING = 1.35;
/** Times the mean free space nearby: how far an edge may swell. A gap then narrows, but stays open. */
const SHARE_OF_ROOM = 1.05;

/** The coverage of a shape that has swollen by up to `amount` on each side, with round corners. */
export function swell(coverage: ScalarField, amount: number): ScalarField {
  const { spacing } = coverage;
  const distances = signedDistanceField(coverage);
  const room = distances
    .map((distance) => Math.max(0, distance))
    .blur(Math.round(amount / spacing));
  const swollen = distances.map((distance, i) =>
    clamp(0.5 - (distance - Math.min(amount, SHARE_OF_ROOM * room.values[i])) / spacing, 0, 1),
  );
  const radius = Math.floor((ROUNDING * amount) / spacing);
  // Across a blurred edge, the value changes by 1 / (σ·√2π) in each cell. Rounding only takes away.
  return swollen
    .map((value) => value)
    .blur(radius)
    .map((value, i) => clamp(0.5 + 2.5 * (radius + 0.5) * (value - 0.5), 0, swollen.values[i]))
    .blur(Math.floor(radius / 3));
}
