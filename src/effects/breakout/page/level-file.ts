import type { Picture } from '../../../bridge/protocol.js';
import { loadFile } from '../../../content/file.js';
import { decodePicture, MAX_PICTURE_MEGABYTES } from '../../../content/picture.js';
import type { Mosaic } from '../messages.js';
import { MAX_CELLS, mosaicOf, sample } from './mosaic.js';

const DECODED_SIDE = 256;
const MAX_LEVELSET_MEGABYTES = 2;
const MOST_COLUMNS = 128;
const MOST_ROWS = 64;
/** Fine enough for a logo, and coarse enough for each brick to show on a phone. */
const RESAMPLED_CELLS = 1400;
const FAINTEST_ALPHA = 16;

/** The part of a picture that is not transparent margin, and how opaque it is at most. */
function inkOf({ data, width, height }: ImageData): {
  part: [number, number, number, number];
  peak: number;
} {
  let [left, top, right, bottom, peak] = [width, height, 0, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < FAINTEST_ALPHA) continue;
    peak = Math.max(peak, data[4 * at + 3]);
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    top = Math.min(top, Math.floor(at / width));
    bottom = Math.floor(at / width) + 1;
  }
  return { part: [left, top, right - left, bottom - top], peak };
}

/** Pixel art keeps one brick for each pixel. Anything larger is resampled. */
function tile({ bitmap }: Picture): Mosaic {
  const whole = sample(bitmap, [0, 0, bitmap.width, bitmap.height], bitmap.width, bitmap.height);
  const { part, peak } = inkOf(whole);
  const [, , width, height] = part;
  const fits = Math.min(MOST_COLUMNS / width, MOST_ROWS / height);
  const scale =
    fits >= 1 && width * height <= MAX_CELLS
      ? 1
      : Math.min(fits, Math.sqrt(RESAMPLED_CELLS / width / height));
  const cells = (length: number): number => Math.max(1, Math.round(length * scale));
  const sampled = peak ? sample(bitmap, part, cells(width), cells(height)) : undefined;
  bitmap.close();
  // Against the most opaque cell, so that a faint or thinly drawn picture still has bricks.
  const mosaic = sampled && mosaicOf(sampled, Math.max(1, 0.45 * inkOf(sampled).peak));
  if (!mosaic) throw new Error('the image is transparent all over');
  return mosaic;
}

/** A picture becomes a mosaic here, and a levelset goes to the stage as it is. */
export async function loadLevelFile(url: string, signal: AbortSignal): Promise<Mosaic | Blob> {
  const file = await loadFile(url, MAX_PICTURE_MEGABYTES, signal);
  // Levelsets have no file extension, so their media type says nothing.
  const picture = await decodePicture(file, url, DECODED_SIDE).catch((error: unknown) => {
    if (file.type.startsWith('image/')) throw error;
  });
  if (picture) return tile(picture);
  if (file.size > MAX_LEVELSET_MEGABYTES * 1e6)
    throw new Error(
      `it is no image, and larger than the limit of ${MAX_LEVELSET_MEGABYTES} MB for a levelset`,
    );
  return file;
}
