import type { Bounds } from '../../../geometry/bounds.js';
import type { Letter } from '../messages.js';
import type { Point } from './plane.js';

/** Something to set in lines, as type is. All slots share one unit of length. */
export interface Slot {
  /** The room that it takes, around its own origin. */
  frame: Bounds;
  gap: Letter['gap'];
}

interface Line {
  slots: Slot[];
  starts: number[];
  width: number;
}

export interface Setting {
  /** Each slot's origin, from the middle of the block. */
  origins: Point[];
  width: number;
  height: number;
}

/** In the slots' unit, which for text is the em. */
const SPACE = 0.3;

const widthOf = ({ frame }: Slot): number => frame.right - frame.left;

function breakLines(slots: readonly Slot[], room: number): Line[] {
  const lines: Line[] = [];
  slots.forEach((slot, at) => {
    let line = lines.at(-1);
    const space = slot.gap === 'space' ? SPACE : 0;
    let word = widthOf(slot);
    if (slot.gap !== 'none') {
      for (let next = at + 1; slots[next]?.gap === 'none'; next++) word += widthOf(slots[next]);
    }
    if (!line || slot.gap === 'line' || (slot.gap !== 'none' && line.width + space + word > room)) {
      lines.push((line = { slots: [], starts: [], width: 0 }));
    } else {
      line.width += space;
    }
    line.slots.push(slot);
    line.starts.push(line.width);
    line.width += widthOf(slot);
  });
  return lines;
}

/** Sets slots in centred lines that are no wider than `room`, unless a word is. */
export function setInLines(slots: readonly Slot[], room: number, isRightToLeft = false): Setting {
  const origins: Point[] = [];
  let [width, height] = [0, 0];
  for (const line of breakLines(slots, room)) {
    const baseline = height - Math.min(...line.slots.map(({ frame }) => frame.top));
    line.slots.forEach(({ frame }, at) => {
      const start = line.starts[at] - line.width / 2;
      origins.push([isRightToLeft ? -start - frame.right : start - frame.left, baseline]);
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
