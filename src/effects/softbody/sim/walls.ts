import type { Body } from './body.js';
import { SUBSTEP_SECONDS as H, type Physics } from './physics.js';
import { clamp } from './plane.js';

/** Body sizes per second. A slower touch is no hit, so bouncing comes to an end. */
export const GENTLEST_HIT = 1.2;
/** Per second: how fast a body that leaves a wall is brought to the speed that `bounce` asks for. */
const REBOUND_RATE = 70;

/** How far a body's particles keep from whatever they touch. */
export function skinOf(body: Body, physics: Physics): number {
  return body.mould.bulge * body.size + physics.padding;
}

/** `axis` is 0 or 1, for x or y. Returns the direction of the wall that was touched, or 0. */
function stopAt(
  body: Body,
  physics: Physics,
  axis: number,
  lowest: number,
  highest: number,
): number {
  const { positions, velocities, hubAt } = body;
  const across = 1 - 2 * axis;
  let touched = 0;
  for (let at = axis; at < hubAt; at += 2) {
    if (positions[at] >= lowest && positions[at] <= highest) continue;
    touched = positions[at] < lowest ? -1 : 1;
    positions[at] = touched < 0 ? lowest : highest;
    const stopped = touched * velocities[at];
    if (stopped <= 0) continue;
    velocities[at] = 0;
    const grip = 2 * physics.friction * stopped;
    const braking = clamp(velocities[at + across], -grip, grip);
    velocities[at + across] -= braking;
    positions[at + across] -= H * braking;
  }
  return touched;
}

/** The springs make the squash; this only tunes the speed at which the body comes out of it. */
function rebound(body: Body, physics: Physics, axis: number, wall: number, vigour: number): void {
  const approach = wall * (axis ? body.velocityY : body.velocityX);
  const speed = body.rebound[axis];
  if (!wall || body.grips) {
    body.rebound[axis] = 0;
  } else if (approach > GENTLEST_HIT * physics.size) {
    if (approach <= speed) return;
    body.rebound[axis] = approach;
    const x = axis ? body.x : wall < 0 ? physics.walls.left : physics.walls.right;
    const y = axis ? (wall < 0 ? physics.walls.top : physics.walls.bottom) : body.y;
    body.noteImpact(approach, x, y);
  } else if (approach < 0 && speed) {
    // Never more than twice as fast as it is, so a body that is held down by others stays down.
    const wanted = Math.min(0.95 * physics.bounce * vigour * speed, -2 * approach);
    const change = -wall * (wanted + approach) * REBOUND_RATE * H;
    body.accelerate(axis ? 0 : change, axis ? change : 0);
    body.rebound[axis] = body.secondsSinceImpact < 0.3 ? speed : 0;
  }
}

/** Keeps a body's rim in the box, after a substep. */
export function meetWalls(body: Body, physics: Physics, vigour: number): void {
  const { left, top, right, bottom } = physics.walls;
  const skin = Math.min(skinOf(body, physics), (right - left) / 4, (bottom - top) / 4);
  for (let axis = 0; axis < 2; axis++) {
    const lowest = (axis ? top : left) + skin;
    const wall = stopAt(body, physics, axis, lowest, (axis ? bottom : right) - skin);
    if (wall) body.airborneSeconds = 0;
    if (!physics.anchored) rebound(body, physics, axis, wall, vigour);
  }
}

/** Moves a body into the box as a whole, and squeezes what still does not fit. */
export function bringInside(body: Body, physics: Physics): void {
  const { left, top, right, bottom } = physics.walls;
  const { positions } = body;
  const skin = skinOf(body, physics);
  body.moveTo(
    body.x + Math.max(0, left + skin - body.left) + Math.min(0, right - skin - body.right),
    body.y + Math.max(0, top + skin - body.top) + Math.min(0, bottom - skin - body.bottom),
  );
  for (let at = 0; at < positions.length; at += 2) {
    positions[at] = clamp(positions[at], left, right);
    positions[at + 1] = clamp(positions[at + 1], top, bottom);
  }
  body.measure();
  body.earlier.set(positions);
}
