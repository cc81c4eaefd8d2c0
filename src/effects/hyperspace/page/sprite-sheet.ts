import { createContext2D, type Context2D } from '../../../bridge/context-2d.js';
import { splitGraphemes, createTextContext, transformText, type CssFont } from '../../../content/font.js';
import { loadImage } from '../../../content/image.js';
import { MAX_SPRITES, SPRITE_FILL, type SpriteSheet } from '../messages.js';

/** Many glyphs share this side, which bounds the time that the page spends on them. */
const LARGEST_SHEET = 1024;
/** Out of 255: how far from black or white a stencil's pixels may be. */
const STENCIL_TOLERANCE = 48;

/** Whether a cell is one shape in black or in white; `undefined` where it is empty. */
function isStencil(pen: Context2D, left: number, top: number, side: number): boolean | undefined {
  const { data } = pen.getImageData(left, top, side, side);
  let darkest = 255;
  let lightest = 0;
  let strongest = 0;
  for (let at = 0; at < data.length; at += 4) {
    strongest = Math.max(strongest, data[at + 3]);
    // The colour of a nearly clear pixel is mostly rounding.
    if (data[at + 3] < 16) continue;
    darkest = Math.min(darkest, data[at], data[at + 1], data[at + 2]);
    lightest = Math.max(lightest, data[at], data[at + 1], data[at + 2]);
  }
  if (!strongest) return undefined;
  return lightest < STENCIL_TOLERANCE || darkest > 255 - STENCIL_TOLERANCE;
}

/** Has `draw` put each picture about the middle of its cell, and turns stencils white. */
function fillSheet(
  pen: Context2D,
  count: number,
  columns: number,
  draw: (index: number, x: number, y: number) => void,
): SpriteSheet {
  const side = pen.canvas.width / columns;
  const stencils: boolean[] = [];
  pen.fillStyle = '#fff';
  for (let index = 0; index < count; index++) {
    const left = (stencils.length % columns) * side;
    const top = Math.floor(stencils.length / columns) * side;
    pen.globalCompositeOperation = 'source-over';
    draw(index, left + side / 2, top + side / 2);
    const stencil = isStencil(pen, left, top, side);
    if (stencil === undefined) continue;
    stencils.push(stencil);
    pen.globalCompositeOperation = 'source-atop';
    if (stencil) pen.fillRect(left, top, side, side);
  }
  if (!stencils.length) throw new Error('there is nothing visible in it');
  return { bitmap: pen.canvas.transferToImageBitmap(), columns, stencils };
}

export async function imageSheet(
  url: string,
  cellPixels: number,
  signal: AbortSignal,
): Promise<SpriteSheet> {
  const side = cellPixels * SPRITE_FILL;
  const { bitmap } = await loadImage(url, side, signal);
  const pen = createContext2D(cellPixels, cellPixels);
  const scale = side / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  return fillSheet(pen, 1, 1, (_, x, y) => {
    pen.drawImage(bitmap, x - width / 2, y - height / 2, width, height);
    bitmap.close();
  });
}

export async function textSheet(
  text: string,
  cellPixels: number,
  font: CssFont,
): Promise<SpriteSheet> {
  const shown = transformText(text, font);
  const glyphs = [...new Set(splitGraphemes(shown))].filter((glyph) => glyph.trim());
  if (glyphs.length > MAX_SPRITES)
    throw new Error(`it has more than the limit of ${MAX_SPRITES} different characters`);
  const columns = Math.ceil(Math.sqrt(glyphs.length));
  const cell = Math.min(cellPixels, Math.floor(LARGEST_SHEET / columns));
  const side = cell * SPRITE_FILL;
  const pen = await createTextContext(font, side, shown, cell * columns, cell * columns);
  return fillSheet(pen, glyphs.length, columns, (index, x, y) => {
    const {
      actualBoundingBoxLeft: left,
      actualBoundingBoxRight: right,
      actualBoundingBoxAscent: ascent,
      actualBoundingBoxDescent: descent,
    } = pen.measureText(glyphs[index]);
    // Emoji overhang their em, and must not reach into the margin.
    const scale = side / Math.max(side, left + right, ascent + descent);
    pen.setTransform(scale, 0, 0, scale, x, y);
    pen.fillText(glyphs[index], (left - right) / 2, (ascent - descent) / 2);
    pen.resetTransform();
  });
}
