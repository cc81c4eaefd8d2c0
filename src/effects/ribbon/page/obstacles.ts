import type { Bounds } from '../../../geometry/bounds.js';
import { extentOf } from '../../../geometry/extent.js';
import type { TrackedElement } from '../../../tracking/tracked-element.js';

/** The search for a route takes time in proportion to this. */
const MAX_OBSTACLES = 120;
/** An image that covers this share of the box is a backdrop or an overlay. */
const BACKDROP_COVERAGE = 0.9;

/** The boxes to keep clear of, in whole CSS px. Where there are many, neighbours are joined. */
export function obstaclesOf(
  elements: readonly TrackedElement[],
  { width, height }: { width: number; height: number },
  isSlotted: boolean,
): Bounds[] {
  const isBackdrop = ({ left, top, right, bottom }: Bounds): boolean =>
    (right - left) * (bottom - top) >= BACKDROP_COVERAGE * width * height;
  // A selector may name an empty element, to keep its place free.
  const boxes = elements
    .flatMap(({ parts, box }): readonly Bounds[] => (parts.length || isSlotted ? parts : [box]))
    .filter((box) => !(isSlotted && isBackdrop(box)));
  const groupSize = Math.ceil(boxes.length / MAX_OBSTACLES);
  const obstacles: Bounds[] = [];
  for (let at = 0; at < boxes.length; at += groupSize) {
    const { left, top, right, bottom } = extentOf(boxes.slice(at, at + groupSize));
    obstacles.push({
      left: Math.floor(left),
      top: Math.floor(top),
      right: Math.ceil(right),
      bottom: Math.ceil(bottom),
    });
  }
  return obstacles;
}
