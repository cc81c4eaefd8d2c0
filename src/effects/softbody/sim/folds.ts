import type { Body } from './body.js';
import type { Physics } from './physics.js';
import { bringInside } from './walls.js';

/** As multiples of the set stiffness. The first takes 1 Hz to 8 Hz. */
const FIRM = 64;
const FIRMEST = 4 ** 6;
/** The share of its area below which a body counts as folded flat. */
const FLAT = 0.3;

function isFolded({ positions: rim, hubAt, mould, size }: Body): boolean {
  const turn = (from: number, to: number, point: number): number =>
    (rim[to] - rim[from]) * (rim[point + 1] - rim[from + 1]) -
    (rim[to + 1] - rim[from + 1]) * (rim[point] - rim[from]);
  let area = 0;
  for (let to = 0, from = hubAt - 2; to < hubAt; from = to, to += 2) {
    area += turn(from, to, 0);
    for (let start = to + 2; start + 2 < hubAt; start += 2) {
      const straddles = turn(from, to, start) * turn(from, to, start + 2) < 0;
      if (straddles && turn(start, start + 2, from) * turn(start, start + 2, to) < 0) return true;
    }
  }
  return area / 2 < FLAT * mould.area * size * size;
}

/**
 * A thin or very soft body can come to lie folded under a weight. It is then made firmer, until it
 * is next picked up, and if that is not enough it is put back in shape. Returns whether it needs
 * more time to settle.
 */
export function mendIfFolded(body: Body, physics: Physics): boolean {
  if (!isFolded(body)) return false;
  body.firmness = Math.min(4 * body.firmness, FIRMEST);
  if (body.firmness > FIRM) {
    body.place(body.x, body.y, body.cos, body.sin);
    bringInside(body, physics);
  }
  return body.firmness < FIRMEST;
}
