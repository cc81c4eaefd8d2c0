import type { View } from '../../../../bridge/protocol.js';
import type { Bounds } from '../../../../geometry/bounds.js';
import type { BuiltInName } from '../../built-in-paths.js';
import { runToCompletion } from '../time-slicing.js';
import { createOutline, type BuiltInPath, type Outline } from './outline.js';

const SQUARE: Bounds = { left: 0, top: 0, right: 100, bottom: 100 };
/** A box that is narrower than this shows less of a shape, rather than squeezing its bends. */
const NARROWEST_ASPECT_RATIO = 1.4;
/** In a box that is wider than this the band is thick for its height, and needs room above and below. */
const BANNER_ASPECT_RATIO = 2;

/** A close-up of the default path, upside down, which leaves the top left free for a headline. */
export const DEFAULT_CLOSE_UP: BuiltInPath = {
  points: [0, 500, 50, 100, 600, 100, 700, 500],
  crop: { left: 200, top: 385, right: 680, bottom: 165 },
  anchor: 0.72,
};

/** The length of a Bézier handle on a quarter of a circle with a radius of 50. */
const HANDLE = 50 * (4 / 3) * Math.tan(Math.PI / 8);

// These are points and not path data, so that a built-in path needs no parser.
// prettier-ignore
const BUILT_IN_PATHS: Record<BuiltInName, BuiltInPath> = {
  default: DEFAULT_CLOSE_UP,
  sweep: { crop: SQUARE, points: [
    -25, 85,
    15, 105, 40, 82, 58, 54,
    76, 26, 95, 5, 125, 10,
  ] },
  swell: { crop: SQUARE, points: [
    -20, 38,
    0, 34, 10, 62, 30, 62,
    50, 62, 55, 38, 75, 38,
    95, 38, 100, 62, 120, 60,
  ] },
  loops: { singleTwist: 5, points: [
    0, 62,
    22, 78, 62, 64, 66, 32,
    69, 6, 38, 4, 39, 32,
    40, 66, 84, 84, 116, 68,
    140, 56, 146, 26, 130, 24,
    112, 22, 112, 58, 142, 64,
    162, 68, 180, 58, 192, 40,
  ] },
  ring: { closed: true, points: [
    0, -50,
    HANDLE, -50, 50, -HANDLE, 50, 0,
    50, HANDLE, HANDLE, 50, 0, 50,
    -HANDLE, 50, -50, HANDLE, -50, 0,
    -50, -HANDLE, -HANDLE, -50, 0, -50,
  ] },
};

export function builtInOutline(name: BuiltInName): Outline {
  const source = BUILT_IN_PATHS[name];
  const { points, closed = false } = source;
  return { ...runToCompletion(createOutline([{ points, closed }])), source };
}

export function cropForView(
  { crop, anchor = 0.5 }: BuiltInPath,
  { width, height }: View,
): Bounds | undefined {
  if (!crop) return undefined;
  const cut = (crop.right - crop.left) * Math.max(0, 1 - width / height / NARROWEST_ASPECT_RATIO);
  const room =
    0.4 * (crop.bottom - crop.top) * Math.max(0, 1 - (BANNER_ASPECT_RATIO * height) / width);
  return {
    left: crop.left + cut * anchor,
    right: crop.right - cut * (1 - anchor),
    top: crop.top - room,
    bottom: crop.bottom + room,
  };
}
