import type { Context2D } from '../../../bridge/context-2d.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { createTextContext, transformText, type CssFont } from '../../../content/font.js';
import type { Mosaic } from '../messages.js';
import { MAX_BRICKS, createMosaic, resample } from '../mosaic.js';
import { LINE_HEIGHT_EMS, breakLines, MEASURE_FONT_PIXELS, maxLineWidth } from './line-breaks.js';

/** Pixels per cell while the text is drawn. */
const OVERSAMPLING = 8;
const LETTER_GAP_EMS = 0.08;
/** The font size makes a line about this many cells wide, within the two bounds below. */
const TARGET_COLUMNS = 42;
const MIN_CELLS_PER_EM = 16;
const MAX_CELLS_PER_EM = 26;
/** These bound the canvas, whatever the font. A text fills at least an eighth of its cells. */
const MAX_COLUMNS = 512;
const MAX_CELLS = 8 * MAX_BRICKS;
/** Chinese characters and Korean syllables have up to twelve strokes to an em, with gaps between. */
const DENSE = /[\p{sc=Han}\p{sc=Hangul}]/u;
const DENSE_CELLS_PER_EM = 28;
/** Extra stroke width in cells. Without it, a serif's hairline would fall between two bricks. */
const EMBOLDENING = 0.3;
/**
 * In cells. Without it, a round letter that only just reaches a row or column leaves a single stray
 * brick there.
 */
const OVERSHOOT = 0.3;
/** Scripts whose letters do not join, and so can be drawn one by one: Latin, Greek and Cyrillic. */
const UNJOINED = /^[\u0020-\u052f\u2010-\u2027]*$/;

/** Stretches a run of text so that its ink fills whole cells: `columns` of them from `left` on. */
function drawRun(
  context: Context2D,
  text: string,
  left: number,
  columns: number,
  baseline: number,
): void {
  const ink = context.measureText(text);
  const [before, after] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight];
  const [ascent, descent] = [ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
  // Rounding down more often than up takes a round letter's overshoot away.
  const [above, below] = [ascent, descent].map((pixels) =>
    Math.round(pixels / OVERSAMPLING - 0.15),
  );
  const rows = Math.max(1, above + below);
  const stretch = (cells: number, pixels: number): number =>
    (cells + OVERSHOOT) / (pixels + context.lineWidth);
  context.setTransform(OVERSAMPLING, 0, 0, OVERSAMPLING, 0, 0);
  context.translate(left + columns / 2, baseline + below - rows / 2);
  context.scale(stretch(columns, before + after), stretch(rows, ascent + descent));
  context.strokeText(text, (before - after) / 2, (ascent - descent) / 2);
  context.fillText(text, (before - after) / 2, (ascent - descent) / 2);
}

/**
 * Aligns each letter to the grid, so that equal letters get equal bricks and neighbours do not
 * touch.
 */
function drawLine(
  context: Context2D,
  line: string,
  center: number,
  baseline: number,
  gap: number,
): void {
  const runs = (UNJOINED.test(line) ? (line.match(/.\p{M}*/gu) ?? []) : [line]).map((text) => {
    const { actualBoundingBoxLeft, actualBoundingBoxRight, width } = context.measureText(text);
    const inkColumns = Math.round(
      (actualBoundingBoxLeft + actualBoundingBoxRight + context.lineWidth) / OVERSAMPLING,
    );
    return {
      text,
      inkColumns,
      advance: text.trim() ? inkColumns + gap : Math.round(width / OVERSAMPLING),
    };
  });
  let left = Math.round(center - runs.reduce((sum, { advance }) => sum + advance, 0) / 2);
  for (const { text, inkColumns, advance } of runs) {
    drawRun(context, text, left, inkColumns, baseline);
    left += advance;
  }
}

async function rasterize(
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
  const context = await createTextContext(
    font,
    cellsPerEm * OVERSAMPLING,
    lines.join(),
    width,
    height,
  );
  context.fillStyle = context.strokeStyle = '#fff';
  context.lineWidth = EMBOLDENING * OVERSAMPLING;
  context.lineJoin = 'round';
  context.textAlign = 'left';
  context.textRendering = 'geometricPrecision';
  for (const [index, line] of lines.entries()) {
    drawLine(context, line, columns / 2, Math.round((index + 1.2) * lineCells), gap);
    // A canvas only records drawing commands until it is read.
    context.getImageData(0, 0, 1, 1);
    await yieldIfNeeded();
  }
  return createMosaic(resample(context.canvas, columns, rows), 128);
}

/**
 * Converts text to bricks. Thin strokes give too few bricks, so normal weight becomes bold, except
 * in dense scripts.
 */
export async function textToMosaic(source: string, tagFont: CssFont): Promise<Mosaic> {
  const text = transformText(source, tagFont);
  const isDense = DENSE.test(text);
  const font = tagFont.weight === '400' && !isDense ? { ...tagFont, weight: '700' } : tagFont;
  const measuringContext = await createTextContext(font, MEASURE_FONT_PIXELS, text);
  const lines = breakLines(measuringContext, text);
  const widthEms = maxLineWidth(measuringContext, lines) / MEASURE_FONT_PIXELS;
  const capitalEms =
    measuringContext.measureText('H').actualBoundingBoxAscent / MEASURE_FONT_PIXELS || 1;
  const wanted = TARGET_COLUMNS / Math.max(widthEms, 2 * (lines.length - 0.3));
  const coarse = Math.min(MAX_CELLS_PER_EM, Math.max(MIN_CELLS_PER_EM, wanted));
  const largest = Math.min(
    isDense ? DENSE_CELLS_PER_EM : coarse,
    MAX_COLUMNS / widthEms,
    Math.sqrt(MAX_CELLS / (widthEms * lines.length * LINE_HEIGHT_EMS)),
  );
  for (let size = largest; ; size *= 0.8) {
    // Capitals fill a whole number of rows.
    const hinted = Math.max(1, Math.round(size * capitalEms)) / capitalEms;
    await yieldIfNeeded();
    const mosaic = await rasterize(lines, font, widthEms, hinted);
    if (!mosaic) throw new Error('it has nothing to see in this font');
    const bricks = mosaic.pixels.filter((alpha, index) => index % 4 === 3 && alpha).length;
    if (bricks <= MAX_BRICKS) return { ...mosaic, text: source };
  }
}
