import type { Bounds } from '../../../../geometry/bounds.js';

/** Samples along each side. */
const GRID = 56;

/** CSS px from a point to the nearest obstacle, and 0 inside one. */
export function distanceToNearest(obstacles: readonly Bounds[], x: number, y: number): number {
  let least = Infinity;
  for (const { left, top, right, bottom } of obstacles) {
    const across = Math.max(left - x, x - right, 0);
    const down = Math.max(top - y, y - bottom, 0);
    least = Math.min(least, across * across + down * down);
  }
  return Math.sqrt(least);
}

/** An estimate of `distanceToNearest()` within `area` that is quick enough for a search. */
export class DistanceField {
  private readonly distances = new Float32Array(GRID * GRID);
  private readonly cellWidth: number;
  private readonly cellHeight: number;

  constructor(
    obstacles: readonly Bounds[],
    private readonly area: Bounds,
  ) {
    this.cellWidth = (area.right - area.left) / (GRID - 1);
    this.cellHeight = (area.bottom - area.top) / (GRID - 1);
    for (let at = 0; at < GRID * GRID; at++) {
      const x = area.left + (at % GRID) * this.cellWidth;
      const y = area.top + Math.floor(at / GRID) * this.cellHeight;
      this.distances[at] = distanceToNearest(obstacles, x, y);
    }
  }

  /** CSS px by which an estimate near a corner may be too large. */
  get error(): number {
    return Math.max(this.cellWidth, this.cellHeight) / 8;
  }

  at(x: number, y: number): number {
    const { distances, area } = this;
    const column = Math.min(GRID - 1.001, Math.max(0, (x - area.left) / this.cellWidth));
    const row = Math.min(GRID - 1.001, Math.max(0, (y - area.top) / this.cellHeight));
    const across = column % 1;
    const at = Math.floor(row) * GRID + Math.floor(column);
    const above = distances[at] + (distances[at + 1] - distances[at]) * across;
    const below = distances[at + GRID] + (distances[at + GRID + 1] - distances[at + GRID]) * across;
    return above + (below - above) * (row % 1);
  }
}
