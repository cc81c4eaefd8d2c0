import { MathUtils } from 'three';

const REFERENCE_AREA = 1280 * 720;
const MOST_STARS = 200_000;

const STARS = { atReference: 2000, fewest: 120 };
const PICTURES = { atReference: 400, fewest: 40 };

/** The count for `stars="auto"` in a box of so many square CSS px. */
export function autoStars(area: number, density: number, arePictures: boolean): number {
  const { atReference, fewest } = arePictures ? PICTURES : STARS;
  const count = density * Math.max(fewest, (atReference * area) / REFERENCE_AREA);
  return MathUtils.clamp(Math.round(count), 1, MOST_STARS);
}
