import { seededRandom } from '../../../geometry/random.js';
import type { Box, BodySet, SoftbodySettings, BodySpec } from './body-spec.js';
import { largestScale, layOutLines, type LayoutItem } from './line-layout.js';
import { maxFallHeight } from './physics-config.js';
import type { Point } from './polygon.js';

/** The fractions of the box that loose bodies take with `size="auto"`, which leave room to throw them. */
const AUTO_WIDTH = 0.86;
const AUTO_HEIGHT = 0.66;
const AUTO_SIDE = 0.5;
/** The margin around each of several loose bodies, in layout units. */
const LOOSE_MARGIN = 0.04;
/** In body sizes. Letters fall only a short way, so that they land as a word. */
const LETTER_FALL = 0.8;
/** Loose text is readable only on one line, so it may shrink to this fraction to avoid wrapping. */
const ONE_LINE_SHARE = 0.4;
/** CSS px per em. It may shrink further, down to this font size. */
const LEGIBLE_EM = 16;

/** A loose body's layout box is its silhouette plus a margin. A letter keeps its baseline. */
function looseItem(spec: BodySpec, spare: number): LayoutItem {
  const { restShape, side } = spec;
  const [x, y] = spec.center;
  const across = (side * Math.max(restShape.silhouette.width, restShape.thickness)) / 2 + spare;
  const down = (side * Math.max(restShape.silhouette.height, restShape.thickness)) / 2 + spare;
  return {
    ...spec,
    frame: { left: x - across, right: x + across, top: y - down, bottom: y + down },
  };
}

function withLetterSpacing(item: LayoutItem, spacing: number): LayoutItem {
  const { left, right } = item.frame;
  // A negative spacing must leave the item some width.
  const half = Math.max(spacing, -0.9 * (right - left)) / 2;
  return { ...item, frame: { ...item.frame, left: left - half, right: right + half } };
}

function scaleFor(
  largest: BodySpec,
  items: LayoutItem[],
  isText: boolean,
  { anchored, size }: SoftbodySettings,
  box: Box,
): number {
  const { width, height } = box;
  const fill = anchored ? 1 : 0.97;
  const fitting = largestScale(items, fill * width, fill * height);
  if (size !== 'auto') return Math.min(size / largest.side, fitting);
  if (anchored) return fitting;
  const { silhouette } = largest.restShape;
  const meanSide = largest.side * Math.sqrt(silhouette.width * silhouette.height);
  const wrapped = largestScale(items, AUTO_WIDTH * width, AUTO_HEIGHT * height);
  const unwrapped = Math.min(wrapped, (AUTO_WIDTH * width) / layOutLines(items, Infinity).width);
  return Math.min(
    isText && unwrapped > Math.min(ONE_LINE_SHARE * wrapped, LEGIBLE_EM) ? unwrapped : wrapped,
    (AUTO_SIDE * Math.min(width, height)) / meanSide,
  );
}

/** Each hub's start or anchor position, and the CSS px for one unit of the specs' frames. */
export function computeHomePositions(
  bodySet: BodySet,
  settings: SoftbodySettings,
  box: Box,
): { homes: Point[]; scale: number } {
  const { specs, isText } = bodySet;
  const { anchored } = settings;
  const isPile = !anchored && !isText && specs.length > 1;
  const spare = specs.length > 1 ? LOOSE_MARGIN : 0;
  // Loose letters collide, so they cannot start closer than touching.
  const spacing = anchored ? bodySet.letterSpacing : Math.max(0, bodySet.letterSpacing);
  const items = specs.map((spec) =>
    withLetterSpacing(anchored ? spec : looseItem(spec, spare), spacing),
  );
  const largest = specs.reduce((most, spec) => (spec.side > most.side ? spec : most));
  const scale = scaleFor(largest, items, isText, settings, box);
  const room = anchored || settings.size !== 'auto' ? box.width : AUTO_WIDTH * box.width;
  const { origins, width, height } = layOutLines(items, room / scale + 1e-6);

  const headroom = (box.height - scale * height) / 2;
  const size = scale * largest.side;
  const fall = isText
    ? LETTER_FALL * size
    : maxFallHeight(specs.length, size, box.width, box.height);
  const rise = anchored || !settings.gravity ? 0 : Math.min(0.7 * headroom, fall - headroom);
  // A pile spreads over the whole width, with each body at a random x within its part.
  const spread = isPile ? Math.max(1, (0.96 * box.width) / (scale * width)) : 1;
  const random = seededRandom(settings.seed + 1);
  const homes = specs.map(({ restShape, side, center }, i): Point => {
    const { left, right } = items[i].frame;
    const stray = (spread - 1) * (right - left) * (random() - 0.5);
    const x = spread * origins[i][0] + stray + center[0] + side * restShape.hub[0];
    // It fills from the bottom row up, so that bodies which come later fall on top of it.
    const y = (isPile ? -1 : 1) * origins[i][1] + center[1] + side * restShape.hub[1];
    return [box.width / 2 + scale * x, box.height / 2 + scale * y - rise];
  });
  return { homes, scale };
}
