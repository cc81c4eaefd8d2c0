import { seededRandom } from '../../../geometry/random.js';
import type { Box, Cast, Choices, Member } from './cast.js';
import { largestScale, setInLines, type Slot } from './layout.js';
import { longestFall } from './physics.js';
import type { Point } from './plane.js';

/** The shares of the box that loose bodies take with `size="auto"`, which leave room to throw them. */
const AUTO_WIDTH = 0.86;
const AUTO_HEIGHT = 0.66;
const AUTO_SIDE = 0.5;
/** Around each of several loose bodies, in the slots' unit. */
const SPARE = 0.04;
/** Body sizes. Letters fall only a short way, so that they land as a word. */
const LETTER_FALL = 0.8;
/** Only one line can be read once it has landed, which is worth letters this much smaller. */
const ONE_LINE_SHARE = 0.4;
/** CSS px to the em. Smaller still is worth it, as long as the letters keep this size. */
const LEGIBLE_EM = 16;

/** Loose bodies need the room that they fill, and a little more; a letter keeps its baseline. */
function looseSlot(member: Member, spare: number): Slot {
  const { mould, side } = member;
  const [x, y] = member.middle;
  const across = (side * Math.max(mould.silhouette.width, mould.thickness)) / 2 + spare;
  const down = (side * Math.max(mould.silhouette.height, mould.thickness)) / 2 + spare;
  return {
    ...member,
    frame: { left: x - across, right: x + across, top: y - down, bottom: y + down },
  };
}

function withLetterSpacing(slot: Slot, spacing: number): Slot {
  const { left, right } = slot.frame;
  // A negative spacing must leave the slot some width.
  const half = Math.max(spacing, -0.9 * (right - left)) / 2;
  return { ...slot, frame: { ...slot.frame, left: left - half, right: right + half } };
}

function scaleFor(
  largest: Member,
  slots: Slot[],
  isText: boolean,
  { anchored, size }: Choices,
  box: Box,
): number {
  const { width, height } = box;
  const fill = anchored ? 1 : 0.97;
  const fitting = largestScale(slots, fill * width, fill * height);
  if (size !== 'auto') return Math.min(size / largest.side, fitting);
  if (anchored) return fitting;
  const { silhouette } = largest.mould;
  const meanSide = largest.side * Math.sqrt(silhouette.width * silhouette.height);
  const wrapped = largestScale(slots, AUTO_WIDTH * width, AUTO_HEIGHT * height);
  const unwrapped = Math.min(wrapped, (AUTO_WIDTH * width) / setInLines(slots, Infinity).width);
  return Math.min(
    isText && unwrapped > Math.min(ONE_LINE_SHARE * wrapped, LEGIBLE_EM) ? unwrapped : wrapped,
    (AUTO_SIDE * Math.min(width, height)) / meanSide,
  );
}

/** Where each body's hub starts or hangs, and the CSS px for one unit of the members' frames. */
export function homesOf(cast: Cast, choices: Choices, box: Box): { homes: Point[]; scale: number } {
  const { members, isText } = cast;
  const { anchored } = choices;
  const isHeap = !anchored && !isText && members.length > 1;
  const spare = members.length > 1 ? SPARE : 0;
  // Loose letters collide, so they cannot start closer than touching.
  const spacing = anchored ? cast.letterSpacing : Math.max(0, cast.letterSpacing);
  const slots = members.map((member) =>
    withLetterSpacing(anchored ? member : looseSlot(member, spare), spacing),
  );
  const largest = members.reduce((most, member) => (member.side > most.side ? member : most));
  const scale = scaleFor(largest, slots, isText, choices, box);
  const room = anchored || choices.size !== 'auto' ? box.width : AUTO_WIDTH * box.width;
  const { origins, width, height } = setInLines(slots, room / scale + 1e-6);

  const headroom = (box.height - scale * height) / 2;
  const size = scale * largest.side;
  const fall = isText
    ? LETTER_FALL * size
    : longestFall(members.length, size, box.width, box.height);
  const rise = anchored || !choices.gravity ? 0 : Math.min(0.7 * headroom, fall - headroom);
  // A heap spreads over the whole width, and each body stands somewhere in the room that this gives it.
  const spread = isHeap ? Math.max(1, (0.96 * box.width) / (scale * width)) : 1;
  const random = seededRandom(choices.seed + 1);
  const homes = members.map(({ mould, side, middle }, at): Point => {
    const { left, right } = slots[at].frame;
    const stray = (spread - 1) * (right - left) * (random() - 0.5);
    const x = spread * origins[at][0] + stray + middle[0] + side * mould.hub[0];
    // It fills from the bottom row up, so that bodies which come later fall on top of it.
    const y = (isHeap ? -1 : 1) * origins[at][1] + middle[1] + side * mould.hub[1];
    return [box.width / 2 + scale * x, box.height / 2 + scale * y - rise];
  });
  return { homes, scale };
}
