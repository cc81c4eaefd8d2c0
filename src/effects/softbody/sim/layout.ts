import type { Bounds } from '../../../geometry/bounds.js';
import type { Letter } from '../messages.js';
import type { Point } from './plane.js';

/** Something to set in lines, as type is. All slots share one unit of length. */
export interface Slot extends Partial<Pick<Letter, 'breakBefore' | 'spaceBefore' | 'visualOrder'>> {
  /** The room that it takes, around its own origin. */
  frame: Bounds;
}

interface Line {
  slots: Slot[];
  width: number;
}

export interface Setting {
  /** Each slot's origin, from the middle of the block. */
  origins: Point[];
  width: number;
  height: number;
}

const widthOf = ({ frame }: Slot): number => frame.right - frame.left;

function breakLines(slots: readonly Slot[], room: number): Line[] {
  const lines: Line[] = [];
  slots.forEach((slot, at) => {
    let line = lines.at(-1);
    const { breakBefore, spaceBefore = 0 } = slot;
    const canBreak = breakBefore !== 'forbidden';
    let word = widthOf(slot);
    if (canBreak) {
      for (let next = at + 1; slots[next]?.breakBefore === 'forbidden'; next++)
        word += widthOf(slots[next]);
    }
    if (!line || breakBefore === 'forced' || (canBreak && line.width + spaceBefore + word > room)) {
      lines.push((line = { slots: [], width: 0 }));
    } else {
      line.width += spaceBefore;
    }
    line.slots.push(slot);
    line.width += widthOf(slot);
  });
  return lines;
}

/** The x of each slot's left edge, from that of the line, with slots and spaces in visual order. */
function leftEdges({ slots }: Line): number[] {
  const items = slots.flatMap((slot, at) => [
    { rank: slot.visualOrder?.space ?? at, width: at && (slot.spaceBefore ?? 0), left: 0 },
    { rank: slot.visualOrder?.letter ?? at, width: widthOf(slot), left: 0 },
  ]);
  let x = 0;
  for (const item of [...items].sort((first, second) => first.rank - second.rank)) {
    item.left = x;
    x += item.width;
  }
  return slots.map((_, at) => items[2 * at + 1].left);
}

/** Sets slots in centred lines that are no wider than `room`, unless a word is. */
export function setInLines(slots: readonly Slot[], room: number): Setting {
  const origins: Point[] = [];
  let [width, height] = [0, 0];
  for (const line of breakLines(slots, room)) {
    const baseline = height - Math.min(...line.slots.map(({ frame }) => frame.top));
    leftEdges(line).forEach((left, at) => {
      origins.push([left - line.width / 2 - line.slots[at].frame.left, baseline]);
    });
    width = Math.max(width, line.width);
    height = baseline + Math.max(...line.slots.map(({ frame }) => frame.bottom));
  }
  for (const origin of origins) origin[1] -= height / 2;
  return { origins, width, height };
}

/** The most CSS px for one unit at which the slots fit a box. */
export function largestScale(slots: readonly Slot[], width: number, height: number): number {
  const scaleFor = (setting: Setting): number =>
    Math.min(width / setting.width, height / setting.height);
  // Narrower lines make a taller block, so the best width is where the two limits meet.
  const oneLine = setInLines(slots, Infinity);
  let best = scaleFor(oneLine);
  for (let [narrow, wide, round] = [0, oneLine.width, 0]; round < 12 && slots.length > 1; round++) {
    const room = (narrow + wide) / 2;
    const setting = setInLines(slots, room);
    best = Math.max(best, scaleFor(setting));
    if (width / setting.width < height / setting.height) wide = room;
    else narrow = room;
  }
  return best;
}
