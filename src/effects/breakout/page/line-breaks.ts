import type { Context2D } from '../../../bridge/context-2d.js';
import { splitGraphemes } from '../../../content/font.js';

/** The font size, in px, of the pen that lines are measured with. */
export const MEASURING_SIZE = 100;
export const LINE_HEIGHT_EMS = 1.12;
/** The width over the height of the space that the bricks have. */
const BEST_SHAPE = 2.4;
const MOST_LINES = 8;
/** A longer word may break between any two letters, or its bricks would be too small to see. */
const MAX_WORD_EMS = 24;

function wrap(pen: Context2D, pieces: string[], width: number): string[] {
  const lines = [''];
  for (const piece of pieces) {
    const line = lines[lines.length - 1];
    if (line && pen.measureText((line + piece).trimEnd()).width > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}

export function widthOf(pen: Context2D, lines: string[]): number {
  return Math.max(1, ...lines.map((line) => pen.measureText(line).width));
}

/** Keeps the author's line breaks. Without any, it breaks where the letters come out largest. */
export function linesOf(pen: Context2D, text: string): string[] {
  const typed = text.trim().split(/\s*\n\s*/);
  if (typed.length > 1) return typed;
  const pieces = typed[0]
    .replace(/\s+/g, ' ')
    .split(/(?<=[ \p{sc=Han}\p{sc=Hira}\p{sc=Kana}])(?=[\p{L}\p{N}\p{S}])/u)
    .flatMap((word) =>
      widthOf(pen, [word]) > MAX_WORD_EMS * MEASURING_SIZE ? splitGraphemes(word) : word,
    );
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
