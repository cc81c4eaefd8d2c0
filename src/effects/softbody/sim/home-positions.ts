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
const LETTER_FALL = 1.3;
/** Of the space below centred text: how far the floor is raised. */
const TEXT_FLOOR_LIFT = 0.86;
/** How much of their box loose elements may fill. */
const MAX_FILL = 0.6;
/** In CSS px: the margin around each slotted element. */
const ELEMENT_MARGIN = 3;

/** The room that bodies need, in CSS px, before they shrink for obstacles. */
export interface Footprint {
  area: number;
  widest: number;
  tallest: number;
}

export interface Home {
  /** The hub's start position, or its anchor. */
  point: Point;
  /** For text: how far its lowest point and its baseline lie above the lowest point of all. */
  restHeight: number;
  baselineHeight: number;
}

/** A loose body's layout box is its silhouette plus a margin. */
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

function layoutItems(
  { specs, isText, letterSpacing }: BodySet,
  settings: SoftbodySettings,
): LayoutItem[] {
  const { anchored, gravity } = settings;
  // Letters that float collide, so they cannot start closer than touching.
  const keepsFrames = anchored || (isText && gravity > 0);
  const spacing = keepsFrames ? letterSpacing : Math.max(0, letterSpacing);
  return specs.map((spec) => {
    if (spec.isElement) return looseItem(spec, specs.length > 1 ? ELEMENT_MARGIN : 0);
    const spare = specs.length > 1 ? LOOSE_MARGIN * (isText ? 1 : spec.side) : 0;
    return withLetterSpacing(keepsFrames ? spec : looseItem(spec, spare), spacing);
  });
}

const largestOf = (specs: BodySpec[]): BodySpec =>
  specs.reduce((most, spec) => (spec.side > most.side ? spec : most));

function scaleFor(bodySet: BodySet, settings: SoftbodySettings, { width, height }: Box): number {
  const { anchored, size } = settings;
  const items = layoutItems(bodySet, settings);
  const largest = largestOf(bodySet.specs);
  const fill = anchored ? 1 : 0.97;
  const fitting = largestScale(items, fill * width, fill * height);
  if (bodySet.specs.some(({ isElement }) => isElement)) return Math.min(1, fitting);
  if (size !== 'auto') return Math.min(size / largest.side, fitting);
  if (anchored) return fitting;
  const { silhouette } = largest.restShape;
  const meanSide = largest.side * Math.sqrt(silhouette.width * silhouette.height);
  return Math.min(
    largestScale(items, AUTO_WIDTH * width, AUTO_HEIGHT * height),
    (AUTO_SIDE * Math.min(width, height)) / meanSide,
  );
}

/** Among slotted elements, whose unit is the CSS px, an image gets the size that it would have among images. */
export function inOneUnit(bodySet: BodySet, settings: SoftbodySettings, box: Box): BodySet {
  const { specs } = bodySet;
  const image = specs.find(({ isElement }) => !isElement);
  if (!image || !specs.some(({ isElement }) => isElement)) return bodySet;
  const asImages = specs.map((spec) => (spec.isElement ? image : spec));
  const side = scaleFor({ ...bodySet, specs: asImages }, settings, box);
  const sized = specs.map((spec) =>
    spec.isElement
      ? spec
      : { ...spec, side, frame: looseItem({ ...spec, side }, ELEMENT_MARGIN).frame },
  );
  return { ...bodySet, specs: sized };
}

/** Each body's home, the CSS px for one unit of the specs' frames, and how far the floor under text is raised. */
export function computeHomes(
  bodySet: BodySet,
  settings: SoftbodySettings,
  box: Box,
  obstacles?: { shrinkFactor(box: Box, footprint: Footprint): number },
): { homes: Home[]; scale: number; footprint: Footprint; floorLift: number } {
  const { specs, isText } = bodySet;
  const { anchored } = settings;
  const isPile = !anchored && !isText && specs.length > 1;
  const hasElements = specs.some(({ isElement }) => isElement);
  const items = layoutItems(bodySet, settings);
  const widths = items.map(({ frame }) => frame.right - frame.left);
  const heights = items.map(({ frame }) => frame.bottom - frame.top);
  const area = widths.reduce((sum, width, i) => sum + width * heights[i], 0);
  const fitting = Math.min(
    scaleFor(bodySet, settings, box),
    hasElements && isPile ? Math.sqrt((MAX_FILL * box.width * box.height) / area) : Infinity,
  );
  const footprint = {
    area: fitting * fitting * area,
    widest: fitting * Math.max(...widths),
    tallest: fitting * Math.max(...heights),
  };
  const scale = fitting * (obstacles?.shrinkFactor(box, footprint) ?? 1);
  const fillsWidth = anchored || hasElements || settings.size !== 'auto';
  const room = fillsWidth ? box.width : AUTO_WIDTH * box.width;
  const { origins, width, height } = layOutLines(items, room / scale + 1e-6);

  const headroom = (box.height - scale * height) / 2;
  const size = scale * (hasElements ? Math.sqrt(area / specs.length) : largestOf(specs).side);
  const fall = isText
    ? LETTER_FALL * Math.min(size, scale)
    : maxFallHeight(specs.length, size, box.width, box.height);
  const bottoms = specs.map(
    ({ restShape, side, center }, i) =>
      origins[i][1] + center[1] + (side * restShape.silhouette.height) / 2,
  );
  const lowest = Math.max(...bottoms);
  const inkHeight =
    lowest -
    Math.min(
      ...specs.map(({ restShape, side }, i) => bottoms[i] - side * restShape.silhouette.height),
    );
  // Text that has the box to itself comes to rest just below the middle.
  const leastLift = Math.min(0.6 * scale, 0.2 * box.height);
  const liftsFloor = isText && !obstacles && settings.shadow !== 0 && settings.gravity > 0;
  const floorLift = liftsFloor
    ? Math.max(leastLift, (TEXT_FLOOR_LIFT * (box.height - scale * inkHeight)) / 2)
    : leastLift;
  const drop = liftsFloor ? box.height / 2 - scale * lowest - floorLift : headroom;
  // Bodies start above any obstacle, to land on it.
  const highest = obstacles ? 0.98 * headroom : Math.min(0.7 * headroom, fall - drop);
  const rise = anchored || !settings.gravity ? 0 : highest;
  // A pile spreads over the whole width, with each body at a random x within its part.
  const spread = isPile ? Math.max(1, (0.96 * box.width) / (scale * width)) : 1;
  const random = seededRandom(settings.seed + 1);
  const homes = specs.map(({ restShape, side, center }, i): Home => {
    const { left, top, right, bottom } = items[i].frame;
    const stray = (spread - 1) * (right - left) * (random() - 0.5);
    const middleX = origins[i][0] + (left + right) / 2;
    const x = origins[i][0] + (spread - 1) * middleX + stray + center[0] + side * restShape.hub[0];
    // A pile fills from the bottom row up, so that bodies which come later fall on top of it.
    const originY = isPile ? -origins[i][1] - top - bottom : origins[i][1];
    const y = originY + center[1] + side * restShape.hub[1];
    return {
      point: [box.width / 2 + scale * x, box.height / 2 + scale * y - rise],
      restHeight: scale * (lowest - bottoms[i]),
      baselineHeight: scale * (lowest - origins[i][1]),
    };
  });
  return { homes, scale, footprint, floorLift };
}
