import { yieldIfNeeded } from '../../../bridge/yield.js';
import { createTextContext, transformText, type CssFont } from '../../../content/font.js';
import type { TextTexture } from '../messages.js';

const MAX_ROW_PIXELS = 4000;
const GUTTER_PIXELS = 16;
/** Keeps the longest text within a texture that every GPU takes, and quick to draw. */
const MAX_AREA_PIXELS = 8_000_000;
const MIN_HEIGHT_PIXELS = 16;
const MAX_HEIGHT_PIXELS = 1024;
const FONT_SIZE_PER_HEIGHT = 0.58;
const SPACE_BETWEEN_REPEATS = '\u2002';

/** The band's height rounded up in steps, so that a resize seldom has to draw the text again. */
export function textTextureHeight(bandPixels: number): number {
  const stepped = 2 ** (Math.ceil(4 * Math.log2(Math.max(MIN_HEIGHT_PIXELS, bandPixels))) / 4);
  return Math.min(MAX_HEIGHT_PIXELS, Math.round(stepped));
}

/** Draws the text as one line, which keeps its shaping, ligatures and direction. */
export async function drawTextTexture(
  text: string,
  font: CssFont,
  color: string,
  wantedHeight: number,
): Promise<TextTexture> {
  const line =
    transformText(text, font)
      .trim()
      .replace(/[\t\n\r ]+/g, ' ') + SPACE_BETWEEN_REPEATS;
  const measuringContext = await createTextContext(font, wantedHeight * FONT_SIZE_PER_HEIGHT, line);
  const wantedArea = measuringContext.measureText(line).width * wantedHeight;
  const shrink = Math.min(1, Math.sqrt(MAX_AREA_PIXELS / wantedArea));
  const height = Math.floor(wantedHeight * shrink);
  const rows = Math.ceil(wantedArea / wantedHeight / (MAX_ROW_PIXELS / shrink)) || 1;
  const rowLength = Math.ceil(((wantedArea / wantedHeight) * shrink) / rows) || 1;
  const width = rowLength + 2 * GUTTER_PIXELS;

  const context = await createTextContext(
    font,
    height * FONT_SIZE_PER_HEIGHT,
    line,
    width,
    rows * height,
  );
  context.fillStyle = color;
  context.textAlign = 'left';
  const capitalHeight = context.measureText('H').actualBoundingBoxAscent;
  for (let row = 0; row < rows; row++) {
    const left = GUTTER_PIXELS - row * rowLength;
    const baseline = Math.round(row * height + (height + capitalHeight) / 2);
    context.fillText(line, left, baseline);
    if (row === 0) context.fillText(line, left - rows * rowLength, baseline);
    if (row === rows - 1) context.fillText(line, left + rows * rowLength, baseline);
    // A canvas puts its drawing off until it is read, and would then draw every row in one task.
    context.getImageData(0, 0, 1, 1);
    await yieldIfNeeded();
  }
  return {
    bitmap: context.canvas.transferToImageBitmap(),
    rows,
    gutter: GUTTER_PIXELS / width,
    aspectRatio: (rows * rowLength) / height,
    direction: font.direction,
  };
}
