import type { Context2D } from '../../../bridge/context-2d.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { createTextContext, transformText, type CssFont } from '../../../content/font.js';
import type { Mosaic } from '../messages.js';
import { MAX_BRICKS, mosaicOf, sample } from '../mosaic.js';
import { LINE_HEIGHT_EMS, linesOf, MEASURING_SIZE, widthOf } from './line-breaks.js';

/** Pixels to a cell's side while the text is drawn. */
const OVERSAMPLING = 8;
const LETTER_GAP_EMS = 0.08;
/** An em is as many cells as make a line this wide, but never too few to read. */
const WANTED_COLUMNS = 42;
const LEAST_CELLS_PER_EM = 16;
const MOST_CELLS_PER_EM = 26;
/** These bound the canvas, whatever the font. A text fills at least an eighth of its cells. */
const MAX_COLUMNS = 512;
const MAX_CELLS = 8 * MAX_BRICKS;
/** Chinese characters and Korean syllables have up to twelve strokes to an em, with gaps between. */
const DENSE = /[\p{sc=Han}\p{sc=Hangul}]/u;
const DENSE_CELLS_PER_EM = 28;
/** In cells. A serif's hairline would otherwise fall between two bricks. */
const EMBOLDENING = 0.3;
/** In cells. A round letter that only just reaches a row or column would leave a pimple there. */
const OVERSHOOT = 0.3;
/** Letters that keep their shape when they are set one by one: Latin, Greek and Cyrillic. */
const UNJOINED = /^[\u0020-\u052f\u2010-\u2027]*$/;

/** Stretches a run of text so that its ink fills whole cells: `columns` of them from `left` on. */
function write(
  pen: Context2D,
  text: string,
  left: number,
  columns: number,
  baseline: number,
): void {
  const ink = pen.measureText(text);
  const [before, after] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight];
  const [ascent, descent] = [ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
  // Rounding down more often than up takes a round letter's overshoot away.
  const [above, below] = [ascent, descent].map((pixels) =>
    Math.round(pixels / OVERSAMPLING - 0.15),
  );
  const rows = Math.max(1, above + below);
  const stretch = (cells: number, pixels: number): number =>
    (cells + OVERSHOOT) / (pixels + pen.lineWidth);
  pen.setTransform(OVERSAMPLING, 0, 0, OVERSAMPLING, 0, 0);
  pen.translate(left + columns / 2, baseline + below - rows / 2);
  pen.scale(stretch(columns, before + after), stretch(rows, ascent + descent));
  pen.strokeText(text, (before - after) / 2, (ascent - descent) / 2);
  pen.fillText(text, (before - after) / 2, (ascent - descent) / 2);
}

/** Sets letters one by one on the grid, so that twins come out alike and neighbours stay apart. */
function writeLine(
  pen: Context2D,
  line: string,
  middle: number,
  baseline: number,
  gap: number,
): void {
  const runs = (UNJOINED.test(line) ? (line.match(/.\p{M}*/gu) ?? []) : [line]).map((text) => {
    const { actualBoundingBoxLeft, actualBoundingBoxRight, width } = pen.measureText(text);
    const inked = Math.round(
      (actualBoundingBoxLeft + actualBoundingBoxRight + pen.lineWidth) / OVERSAMPLING,
    );
    return { text, inked, advance: text.trim() ? inked + gap : Math.round(width / OVERSAMPLING) };
  });
  let left = Math.round(middle - runs.reduce((sum, { advance }) => sum + advance, 0) / 2);
  for (const { text, inked, advance } of runs) {
    write(pen, text, left, inked, baseline);
    left += advance;
  }
}

async function rasterise(
  lines: string[],
  font: CssFont,
  widthEms: number,
  cellsPerEm: number,
): Promise<Mosaic | undefined> {
  const lineCells = Math.round(LINE_HEIGHT_EMS * cellsPerEm);
  const gapFor = (spacingEms: number): number =>
    Math.max(1, Math.round((LETTER_GAP_EMS + spacingEms) * cellsPerEm));
  const gap = gapFor(font.letterSpacingEms);
  // Letters never overlap here, so they need more room than negative spacing measures.
  const margin = 2 + gapFor(Math.abs(font.letterSpacingEms));
  const longest = Math.max(...lines.map(({ length }) => length));
  const columns = Math.ceil((widthEms + 1) * cellsPerEm) + margin * longest;
  const rows = (lines.length + 1) * lineCells;
  const [width, height] = [columns * OVERSAMPLING, rows * OVERSAMPLING];
  const pen = await createTextContext(font, cellsPerEm * OVERSAMPLING, lines.join(), width, height);
  pen.fillStyle = pen.strokeStyle = '#fff';
  pen.lineWidth = EMBOLDENING * OVERSAMPLING;
  pen.lineJoin = 'round';
  pen.textAlign = 'left';
  pen.textRendering = 'geometricPrecision';
  for (const [at, line] of lines.entries()) {
    writeLine(pen, line, columns / 2, Math.round((at + 1.2) * lineCells), gap);
    // A canvas only records drawing commands until it is read.
    pen.getImageData(0, 0, 1, 1);
    await yieldIfNeeded();
  }
  return mosaicOf(sample(pen.canvas, columns, rows), 128);
}

/** Spells a text in bricks. Thin strokes make a poor wall, so normal weight becomes bold where there is room. */
export async function spell(source: string, tagFont: CssFont): Promise<Mosaic> {
  const text = transformText(source, tagFont);
  const isDense = DENSE.test(text);
  const font = tagFont.weight === '400' && !isDense ? { ...tagFont, weight: '700' } : tagFont;
  const ruler = await createTextContext(font, MEASURING_SIZE, text);
  const lines = linesOf(ruler, text);
  const widthEms = widthOf(ruler, lines) / MEASURING_SIZE;
  const capitalEms = ruler.measureText('H').actualBoundingBoxAscent / MEASURING_SIZE || 1;
  const wanted = WANTED_COLUMNS / Math.max(widthEms, 2 * (lines.length - 0.3));
  const coarse = Math.min(MOST_CELLS_PER_EM, Math.max(LEAST_CELLS_PER_EM, wanted));
  const largest = Math.min(
    isDense ? DENSE_CELLS_PER_EM : coarse,
    MAX_COLUMNS / widthEms,
    Math.sqrt(MAX_CELLS / (widthEms * lines.length * LINE_HEIGHT_EMS)),
  );
  for (let size = largest; ; size *= 0.8) {
    // Capitals fill a whole number of rows.
    const hinted = Math.max(1, Math.round(size * capitalEms)) / capitalEms;
    await yieldIfNeeded();
    const mosaic = await rasterise(lines, font, widthEms, hinted);
    if (!mosaic) throw new Error('it has nothing to see in this font');
    const bricks = mosaic.pixels.filter((alpha, at) => at % 4 === 3 && alpha).length;
    if (bricks <= MAX_BRICKS) return { ...mosaic, text: source };
  }
}
