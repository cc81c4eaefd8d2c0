import type { View } from '../../../../bridge/protocol.js';
import type { Bounds } from '../../../../geometry/bounds.js';
import { builtInName, type BuiltInName } from '../../built-in-paths.js';
import { DEFAULT_PATH } from '../../params.js';
import { createOutline, type Outline, type BuiltInPath } from './outline.js';
import { subpathsFromPoints, readSubpaths } from './subpath-builder.js';
import { runToCompletion, type Task } from '../time-slicing.js';

const SQUARE: Bounds = { left: 0, top: 0, right: 100, bottom: 100 };
/** A box that is narrower than this shows less of a shape, rather than squeezing its bends. */
const NARROWEST_ASPECT_RATIO = 1.4;
/** In a box that is wider than this the band is thick for its height, and needs room above and below. */
const BANNER_ASPECT_RATIO = 2;

/** A close-up of the default path, upside down, which leaves the top left free for a headline. */
export const DEFAULT_CLOSE_UP: BuiltInPath = {
  data: DEFAULT_PATH,
  crop: { left: 200, top: 385, right: 680, bottom: 165 },
  anchor: 0.72,
};

const BUILT_IN_PATHS: Record<BuiltInName, BuiltInPath> = {
  default: DEFAULT_CLOSE_UP,
  sweep: { data: 'M-25 85C15 105 40 82 58 54S95 5 125 10', crop: SQUARE },
  swell: { data: 'M-20 38C0 34 10 62 30 62S55 38 75 38 100 62 120 60', crop: SQUARE },
  loops: {
    data: 'M0 62C22 78 62 64 66 32 69 6 38 4 39 32 40 66 84 84 116 68 140 56 146 26 130 24 112 22 112 58 142 64 162 68 180 58 192 40',
  },
  ring: { data: 'M0-50A50 50 0 0 1 0 50 50 50 0 0 1 0-50Z' },
};

/** Reads `path`: points, path data, or the name of a built-in path. Throws with the reason. */
export function* readPathTask(path: string | ArrayLike<number>): Task<Outline> {
  // Points may change on every frame and the longest list is quick to read, so it is never sliced.
  if (typeof path !== 'string') return runToCompletion(createOutline(subpathsFromPoints(path)));
  const name = builtInName(path);
  const source = name && BUILT_IN_PATHS[name];
  return { ...(yield* createOutline(yield* readSubpaths(source?.data ?? path.trim()))), source };
}

export function readPath(path: string | ArrayLike<number>): Outline {
  return runToCompletion(readPathTask(path));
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
