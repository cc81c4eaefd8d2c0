import { MathUtils } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { Extent } from '../../../../geometry/extent.js';
import { seededRandom } from '../../../../geometry/random.js';
import { packColor, StarShape, TINTED } from './star-shape.js';

/** A stroke gets about this many stars across, within the limits of the spacing, in CSS px. */
const STARS_ACROSS_A_STROKE = 5.5;
const MIN_SPACING = 1.1;
const MAX_SPACING = 2;
/** Out of 255: how much a channel may vary in an image of one colour, and how dark black ink is. */
const ONE_COLOR_TOLERANCE = 40;
const MAX_INK_LEVEL = 64;
/** An image that fills this much of its bounds is a photo or a flag, and its black is no ink. */
const FULL_COVERAGE = 0.75;
/** The side of the squares between which the work may pause. */
const TILE_PIXELS = 128;

/** What an image's stars depend on. Lengths are in its pixels. */
export interface ImageSurvey {
  area: number;
  perimeter: number;
  /** Around the pixels that show. */
  bounds: Extent;
  /** Which pixels take `colors`. */
  tint: 'all' | 'black' | 'none';
}

export async function surveyImage({ data, width, height }: ImageData): Promise<ImageSurvey> {
  const [lowest, highest] = [
    [255, 255, 255],
    [0, 0, 0],
  ];
  const bounds = new Extent();
  let [area, perimeter] = [0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
      const alpha = data[at + 3];
      area += alpha;
      perimeter +=
        Math.abs(alpha - (x ? data[at - 1] : 0)) +
        Math.abs(alpha - (y ? data[at + 3 - 4 * width] : 0));
      // The colour of a nearly transparent pixel is mostly rounding error.
      if (alpha < 32) continue;
      bounds.addPoint(x + 0.5, y + 0.5, 0.5);
      for (let channel = 0; channel < 3; channel++) {
        lowest[channel] = Math.min(lowest[channel], data[at + channel]);
        highest[channel] = Math.max(highest[channel], data[at + channel]);
      }
    }

    await yieldIfNeeded();
  }
  const hasOneColor = lowest.every((low, channel) => highest[channel] - low < ONE_COLOR_TOLERANCE);
  const isCutOut =
    area / 255 < FULL_COVERAGE * (bounds.right - bounds.left) * (bounds.bottom - bounds.top);
  return {
    area: area / 255,
    perimeter: perimeter / 255,
    bounds,
    tint: hasOneColor ? 'all' : isCutOut ? 'black' : 'none',
  };
}

/** How many stars make an image readable when each of its pixels is `pixelSize` CSS px wide. */
export function neededStars({ area, perimeter }: ImageSurvey, pixelSize: number): number {
  // A long stroke has two sides.
  const strokeWidth = (2 * area * pixelSize) / perimeter;
  const spacing = MathUtils.clamp(strokeWidth / STARS_ACROSS_A_STROKE, MIN_SPACING, MAX_SPACING);
  return area && area * (pixelSize / spacing) ** 2;
}

/** A square from its corner x, y, along its sides a and b. */
type SquareVisitor = (x: number, y: number, ax: number, ay: number, bx: number, by: number) => void;

/** Visits a square's parts of the given side along a Hilbert curve, which never jumps. */
function hilbertWalk(side: number, visit: SquareVisitor): SquareVisitor {
  const walk: SquareVisitor = (x, y, ax, ay, bx, by) => {
    if (Math.abs(ax + ay) <= side) return visit(x, y, ax, ay, bx, by);
    [ax, ay, bx, by] = [ax / 2, ay / 2, bx / 2, by / 2];
    walk(x, y, bx, by, ax, ay);
    walk(x + ax, y + ay, ax, ay, bx, by);
    walk(x + ax + bx, y + ay + by, ax, ay, bx, by);
    walk(x + ax + 2 * bx, y + ay + 2 * by, -bx, -by, -ax, -ay);
  };
  return walk;
}

/**
 * Spreads `count` stars evenly over an image's opaque part. It sums the alpha along a Hilbert curve
 * and drops a star at each equal share, so that no thin line is missed and no stars clump.
 */
export async function stipple(
  { data, width, height }: ImageData,
  { area, tint }: ImageSurvey,
  count: number,
): Promise<StarShape> {
  const shape = new StarShape(count, Math.sqrt(area / count) / width, width / height);
  const random = seededRandom(1);
  const share = (255 * area) / count;
  let sum = share / 2;
  const walkPixels = hilbertWalk(1, (cornerX, cornerY, ax, ay, bx, by) => {
    const x = Math.min(cornerX, cornerX + ax + bx);
    const y = Math.min(cornerY, cornerY + ay + by);
    if (x >= width || y >= height) return;
    const at = 4 * (y * width + x);
    for (sum += data[at + 3]; sum >= share && shape.count < count; sum -= share) {
      const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
      const isInk = tint === 'black' && Math.max(red, green, blue) < MAX_INK_LEVEL;
      const color = tint === 'all' || isInk ? TINTED : packColor(red, green, blue);
      shape.add((x + random()) / width - 0.5, (y + random()) / height - 0.5, color, 1);
    }
  });
  const tiles: Parameters<SquareVisitor>[] = [];
  const side = MathUtils.ceilPowerOfTwo(Math.max(width, height));
  hilbertWalk(TILE_PIXELS, (...tile) => tiles.push(tile))(0, 0, side, 0, 0, side);
  for (const tile of tiles) {
    const [x, y, ax, ay, bx, by] = tile;
    if (x + (ax + bx - TILE_PIXELS) / 2 < width && y + (ay + by - TILE_PIXELS) / 2 < height)
      walkPixels(...tile);
    await yieldIfNeeded();
  }
  return shape;
}
