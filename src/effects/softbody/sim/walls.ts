import { MathUtils } from 'three';
import type { Body } from './body.js';
import { SUBSTEP_SECONDS as H, type Physics } from './physics.js';

const { clamp } = MathUtils;

/** Body sizes per second. A slower touch is no hit, so bouncing comes to an end. */
export const GENTLEST_HIT = 1.2;
/** Per second: how fast a body that leaves a wall is brought to the speed that `bounce` asks for. */
const REBOUND_RATE = 60;
const LONGEST_REBOUND_SECONDS = 0.35;
/** The share of its speed that `bounce="1"` keeps. Less than all, so that it comes to rest. */
const LIVELIEST = 0.92;

/** How far a body's particles keep from whatever they touch. */
function skinOf(body: Body, physics: Physics): number {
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
  const { walls } = physics;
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
    const slid = positions[at + across] - H * braking;
    positions[at + across] = axis ? clamp(slid, walls.left, walls.right) : slid;
  }
  return touched;
}

/** The springs make the squash; this only tunes the speed at which the body comes out of it. */
function rebound(body: Body, physics: Physics, axis: number, wall: number, vigour: number): void {
  const { walls, size, bounce } = physics;
  const velocity = axis ? body.velocityY : body.velocityX;
  const arrival = body.arrival[axis];
  if (wall * velocity > Math.max(GENTLEST_HIT * size, wall * arrival)) {
    body.arrival[axis] = velocity;
    const x = axis ? body.x : wall < 0 ? walls.left : walls.right;
    const y = axis ? (wall < 0 ? walls.top : walls.bottom) : body.y;
    body.noteImpact(wall * velocity, x, y);
  } else if (velocity * arrival < 0) {
    const speed = Math.abs(velocity);
    const wanted = LIVELIEST * bounce * vigour * Math.abs(arrival);
    const isOver =
      body.secondsSinceImpact > LONGEST_REBOUND_SECONDS || (!wall && speed > 0.9 * wanted);
    // At most in proportion to its speed, so that a body which others hold down stays down.
    const change = Math.sign(velocity) * Math.min(wanted - speed, speed) * REBOUND_RATE * H;
    if (isOver || body.grips) body.arrival[axis] = 0;
    else body.accelerate(axis ? 0 : change, axis ? change : 0);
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
