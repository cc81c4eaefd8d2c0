import type { Mosaic } from '../messages.js';

export const MAX_CELLS = 4096;

/** Trims the empty margins of one pixel for each brick, and makes each pixel a brick or a gap. */
export function mosaicOf(
  { data, width, height }: ImageData,
  leastAlpha: number,
): Mosaic | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < leastAlpha) {
      data[4 * at + 3] = 0;
      continue;
    }
    const [x, y] = [at % width, Math.floor(at / width)];
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
  }
  if (right < 0) return undefined;
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  const pixels = new Uint8ClampedArray(4 * columns * rows);
  for (let row = 0; row < rows; row++) {
    const start = 4 * ((top + row) * width + left);
    pixels.set(data.subarray(start, start + 4 * columns), 4 * columns * row);
  }
  return { columns, rows, pixels };
}

/** Averages a picture, or a part of it, down to one pixel for each cell. */
export function sample(
  source: CanvasImageSource,
  part: readonly [left: number, top: number, width: number, height: number],
  columns: number,
  rows: number,
): ImageData {
  const pen = new OffscreenCanvas(columns, rows).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('the browser has no canvas to spare');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, ...part, 0, 0, columns, rows);
  return pen.getImageData(0, 0, columns, rows);
}
