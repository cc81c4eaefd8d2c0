import { createContext2D } from '../../bridge/context-2d.js';
import type { Mosaic } from './messages.js';

export const MAX_BRICKS = 4096;

type Rect = readonly [left: number, top: number, width: number, height: number];

/** The bounding box of all pixels whose alpha is at least `minAlpha`. */
export function opaqueBounds(
  { data, width, height }: ImageData,
  minAlpha: number,
): Rect | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < width * height; index++) {
    if (data[4 * index + 3] < minAlpha) continue;
    left = Math.min(left, index % width);
    right = Math.max(right, (index % width) + 1);
    top = Math.min(top, Math.floor(index / width));
    bottom = Math.floor(index / width) + 1;
  }
  return right ? [left, top, right - left, bottom - top] : undefined;
}

/** Crops an image's transparent margins, and makes each pixel a brick or a gap. */
export function createMosaic(image: ImageData, minAlpha: number): Mosaic | undefined {
  const rect = opaqueBounds(image, minAlpha);
  if (!rect) return undefined;
  const [left, top, columns, rows] = rect;
  const pixels = new Uint8ClampedArray(4 * columns * rows);
  for (let cell = 0; cell < columns * rows; cell++) {
    const start = 4 * ((top + Math.floor(cell / columns)) * image.width + left + (cell % columns));
    if (image.data[start + 3] >= minAlpha)
      pixels.set(image.data.subarray(start, start + 4), 4 * cell);
  }
  return { columns, rows, pixels };
}

/** Scales an image down to one pixel for each cell. */
export function resample(
  source: ImageBitmap | OffscreenCanvas,
  columns: number,
  rows: number,
): ImageData {
  const context = createContext2D(columns, rows);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, columns, rows);
  return context.getImageData(0, 0, columns, rows);
}
