import type { Bounds } from '../../../geometry/bounds.js';
import type { Point } from './polygon.js';

/** Places are tried on a grid of this many steps each way. */
const GRID_STEPS = 28;
/** A place above counts as this much nearer, since a body falls from there onto what is in its way. */
const UPWARD_BIAS = 0.5;

export function overlaps(first: Bounds, second: Bounds, gap = 0): boolean {
  return (
    first.left < second.right + gap &&
    second.left < first.right + gap &&
    first.top < second.bottom + gap &&
    second.top < first.bottom + gap
  );
}

/** The nearest place for a body's hub where its bounding box is inside the walls and meets nothing. */
export function findFreePlace(
  body: Bounds & { x: number; y: number },
  walls: Bounds,
  taken: readonly Bounds[],
  gap: number,
): Point | undefined {
  const { x, y, left, top, right, bottom } = body;
  const shifts = (least: number, most: number): number[] =>
    least > most
      ? [0]
      : [
          0,
          ...Array.from(
            { length: GRID_STEPS + 1 },
            (_, i) => least + ((most - least) * i) / GRID_STEPS,
          ),
        ];
  const columns = shifts(walls.left + gap - left, walls.right - gap - right);
  let best: Point | undefined;
  let least = Infinity;
  for (const down of shifts(walls.top + gap - top, walls.bottom - gap - bottom)) {
    const inRow = taken.filter(
      (other) =>
        other !== body && other.top < bottom + down + gap && top + down - gap < other.bottom,
    );
    for (const across of columns) {
      const cost = Math.hypot(across, down < 0 ? UPWARD_BIAS * down : down);
      const isInTheWay = (other: Bounds): boolean =>
        other.left < right + across + gap && left + across - gap < other.right;
      if (cost < least && !inRow.some(isInTheWay)) [best, least] = [[x + across, y + down], cost];
    }
  }
  return best;
}
