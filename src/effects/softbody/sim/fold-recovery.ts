import type { Body } from './body.js';
import type { PhysicsConfig } from './physics-config.js';
import { moveInsideWalls } from './wall-collisions.js';

/** Limits on `stiffnessScale`. The first raises 1 Hz to 8 Hz. */
const MAX_SCALE_BEFORE_RESET = 64;
const MAX_STIFFNESS_SCALE = 4 ** 6;
/** The fraction of its area below which a body counts as folded flat. */
const MIN_AREA_RATIO = 0.3;

function isFolded({ positions: rim, hubOffset, restShape, size }: Body): boolean {
  const turn = (from: number, to: number, point: number): number =>
    (rim[to] - rim[from]) * (rim[point + 1] - rim[from + 1]) -
    (rim[to + 1] - rim[from + 1]) * (rim[point] - rim[from]);
  let area = 0;
  for (let to = 0, from = hubOffset - 2; to < hubOffset; from = to, to += 2) {
    area += turn(from, to, 0);
    for (let start = to + 2; start + 2 < hubOffset; start += 2) {
      const straddles = turn(from, to, start) * turn(from, to, start + 2) < 0;
      if (straddles && turn(start, start + 2, from) * turn(start, start + 2, to) < 0) return true;
    }
  }
  return area / 2 < MIN_AREA_RATIO * restShape.area * size * size;
}

/**
 * A thin or very soft body can end up folded under a load. This stiffens it until it is next
 * grabbed, and resets its shape if that is not enough. Returns whether it needs
 * more time to settle.
 */
export function recoverIfFolded(body: Body, physics: PhysicsConfig): boolean {
  if (!isFolded(body)) return false;
  body.stiffnessScale = Math.min(4 * body.stiffnessScale, MAX_STIFFNESS_SCALE);
  if (body.stiffnessScale > MAX_SCALE_BEFORE_RESET) {
    body.place(body.x, body.y, body.cos, body.sin);
    moveInsideWalls(body, physics);
  }
  return body.stiffnessScale < MAX_STIFFNESS_SCALE;
}
