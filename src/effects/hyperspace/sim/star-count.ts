import { MathUtils } from 'three';

const REFERENCE_AREA = 1280 * 720;
const MAX_STARS = 200_000;

const STARS = { atReference: 2000, minimum: 120 };
const SPRITES = { atReference: 400, minimum: 40 };

/** The count for `stars="auto"` in a box of `area` square CSS px. */
export function autoStarCount(area: number, density: number, areSprites: boolean): number {
  const { atReference, minimum } = areSprites ? SPRITES : STARS;
  const count = density * Math.max(minimum, (atReference * area) / REFERENCE_AREA);
  return MathUtils.clamp(Math.round(count), 1, MAX_STARS);
}
