import type { Bounds } from '../../../geometry/bounds.js';
import type { Letter } from '../messages.js';
import type { Point } from './polygon.js';

/** A box to lay out in lines, like a letter. All items share one unit of length. */
export interface LayoutItem extends Partial<
  Pick<Letter, 'breakBefore' | 'spaceBefore' | 'visualOrder'>
> {
  /** Its box, relative to its own origin. */
  frame: Bounds;
}

interface Line {
  items: LayoutItem[];
  width: number;
}

export interface LineLayout {
  /** Each item's origin, from the centre of the block. */
  origins: Point[];
  width: number;
  height: number;
}

const widthOf = ({ frame }: LayoutItem): number => frame.right - frame.left;

function breakLines(items: readonly LayoutItem[], maxWidth: number): Line[] {
  const lines: Line[] = [];
  items.forEach((item, i) => {
    let line = lines.at(-1);
    const { breakBefore, spaceBefore = 0 } = item;
    const canBreak = breakBefore !== 'forbidden';
    let word = widthOf(item);
    if (canBreak) {
      for (let next = i + 1; items[next]?.breakBefore === 'forbidden'; next++)
        word += widthOf(items[next]);
    }
    if (
      !line ||
      breakBefore === 'forced' ||
      (canBreak && line.width + spaceBefore + word > maxWidth)
    ) {
      lines.push((line = { items: [], width: 0 }));
    } else {
      line.width += spaceBefore;
    }
    line.items.push(item);
    line.width += widthOf(item);
  });
  return lines;
}

/** Each item's left edge, from that of the line, with items and spaces in visual order. */
function leftEdges({ items }: Line): number[] {
  const runs = items.flatMap((item, i) => [
    { rank: item.visualOrder?.space ?? i, width: i && (item.spaceBefore ?? 0), left: 0 },
    { rank: item.visualOrder?.letter ?? i, width: widthOf(item), left: 0 },
  ]);
  let x = 0;
  for (const run of [...runs].sort((first, second) => first.rank - second.rank)) {
    run.left = x;
    x += run.width;
  }
  return items.map((_, i) => runs[2 * i + 1].left);
}

/** Lays items out in centred lines that are no wider than `maxWidth`, unless one word is. */
export function layOutLines(items: readonly LayoutItem[], maxWidth: number): LineLayout {
  const origins: Point[] = [];
  let [width, height] = [0, 0];
  for (const line of breakLines(items, maxWidth)) {
    const baseline = height - Math.min(...line.items.map(({ frame }) => frame.top));
    leftEdges(line).forEach((left, i) => {
      origins.push([left - line.width / 2 - line.items[i].frame.left, baseline]);
    });
    width = Math.max(width, line.width);
    height = baseline + Math.max(...line.items.map(({ frame }) => frame.bottom));
  }
  for (const origin of origins) origin[1] -= height / 2;
  return { origins, width, height };
}

/** The largest scale, in CSS px per unit, at which the items fit a box. */
export function largestScale(items: readonly LayoutItem[], width: number, height: number): number {
  const scaleFor = (layout: LineLayout): number =>
    Math.min(width / layout.width, height / layout.height);
  // Narrower lines make a taller block, so the best width is where the two limits meet.
  const oneLine = layOutLines(items, Infinity);
  let best = scaleFor(oneLine);
  for (let [narrow, wide, round] = [0, oneLine.width, 0]; round < 12 && items.length > 1; round++) {
    const maxWidth = (narrow + wide) / 2;
    const layout = layOutLines(items, maxWidth);
    best = Math.max(best, scaleFor(layout));
    if (width / layout.width < height / layout.height) wide = maxWidth;
    else narrow = maxWidth;
  }
  return best;
}
