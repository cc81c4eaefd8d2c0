import type { Body } from './body.js';
import { mouldPointAt } from './grip.js';
import { HUB_MASS, type Physics } from './physics.js';
import type { Point } from './plane.js';

/*
 * A velocity of ω times a length moves a spring by about that length, so each of these deforms a
 * soft body and a firm one alike.
 */

/** Body sizes. */
const FINGER = 0.26;

/** CSS px from a point to a body's visible edge. Negative inside, and `Infinity` when far away. */
export function distanceToBody(body: Body, x: number, y: number, within: number): number {
  const { left, top, right, bottom, mould, size } = body;
  const outside = Math.max(left - x, x - right, top - y, y - bottom) - mould.bulge * size;
  if (outside > within) return Infinity;
  const [mouldX, mouldY] = mouldPointAt(body, x, y);
  const inField =
    size * mould.silhouette.distances.at(mouldX + mould.hub[0], mouldY + mould.hub[1]);
  return outside > 0 ? Math.max(inField, outside) : inField;
}

/** Drags the jelly around a point along by so many CSS px. Returns the mean speed that this adds. */
export function smear(
  body: Body,
  physics: Physics,
  x: number,
  y: number,
  right: number,
  down: number,
): Point {
  const { positions, velocities, size, hubAt } = body;
  let mean = 0;
  for (let at = 0; at <= hubAt; at += 2) {
    const square = (positions[at] - x) ** 2 + (positions[at + 1] - y) ** 2;
    const share = physics.angularFrequency * Math.exp(-square / (FINGER * size) ** 2 / 2);
    velocities[at] += share * right;
    velocities[at + 1] += share * down;
    mean += (share * (at < hubAt ? 1 / body.mould.points : HUB_MASS)) / (1 + HUB_MASS);
  }
  return [mean * right, mean * down];
}

/** Sets off the oval wobble: a squash by this share along a unit vector, and a bulge across it. */
export function squash(
  body: Body,
  physics: Physics,
  alongX: number,
  alongY: number,
  share: number,
): void {
  const { positions, velocities, hubAt } = body;
  const rate = share * physics.angularFrequency;
  const cos = alongX * alongX - alongY * alongY;
  const sin = 2 * alongX * alongY;
  for (let at = 0; at < hubAt; at += 2) {
    const offX = positions[at] - body.x;
    const offY = positions[at + 1] - body.y;
    velocities[at] -= rate * (cos * offX + sin * offY);
    velocities[at + 1] -= rate * (sin * offX - cos * offY);
  }
}

/** Dents a body from a point towards its centre, or from above if the point is the centre. */
export function poke(body: Body, physics: Physics, x: number, y: number): void {
  const inwardX = body.x - x;
  const inwardY = body.y - y + 0.03 * body.size;
  const length = Math.hypot(inwardX, inwardY) || 1;
  const depth = (0.07 * body.size) / length;
  squash(body, physics, inwardX / length, inwardY / length, 0.2);
  smear(body, physics, x, y, depth * inwardX, depth * inwardY);
  body.wince = 1;
}

/** Leaves a hanging body behind, its middle more than its ends, as the page moves by so many CSS px. */
export function sway(body: Body, physics: Physics, right: number, down: number): void {
  const { positions, velocities, size, hubAt } = body;
  const ease = (pixels: number): number =>
    physics.angularFrequency * size * 0.05 * Math.tanh(pixels / 70);
  const [speedX, speedY] = [ease(right), ease(down)];
  for (let at = 0; at <= hubAt; at += 2) {
    const offX = (positions[at] - body.x) / size;
    const offY = (positions[at + 1] - body.y) / size;
    velocities[at] += speedX * (1 - 4 * offY * offY) + 0.7 * speedY * (offY - offX);
    velocities[at + 1] += speedY * (1 - 4 * offX * offX + 0.7 * offY);
  }
}
