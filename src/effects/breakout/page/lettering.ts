import { graphemesOf, textPen, type CssFont } from '../../../content/font.js';
import type { Mosaic } from '../messages.js';
import { MAX_CELLS, mosaicOf, sample } from './mosaic.js';

type Pen = OffscreenCanvasRenderingContext2D;

/** Pixels to a cell's side while the text is drawn. */
const OVERSAMPLING = 4;
const MEASURING_SIZE = 100;
const LINE_HEIGHT_EMS = 1.12;
/** The width over the height of the space that the bricks have. */
const BEST_SHAPE = 2;
const MOST_LINES = 8;
/** An em is as many cells as make a line this wide, but never too few to read. */
const WANTED_COLUMNS = 46;
const LEAST_CELLS_PER_EM = 12;
const MOST_CELLS_PER_EM = 26;
/** In cells. A serif's hairline would otherwise fall between two bricks. */
const EMBOLDENING = 0.3;
/** Letters that keep their shape when they are set one by one: Latin, Greek and Cyrillic. */
const UNJOINED = /^[ -ԯ]*$/;

function wrap(pen: Pen, pieces: string[], width: number): string[] {
  const lines = [''];
  for (const piece of pieces) {
    const line = lines[lines.length - 1];
    if (line && pen.measureText((line + piece).trimEnd()).width > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}

function widthOf(pen: Pen, lines: string[]): number {
  return Math.max(1, ...lines.map((line) => pen.measureText(line).width));
}

/** Keeps the author's line breaks. Without any, it breaks where the letters come out largest. */
function linesOf(pen: Pen, text: string): string[] {
  const typed = text.trim().split(/\s*\n\s*/);
  if (typed.length > 1) return typed;
  const pieces = typed[0]
    .replace(/\s+/g, ' ')
    .split(/(?<=[ \p{sc=Han}\p{sc=Hira}\p{sc=Kana}])(?=[\p{L}\p{N}\p{S}])/u);
  const whole = widthOf(pen, typed);
  const extent = (lines: string[]): number =>
    Math.max(
      widthOf(pen, lines),
      BEST_SHAPE * (lines.length * LINE_HEIGHT_EMS - 0.3) * MEASURING_SIZE,
    );
  return Array.from({ length: 2 * MOST_LINES - 1 }, (_, at) =>
    wrap(pen, pieces, whole / (1 + at / 2)),
  ).reduce((best, lines) => (extent(lines) < extent(best) ? lines : best));
}

function write(pen: Pen, text: string, x: number, y: number): void {
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Starts each letter on a cell's edge, so that twins come out alike and neighbours stay apart. */
function writeLine(pen: Pen, line: string, middle: number, baseline: number): void {
  const cells = (pixels: number): number => OVERSAMPLING * Math.round(pixels / OVERSAMPLING);
  const runs = (UNJOINED.test(line) ? graphemesOf(line) : [line]).map((text) => {
    const {
      actualBoundingBoxLeft: left,
      actualBoundingBoxRight: right,
      width,
    } = pen.measureText(text);
    const inked = cells(left + right + pen.lineWidth);
    const advance = Math.max(inked + OVERSAMPLING, cells(width));
    // The ink is centred in its cells, which keeps a symmetric letter symmetric.
    return { text, advance, inset: cells((advance - inked - 1) / 2) + (inked + left - right) / 2 };
  });
  let x = cells(middle - runs.reduce((sum, { advance }) => sum + advance, 0) / 2);
  for (const { text, advance, inset } of runs) {
    write(pen, text, x + inset, baseline);
    x += advance;
  }
}

async function rasterise(
  lines: string[],
  font: CssFont,
  widthEms: number,
  cellsPerEm: number,
): Promise<Mosaic | undefined> {
  const lineCells = Math.round(LINE_HEIGHT_EMS * cellsPerEm);
  const longest = Math.max(...lines.map(({ length }) => length));
  const columns = Math.ceil((widthEms + 1) * cellsPerEm) + 2 * longest;
  const rows = (lines.length + 1) * lineCells;
  const [width, height] = [columns * OVERSAMPLING, rows * OVERSAMPLING];
  const pen = await textPen(font, cellsPerEm * OVERSAMPLING, lines.join(), width, height);
  pen.fillStyle = pen.strokeStyle = '#fff';
  pen.lineWidth = EMBOLDENING * OVERSAMPLING;
  pen.lineJoin = 'round';
  pen.textAlign = 'left';
  lines.forEach((line, at) =>
    writeLine(pen, line, width / 2, Math.round((at + 1.2) * lineCells) * OVERSAMPLING),
  );
  return mosaicOf(sample(pen.canvas, [0, 0, width, height], columns, rows), 128);
}

/** Spells a text in bricks. Normal weight becomes bold, since thin strokes make a poor wall. */
export async function spell(text: string, tagFont: CssFont): Promise<Mosaic> {
  const font = tagFont.weight === '400' ? { ...tagFont, weight: '700' } : tagFont;
  const ruler = await textPen(font, MEASURING_SIZE, text);
  const lines = linesOf(ruler, text);
  const widthEms = widthOf(ruler, lines) / MEASURING_SIZE;
  const wanted = WANTED_COLUMNS / Math.max(widthEms, BEST_SHAPE * (lines.length - 0.3));
  for (
    let size = Math.min(MOST_CELLS_PER_EM, Math.max(LEAST_CELLS_PER_EM, wanted));
    ;
    size *= 0.8
  ) {
    const mosaic = await rasterise(lines, font, widthEms, size);
    if (!mosaic) throw new Error('it has nothing to see in this font');
    const bricks = mosaic.pixels.filter((alpha, at) => at % 4 === 3 && alpha).length;
    if (bricks <= MAX_CELLS) return { ...mosaic, text };
  }
}
