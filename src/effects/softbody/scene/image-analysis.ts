import { createContext2D } from '../../../bridge/context-2d.js';
import { findBackground, removeBackground } from '../../../geometry/background-removal.js';
import type { Bounds } from '../../../geometry/bounds.js';
import { ScalarField } from '../sim/scalar-field.js';

const ANALYSIS_PIXELS = 256;
/** A logo is scaled down to this before its background is removed, to bound time and memory. */
const MAX_LOGO_PIXELS = 2048;
/** Channel values, out of 255. */
const MIN_VISIBLE_ALPHA = 2;
const NEARLY_FULL = 240;
const MAX_MONOCHROME_RANGE = 40;

export interface ImageAnalysis {
  /** The bounding box of the visible pixels, in the bitmap's pixels. */
  bounds: Bounds;
  isOpaque: boolean;
  hasPlainBackground: boolean;
  /** True for a letter, which is drawn in white, and false for a colour emoji. */
  isWhite: boolean;
  /** All of it is one black, grey or white. */
  isMonochrome: boolean;
}

/** The pixels of a region of a bitmap, scaled to `columns` × `rows`. */
function readPixels(bitmap: ImageBitmap, region: Bounds, columns: number, rows: number): ImageData {
  const context = createContext2D(columns, rows);
  context.imageSmoothingQuality = 'medium';
  context.scale(columns / (region.right - region.left), rows / (region.bottom - region.top));
  context.drawImage(bitmap, -region.left, -region.top);
  return context.getImageData(0, 0, columns, rows);
}

function readAllPixels(bitmap: ImageBitmap, columns: number, rows: number): ImageData {
  const whole = { left: 0, top: 0, right: bitmap.width, bottom: bitmap.height };
  return readPixels(bitmap, whole, columns, rows);
}

/** Red, green and blue, from 0 to 1. */
export function meanColorOf(bitmap: ImageBitmap): number[] {
  return [...readAllPixels(bitmap, 1, 1).data.subarray(0, 3)].map((channel) => channel / 255);
}

/** A copy of a logo without its plain background, or `undefined` for a photo. */
export async function withoutBackground(bitmap: ImageBitmap): Promise<ImageBitmap | undefined> {
  const { width, height } = bitmap;
  const scale = Math.min(1, MAX_LOGO_PIXELS / Math.max(width, height));
  const image = readAllPixels(bitmap, Math.ceil(scale * width), Math.ceil(scale * height));
  if (!(await removeBackground(image))) return undefined;
  return createImageBitmap(image, { premultiplyAlpha: 'premultiply' });
}

/** Returns `undefined` for a fully transparent bitmap. */
export function analyzeImage(bitmap: ImageBitmap): ImageAnalysis | undefined {
  const { width, height } = bitmap;
  const [columns, rows] = [Math.min(width, ANALYSIS_PIXELS), Math.min(height, ANALYSIS_PIXELS)];
  const image = readAllPixels(bitmap, columns, rows);
  const pixels = image.data;
  let [left, top, right, bottom] = [columns, rows, 0, 0];
  let isOpaque = true;
  let [darkest, lightest] = [255, 0];
  for (let row = 0, i = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i += 4) {
      if (pixels[i + 3] < NEARLY_FULL) isOpaque = false;
      else {
        darkest = Math.min(darkest, pixels[i], pixels[i + 1], pixels[i + 2]);
        lightest = Math.max(lightest, pixels[i], pixels[i + 1], pixels[i + 2]);
      }
      if (pixels[i + 3] < MIN_VISIBLE_ALPHA) continue;
      left = Math.min(left, column);
      top = Math.min(top, row);
      right = Math.max(right, column + 1);
      bottom = row + 1;
    }
  }
  if (!right) return undefined;
  const [across, down] = [width / columns, height / rows];
  const bounds = {
    left: left * across,
    top: top * down,
    right: right * across,
    bottom: bottom * down,
  };
  return {
    bounds,
    isOpaque,
    hasPlainBackground: isOpaque && !!findBackground(image),
    isWhite: darkest >= NEARLY_FULL,
    isMonochrome: Math.abs(lightest - darkest) < MAX_MONOCHROME_RANGE,
  };
}

/** The pixels under the cells of a grid that lies around `bounds`. */
export function pixelsOnGrid(
  bitmap: ImageBitmap,
  bounds: Bounds,
  grid: ScalarField,
): Uint8ClampedArray {
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const side = Math.max(width, height);
  const [across, down] = [side * grid.width, side * grid.height];
  const [left, top] = [bounds.left + (width - across) / 2, bounds.top + (height - down) / 2];
  const region = { left, top, right: left + across, bottom: top + down };
  return readPixels(bitmap, region, grid.columns, grid.rows).data;
}

/** The bitmap's alpha on a grid around `bounds`, normalized so that the highest value is 1. */
export function alphaCoverage(
  bitmap: ImageBitmap,
  bounds: Bounds,
  resolution: number,
): ScalarField | undefined {
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const side = Math.max(width, height);
  const coverage = ScalarField.around(width / side, height / side, resolution);
  const pixels = pixelsOnGrid(bitmap, bounds, coverage);
  const { values } = coverage;
  let peak = 0;
  for (let i = 0; i < values.length; i++) peak = Math.max(peak, pixels[4 * i + 3]);
  for (let i = 0; i < values.length; i++) values[i] = pixels[4 * i + 3] / peak;
  return peak ? coverage : undefined;
}
