import type { Context2D } from '../../../bridge/context-2d.js';
import { splitGraphemes } from '../../../content/font.js';

/** The font size at which lines are measured. */
export const MEASURE_FONT_PIXELS = 100;
export const LINE_HEIGHT_EMS = 1.12;
/** Width over height of the area that the bricks can fill. */
const TARGET_ASPECT_RATIO = 2.4;
const MAX_LINES = 8;
/** A longer word may break between any two letters, or its bricks would be too small to see. */
const MAX_WORD_EMS = 24;

function wrap(context: Context2D, pieces: string[], width: number): string[] {
  const lines = [''];
  for (const piece of pieces) {
    const line = lines[lines.length - 1];
    if (line && context.measureText((line + piece).trimEnd()).width > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}

export function maxLineWidth(context: Context2D, lines: string[]): number {
  return Math.max(1, ...lines.map((line) => context.measureText(line).width));
}

/** Keeps the author's line breaks. Without any, it breaks where the letters come out largest. */
export function breakLines(context: Context2D, text: string): string[] {
  const typed = text.trim().split(/\s*\n\s*/);
  if (typed.length > 1) return typed;
  const pieces = typed[0]
    .replace(/\s+/g, ' ')
    .split(/(?<=[ \p{sc=Han}\p{sc=Hira}\p{sc=Kana}])(?=[\p{L}\p{N}\p{S}])/u)
    .flatMap((word) =>
      maxLineWidth(context, [word]) > MAX_WORD_EMS * MEASURE_FONT_PIXELS
        ? splitGraphemes(word)
        : word,
    );
  const whole = maxLineWidth(context, typed);
  const extent = (lines: string[]): number =>
    Math.max(
      maxLineWidth(context, lines),
      TARGET_ASPECT_RATIO * (lines.length * LINE_HEIGHT_EMS - 0.3) * MEASURE_FONT_PIXELS,
    );
  return Array.from({ length: 2 * MAX_LINES - 1 }, (_, index) =>
    wrap(context, pieces, whole / (1 + index / 2)),
  ).reduce((best, lines) => (extent(lines) < extent(best) ? lines : best));
}
