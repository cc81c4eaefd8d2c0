import type { Body } from './body.js';
import { toRestSpace } from './drag-joint.js';
import { HUB_MASS, type PhysicsConfig } from './physics-config.js';
import type { Point } from './polygon.js';

/*
 * A velocity of ω times a length moves a spring by about that length, so each of these deforms a
 * soft body and a firm one alike.
 */

/** In body sizes. */
const TOUCH_RADIUS = 0.26;

/** CSS px from a point to a body's visible edge. Negative inside, and `Infinity` when far away. */
export function distanceToBody(body: Body, x: number, y: number, within: number): number {
  const { left, top, right, bottom, restShape, size } = body;
  const outside = Math.max(left - x, x - right, top - y, y - bottom) - restShape.bulge * size;
  if (outside > within) return Infinity;
  const [restX, restY] = toRestSpace(body, x, y);
  const inField =
    size *
    restShape.silhouette.distances.sample(restX + restShape.hub[0], restY + restShape.hub[1]);
  return outside > 0 ? Math.max(inField, outside) : inField;
}

/** Pushes the particles near a point by about this many CSS px. Returns the mean velocity added. */
export function pushNear(
  body: Body,
  physics: PhysicsConfig,
  x: number,
  y: number,
  right: number,
  down: number,
): Point {
  const { positions, velocities, size, hubOffset } = body;
  let mean = 0;
  for (let i = 0; i <= hubOffset; i += 2) {
    const square = (positions[i] - x) ** 2 + (positions[i + 1] - y) ** 2;
    const fraction = physics.angularFrequency * Math.exp(-square / (TOUCH_RADIUS * size) ** 2 / 2);
    velocities[i] += fraction * right;
    velocities[i + 1] += fraction * down;
    mean += (fraction * (i < hubOffset ? 1 / body.restShape.points : HUB_MASS)) / (1 + HUB_MASS);
  }
  return [mean * right, mean * down];
}

/** Starts the elliptical vibration: a squash by this fraction along a unit vector, and a bulge across it. */
export function squash(
  body: Body,
  physics: PhysicsConfig,
  alongX: number,
  alongY: number,
  fraction: number,
): void {
  const { positions, velocities, hubOffset } = body;
  const rate = fraction * physics.angularFrequency;
  const cos = alongX * alongX - alongY * alongY;
  const sin = 2 * alongX * alongY;
  for (let i = 0; i < hubOffset; i += 2) {
    const offsetX = positions[i] - body.x;
    const offsetY = positions[i + 1] - body.y;
    velocities[i] -= rate * (cos * offsetX + sin * offsetY);
    velocities[i + 1] -= rate * (sin * offsetX - cos * offsetY);
  }
}

/** Dents a body from a point towards its centre, or from above if the point is the centre. */
export function poke(body: Body, physics: PhysicsConfig, x: number, y: number): void {
  const inwardX = body.x - x;
  const inwardY = body.y - y + 0.03 * body.size;
  const length = Math.hypot(inwardX, inwardY) || 1;
  const depth = (0.07 * body.size) / length;
  squash(body, physics, inwardX / length, inwardY / length, 0.2);
  pushNear(body, physics, x, y, depth * inwardX, depth * inwardY);
  body.wince = 1;
}

/** Makes an anchored body lag, most at its centre, as the page scrolls by this many CSS px. */
export function sway(body: Body, physics: PhysicsConfig, right: number, down: number): void {
  const { positions, velocities, size, hubOffset } = body;
  const ease = (pixels: number): number =>
    physics.angularFrequency * size * 0.05 * Math.tanh(pixels / 70);
  const [speedX, speedY] = [ease(right), ease(down)];
  for (let i = 0; i <= hubOffset; i += 2) {
    const offsetX = (positions[i] - body.x) / size;
    const offsetY = (positions[i + 1] - body.y) / size;
    velocities[i] += speedX * (1 - 4 * offsetY * offsetY) + 0.7 * speedY * (offsetY - offsetX);
    velocities[i + 1] += speedY * (1 - 4 * offsetX * offsetX + 0.7 * offsetY);
  }
}
