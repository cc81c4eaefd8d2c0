import { createContext2D } from '../../../bridge/context-2d.js';
import { removeBackground } from '../../../geometry/background-removal.js';
import type { Mosaic } from '../messages.js';
import { inkedPart, MAX_BRICKS, mosaicOf, sample } from '../mosaic.js';

const MOST_COLUMNS = 128;
const MOST_ROWS = 64;
/** Fine enough for a logo, and coarse enough for each brick to show on a phone. */
const RESAMPLED_CELLS = 1400;
const FAINTEST_ALPHA = 16;
/** Of the most opaque cell's alpha, so that a faint or thinly drawn picture still has bricks. */
const LEAST_COVERAGE = 0.45;

/** Pixel art keeps one brick for each pixel. Anything larger is resampled. */
export async function tile(bitmap: ImageBitmap): Promise<Mosaic> {
  const pixels = sample(bitmap, bitmap.width, bitmap.height);
  await removeBackground(pixels);
  const part = inkedPart(pixels, FAINTEST_ALPHA);
  if (!part) throw new Error('the image is transparent all over');
  const [, , width, height] = part;
  const fit = Math.min(MOST_COLUMNS / width, MOST_ROWS / height);
  const isPixelArt = fit >= 1 && width * height <= MAX_BRICKS;
  const scale = isPixelArt ? 1 : Math.min(fit, Math.sqrt(RESAMPLED_CELLS / width / height));
  const cells = (length: number): number => Math.max(1, Math.round(length * scale));
  const cutOut = createContext2D(pixels.width, pixels.height);
  cutOut.putImageData(pixels, 0, 0);
  const image = sample(cutOut.canvas, cells(width), cells(height), part);
  const peak = image.data.reduce(
    (most, value, at) => (at % 4 === 3 ? Math.max(most, value) : most),
    1,
  );
  const mosaic = mosaicOf(image, LEAST_COVERAGE * peak);
  if (!mosaic) throw new Error('the image is too faint to make a brick');
  return mosaic;
}
