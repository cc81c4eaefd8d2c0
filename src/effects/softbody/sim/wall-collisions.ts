import { MathUtils } from 'three';
import type { Body } from './body.js';
import { SUBSTEP_SECONDS as H, type PhysicsConfig } from './physics-config.js';

const { clamp } = MathUtils;

/** In body sizes per second. A slower contact does not bounce, so bouncing comes to an end. */
export const MIN_IMPACT_SPEED = 1.2;
/** Per second: how fast a body that leaves a wall is brought to the speed that `bounce` asks for. */
const REBOUND_RATE = 60;
const MAX_REBOUND_SECONDS = 0.35;
const MAX_LIFT_OFF_SECONDS = 0.02;
/** The fraction of its speed that `bounce="1"` keeps. Less than all, so that it comes to rest. */
const MAX_RESTITUTION = 0.92;

/** How far a body's particles keep from whatever they touch. */
export function collisionMargin(body: Body, physics: PhysicsConfig): number {
  return body.restShape.bulge * body.size + physics.padding;
}

function floorOf(body: Body, { walls }: PhysicsConfig): number {
  return walls.bottom - (body.isTypeset ? body.restHeight : 0);
}

/** `axis` is 0 or 1, for x or y. Returns the direction of the wall that was touched, or 0. */
function collideAlongAxis(
  body: Body,
  physics: PhysicsConfig,
  axis: number,
  lowest: number,
  highest: number,
): number {
  const { positions, velocities, hubOffset } = body;
  const { walls } = physics;
  const across = 1 - 2 * axis;
  let touched = 0;
  for (let i = axis; i < hubOffset; i += 2) {
    if (positions[i] >= lowest && positions[i] <= highest) continue;
    touched = positions[i] < lowest ? -1 : 1;
    positions[i] = touched < 0 ? lowest : highest;
    const stopped = touched * velocities[i];
    if (stopped <= 0) continue;
    velocities[i] = 0;
    const maxFriction = 2 * physics.friction * stopped;
    const braking = clamp(velocities[i + across], -maxFriction, maxFriction);
    velocities[i + across] -= braking;
    const slid = positions[i + across] - H * braking;
    positions[i + across] = axis ? clamp(slid, walls.left, walls.right) : slid;
  }
  return touched;
}

/** Restitution. The springs make the bounce, and this only corrects the speed at which the body leaves. */
function rebound(
  body: Body,
  physics: PhysicsConfig,
  axis: number,
  touchedWall: number,
  liveliness: number,
): void {
  const { size, bounce } = physics;
  const wall = touchedWall || body.obstacleSides[axis];
  const walls = touchedWall ? physics.walls : body;
  const velocity = axis ? body.velocityY : body.velocityX;
  const impactVelocity = body.impactVelocity[axis];
  if (wall * velocity > Math.max(MIN_IMPACT_SPEED * size, wall * impactVelocity)) {
    body.impactVelocity[axis] = velocity;
    const x = axis ? body.x : wall < 0 ? walls.left : walls.right;
    const y = axis ? (wall < 0 ? walls.top : walls.bottom) : body.y;
    body.recordImpact(wall * velocity, x, y);
  } else if (velocity * impactVelocity < 0) {
    const speed = Math.abs(velocity);
    const wanted = MAX_RESTITUTION * bounce * liveliness * Math.abs(impactVelocity);
    // Any longer in the air, the correction would carry the body up against gravity.
    const hasLeft = !wall && (speed > 0.9 * wanted || body.airborneSeconds > MAX_LIFT_OFF_SECONDS);
    const isOver = hasLeft || body.secondsSinceImpact > MAX_REBOUND_SECONDS;
    // At most in proportion to its speed, so that a body which others hold down stays down.
    const change = Math.sign(velocity) * Math.min(wanted - speed, speed) * REBOUND_RATE * H;
    if (isOver || body.jointCount) body.impactVelocity[axis] = 0;
    else body.accelerate(axis ? 0 : change, axis ? change : 0);
  }
}

/** Keeps a body's rim in the box, after a substep. */
export function collideWithWalls(body: Body, physics: PhysicsConfig, liveliness: number): void {
  const { left, top, right } = physics.walls;
  const bottom = floorOf(body, physics);
  const margin = Math.min(collisionMargin(body, physics), (right - left) / 4, (bottom - top) / 4);
  for (let axis = 0; axis < 2; axis++) {
    const lowest = (axis ? top : left) + margin;
    const wall = collideAlongAxis(body, physics, axis, lowest, (axis ? bottom : right) - margin);
    if (wall) body.airborneSeconds = 0;
    if (!physics.anchored) rebound(body, physics, axis, wall, liveliness);
  }
}

/** Moves a body into the box as a whole, and squeezes what still does not fit. */
export function moveInsideWalls(body: Body, physics: PhysicsConfig): void {
  const { left, top, right } = physics.walls;
  const bottom = floorOf(body, physics);
  const { positions } = body;
  const margin = collisionMargin(body, physics);
  body.moveTo(
    body.x + Math.max(0, left + margin - body.left) + Math.min(0, right - margin - body.right),
    body.y + Math.max(0, top + margin - body.top) + Math.min(0, bottom - margin - body.bottom),
  );
  for (let i = 0; i < positions.length; i += 2) {
    positions[i] = clamp(positions[i], left, right);
    positions[i + 1] = clamp(positions[i + 1], top, bottom);
  }
  body.updateBounds();
  body.previousPositions.set(positions);
}
