import { createContext2D, type Context2D } from '../../../bridge/context-2d.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import {
  splitGraphemes,
  createTextContext,
  transformText,
  type CssFont,
} from '../../../content/font.js';
import { loadImage } from '../../../content/image.js';
import { isSingleTone } from '../../../geometry/single-tone.js';
import { MAX_SPRITES, SPRITE_FILL, type SpriteSheet } from '../messages.js';

/** The sheet's side in pixels. It bounds the time that the page spends on many glyphs. */
const MAX_SHEET_PIXELS = 1024;

/** Calls `draw` with the centre of each cell, and turns masks white. */
async function fillSheet(
  context: Context2D,
  count: number,
  columns: number,
  draw: (index: number, x: number, y: number) => void,
): Promise<SpriteSheet> {
  const side = context.canvas.width / columns;
  const isMask: boolean[] = [];
  context.fillStyle = '#fff';
  for (let index = 0; index < count; index++) {
    await yieldIfNeeded();
    const left = (isMask.length % columns) * side;
    const top = Math.floor(isMask.length / columns) * side;
    context.globalCompositeOperation = 'source-over';
    draw(index, left + side / 2, top + side / 2);
    const hasOneTone = isSingleTone(context.getImageData(left, top, side, side).data);
    if (hasOneTone === undefined) continue;
    isMask.push(hasOneTone);
    context.globalCompositeOperation = 'source-atop';
    if (hasOneTone) context.fillRect(left, top, side, side);
  }
  if (!isMask.length) throw new Error('there is nothing visible in it');
  return { bitmap: context.canvas.transferToImageBitmap(), columns, isMask };
}

export async function createImageSheet(
  url: string,
  cellPixels: number,
  signal: AbortSignal,
): Promise<SpriteSheet> {
  const side = cellPixels * SPRITE_FILL;
  const { bitmap } = await loadImage(url, side, signal);
  const context = createContext2D(cellPixels, cellPixels);
  const scale = side / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  return fillSheet(context, 1, 1, (_, x, y) => {
    context.drawImage(bitmap, x - width / 2, y - height / 2, width, height);
    bitmap.close();
  });
}

export async function createGlyphSheet(
  text: string,
  cellPixels: number,
  font: CssFont,
): Promise<SpriteSheet> {
  const shown = transformText(text, font);
  const glyphs = [...new Set(splitGraphemes(shown))].filter((glyph) => glyph.trim());
  if (glyphs.length > MAX_SPRITES)
    throw new Error(`it has more than the limit of ${MAX_SPRITES} different characters`);
  const columns = Math.ceil(Math.sqrt(glyphs.length));
  const cell = Math.min(cellPixels, Math.floor(MAX_SHEET_PIXELS / columns));
  const side = cell * SPRITE_FILL;
  const context = await createTextContext(font, side, shown, cell * columns, cell * columns);
  return fillSheet(context, glyphs.length, columns, (index, x, y) => {
    const {
      actualBoundingBoxLeft: left,
      actualBoundingBoxRight: right,
      actualBoundingBoxAscent: ascent,
      actualBoundingBoxDescent: descent,
    } = context.measureText(glyphs[index]);
    // Emoji are larger than their em square, and must not reach into the margin.
    const scale = side / Math.max(side, left + right, ascent + descent);
    context.setTransform(scale, 0, 0, scale, x, y);
    context.fillText(glyphs[index], (left - right) / 2, (ascent - descent) / 2);
    context.resetTransform();
  });
}
