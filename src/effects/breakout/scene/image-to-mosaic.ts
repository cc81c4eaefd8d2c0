import { isSingleTone } from '../../../geometry/single-tone.js';
import { cutOut } from '../cut-out.js';
import type { Mosaic } from '../messages.js';
import { MAX_BRICKS, createMosaic, resample } from '../mosaic.js';

const MAX_COLUMNS = 128;
const MAX_ROWS = 64;
/** Fine enough for a logo, and coarse enough for each brick to show on a phone. */
const RESAMPLED_CELLS = 1400;
/**
 * As a fraction of the most opaque cell's alpha, so that a faint or thinly drawn image still gives
 * bricks.
 */
const MIN_COVERAGE = 0.45;

/** Pixel art keeps one brick for each pixel. Anything larger is resampled. */
export async function imageToMosaic(bitmap: ImageBitmap): Promise<Mosaic> {
  const { canvas } = await cutOut(bitmap);
  const { width, height } = canvas;
  const fit = Math.min(MAX_COLUMNS / width, MAX_ROWS / height);
  const isPixelArt = fit >= 1 && width * height <= MAX_BRICKS;
  const scale = isPixelArt ? 1 : Math.min(fit, Math.sqrt(RESAMPLED_CELLS / width / height));
  const cells = (length: number): number => Math.max(1, Math.round(length * scale));
  const image = resample(canvas, cells(width), cells(height));
  const peak = image.data.reduce(
    (max, value, index) => (index % 4 === 3 ? Math.max(max, value) : max),
    1,
  );
  const mosaic = createMosaic(image, MIN_COVERAGE * peak);
  if (!mosaic) throw new Error('the image is too faint to make a brick');
  return { ...mosaic, isMask: isSingleTone(mosaic.pixels) };
}
