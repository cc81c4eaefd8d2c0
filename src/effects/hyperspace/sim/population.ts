import { MathUtils } from 'three';

const REFERENCE_AREA = 1280 * 720;
const MOST_STARS = 200_000;
/** Bounds the work for a sliver of a box, whose disc lies almost wholly outside it. */
const MOST_SLOTS = 1_000_000;

const STARS = { atReference: 2000, fewest: 120 };
const PICTURES = { atReference: 400, fewest: 40 };

/** The count for `stars="auto"` in a box of so many square CSS px. */
export function autoStars(area: number, density: number, arePictures: boolean): number {
  const { atReference, fewest } = arePictures ? PICTURES : STARS;
  const count = density * Math.max(fewest, (atReference * area) / REFERENCE_AREA);
  return MathUtils.clamp(Math.round(count), 1, MOST_STARS);
}

/**
 * Stars are born in a disc about the vanishing point, the n-th at `spacing`·√n from it, so that
 * `stars` of them fall within the box wherever that point lies and however the ship rolls. Drawing
 * more slots widens the disc and moves no star.
 */
export function birthDisc(
  stars: number,
  area: number,
  reach: number,
): { spacing: number; slots: number } {
  const spacing = Math.max(Math.sqrt(area / (Math.PI * stars)), reach / Math.sqrt(MOST_SLOTS));
  return { spacing, slots: Math.ceil((reach / spacing) ** 2) };
}
