import { createContext2D } from '../../../bridge/context-2d.js';
import { findBackground, removeBackground } from '../../../geometry/background-removal.js';
import type { Bounds } from '../../../geometry/bounds.js';
import { Field } from '../sim/field.js';

const SURVEY_PIXELS = 256;
/** A logo is scaled down to this before its background is removed, to bound time and memory. */
const MAX_CUT_OUT_PIXELS = 2048;
/** Of 255. */
const FAINTEST = 2;
const SOLID = 240;

export interface Survey {
  /** Around all that can be seen, in the bitmap's pixels. */
  bounds: Bounds;
  isOpaque: boolean;
  hasPlainBackground: boolean;
  /** As a letter is, and an emoji is not. */
  isWhite: boolean;
}

/** The pixels of a part of a bitmap, scaled to a grid. */
function read(bitmap: ImageBitmap, part: Bounds, columns: number, rows: number): ImageData {
  const pen = createContext2D(columns, rows);
  pen.imageSmoothingQuality = 'medium';
  pen.scale(columns / (part.right - part.left), rows / (part.bottom - part.top));
  pen.drawImage(bitmap, -part.left, -part.top);
  return pen.getImageData(0, 0, columns, rows);
}

function readAll(bitmap: ImageBitmap, columns: number, rows: number): ImageData {
  const whole = { left: 0, top: 0, right: bitmap.width, bottom: bitmap.height };
  return read(bitmap, whole, columns, rows);
}

/** A copy of a logo without its plain background, or `undefined` for a photo. */
export async function withoutBackground(bitmap: ImageBitmap): Promise<ImageBitmap | undefined> {
  const { width, height } = bitmap;
  const scale = Math.min(1, MAX_CUT_OUT_PIXELS / Math.max(width, height));
  const image = readAll(bitmap, Math.ceil(scale * width), Math.ceil(scale * height));
  if (!(await removeBackground(image))) return undefined;
  return createImageBitmap(image, { premultiplyAlpha: 'premultiply' });
}

/** `undefined` for a bitmap in which nothing can be seen. */
export function survey(bitmap: ImageBitmap): Survey | undefined {
  const { width, height } = bitmap;
  const [columns, rows] = [Math.min(width, SURVEY_PIXELS), Math.min(height, SURVEY_PIXELS)];
  const image = readAll(bitmap, columns, rows);
  const pixels = image.data;
  let [left, top, right, bottom] = [columns, rows, 0, 0];
  let isOpaque = true;
  let isWhite = true;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += 4) {
      if (pixels[at + 3] < SOLID) isOpaque = false;
      else if (Math.min(pixels[at], pixels[at + 1], pixels[at + 2]) < SOLID) isWhite = false;
      if (pixels[at + 3] < FAINTEST) continue;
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
  return { bounds, isOpaque, hasPlainBackground: isOpaque && !!findBackground(image), isWhite };
}

/** How much of each cell around `bounds` the bitmap covers, where its most opaque cell counts as 1. */
export function coverageOf(
  bitmap: ImageBitmap,
  bounds: Bounds,
  resolution: number,
): Field | undefined {
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const side = Math.max(width, height);
  const coverage = Field.around(width / side, height / side, resolution);
  const [across, down] = [side * coverage.width, side * coverage.height];
  const [left, top] = [bounds.left + (width - across) / 2, bounds.top + (height - down) / 2];
  const part = { left, top, right: left + across, bottom: top + down };
  const pixels = read(bitmap, part, coverage.columns, coverage.rows).data;
  const { values } = coverage;
  let peak = 0;
  for (let at = 0; at < values.length; at++) peak = Math.max(peak, pixels[4 * at + 3]);
  for (let at = 0; at < values.length; at++) values[at] = pixels[4 * at + 3] / peak;
  return peak ? coverage : undefined;
}
