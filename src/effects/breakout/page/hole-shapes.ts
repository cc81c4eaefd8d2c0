import type { Bounds } from '../../../geometry/bounds.js';
import { seededRandom } from '../../../geometry/random.js';

/** A piece's side is this fraction of the shorter side of the tag's box, within limits in CSS px. */
const PIECE_FRACTION = 1 / 12;
const MIN_PIECE_PIXELS = 40;
const MAX_PIECE_PIXELS = 96;
/** An element that is lower or narrower than this stays whole. */
const MIN_SPLIT_PIXELS = 81;
/** How far the corner of a piece strays from the grid, as a fraction of a piece. */
const JITTER = 0.3;
/** As a fraction of a word's height. Italics and the edges of letters reach past its box. */
const WORD_OVERHANG = 0.07;

export interface Grid {
  columns: number;
  rows: number;
}

const point = (x: number, y: number): string => `${(100 * x).toFixed(3)}% ${(100 * y).toFixed(3)}%`;

/** How a solid element is split. One with its own `clip-path` is not, since holes would replace that. */
export function gridFor(element: Element, box: Bounds, tagBox: Bounds): Grid {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  if (Math.min(width, height) < MIN_SPLIT_PIXELS || getComputedStyle(element).clipPath !== 'none')
    return { columns: 1, rows: 1 };
  const fitting = PIECE_FRACTION * Math.min(tagBox.right, tagBox.bottom);
  const side = Math.min(MAX_PIECE_PIXELS, Math.max(MIN_PIECE_PIXELS, fitting));
  return { columns: Math.round(width / side), rows: Math.round(height / side) };
}

/** A piece has an uneven outline, which its neighbours share. At the edge it takes the shadow with it. */
export function pieceOutline({ columns, rows }: Grid, column: number, row: number): string[] {
  const corner = (x: number, y: number): string => {
    const random = seededRandom(1000 * y + x);
    const place = (index: number, count: number): number => {
      const stray = JITTER * (2 * random() - 1);
      return (index + (index === 0 ? -1 : index === count ? 1 : stray)) / count;
    };
    return point(place(x, columns), place(y, rows));
  };
  return [
    corner(column, row),
    corner(column + 1, row),
    corner(column + 1, row + 1),
    corner(column, row + 1),
  ];
}

/** A word's hole in its block. `lineHeight` is NaN where it is `normal`. */
export function wordOutline(word: Bounds, block: Bounds, lineHeight: number): string[] {
  const height = word.bottom - word.top;
  // Holes that overlapped would cancel out. The font's own space is mostly above the letters.
  const excess = Math.max(0, height - lineHeight) || 0;
  const across = (x: number): number => (x - block.left) / (block.right - block.left);
  const down = (y: number): number => (y - block.top) / (block.bottom - block.top);
  const overhang = WORD_OVERHANG * height;
  const [left, right] = [word.left - overhang, word.right + overhang].map(across);
  const [top, bottom] = [word.top + 0.75 * excess, word.bottom - 0.25 * excess].map(down);
  return [point(left, top), point(right, top), point(right, bottom), point(left, bottom)];
}
