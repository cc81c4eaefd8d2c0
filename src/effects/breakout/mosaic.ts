import { createContext2D } from '../../bridge/context-2d.js';
import type { Mosaic } from './messages.js';

export const MAX_BRICKS = 4096;

type Part = readonly [left: number, top: number, width: number, height: number];

/** The smallest part of a picture that holds every pixel of at least `leastAlpha`. */
export function inkedPart(
  { data, width, height }: ImageData,
  leastAlpha: number,
): Part | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < leastAlpha) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    top = Math.min(top, Math.floor(at / width));
    bottom = Math.floor(at / width) + 1;
  }
  return right ? [left, top, right - left, bottom - top] : undefined;
}

/** Trims a picture's empty margins, and makes each pixel a brick or a gap. */
export function mosaicOf(image: ImageData, leastAlpha: number): Mosaic | undefined {
  const part = inkedPart(image, leastAlpha);
  if (!part) return undefined;
  const [left, top, columns, rows] = part;
  const pixels = new Uint8ClampedArray(4 * columns * rows);
  for (let cell = 0; cell < columns * rows; cell++) {
    const start = 4 * ((top + Math.floor(cell / columns)) * image.width + left + (cell % columns));
    if (image.data[start + 3] >= leastAlpha)
      pixels.set(image.data.subarray(start, start + 4), 4 * cell);
  }
  return { columns, rows, pixels };
}

/** Averages a picture, or a part of it, down to one pixel for each cell. */
export function sample(
  source: ImageBitmap | OffscreenCanvas,
  columns: number,
  rows: number,
  part: Part = [0, 0, source.width, source.height],
): ImageData {
  const pen = createContext2D(columns, rows);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, ...part, 0, 0, columns, rows);
  return pen.getImageData(0, 0, columns, rows);
}
