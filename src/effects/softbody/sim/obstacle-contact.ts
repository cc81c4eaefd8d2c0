import { MathUtils } from 'three';
import type { RoundedBox } from '../messages.js';
import type { Body } from './body.js';
import { projectOnEdge } from './contact.js';
import { SUBSTEP_SECONDS as H } from './physics-config.js';
import { boxNormal, distanceToBox } from './rounded-box.js';

const { clamp } = MathUtils;

/** Of a body's thickness: the furthest that a particle is pushed in one substep. */
const MAX_PUSH = 0.3;
/** Of a body's thickness. A corner that is deeper behind an edge belongs to the opposite one. */
const MAX_CORNER_DEPTH = 0.45;

/** Moves a particle along a unit normal, and takes away the velocity against it, with friction. */
function pushParticle(
  body: Body,
  i: number,
  normalX: number,
  normalY: number,
  depth: number,
  friction: number,
): void {
  const { positions, velocities, obstacleSides } = body;
  const stopped = clamp(-velocities[i] * normalX - velocities[i + 1] * normalY, 0, depth / H);
  const sliding = velocities[i] * normalY - velocities[i + 1] * normalX;
  const braking = clamp(sliding, -2 * friction * stopped, 2 * friction * stopped);
  velocities[i] += stopped * normalX - braking * normalY;
  velocities[i + 1] += stopped * normalY + braking * normalX;
  positions[i] += depth * normalX - H * braking * normalY;
  positions[i + 1] += depth * normalY + H * braking * normalX;
  body.airborneSeconds = 0;
  if (Math.abs(normalX) > 0.9) obstacleSides[0] = -Math.sign(normalX);
  if (Math.abs(normalY) > 0.9) obstacleSides[1] = -Math.sign(normalY);
}

/** Keeps a corner's circle from poking in between two particles. */
function collideWithCorner(
  body: Body,
  x: number,
  y: number,
  radius: number,
  friction: number,
): void {
  const { positions: rim, hubOffset } = body;
  const deepest = MAX_CORNER_DEPTH * body.restShape.thickness * body.size;
  for (let to = 0, from = hubOffset - 2; to < hubOffset; from = to, to += 2) {
    const edgeX = rim[to] - rim[from];
    const edgeY = rim[to + 1] - rim[from + 1];
    const offsetX = x - rim[from];
    const offsetY = y - rim[from + 1];
    const along = projectOnEdge(offsetX, offsetY, edgeX, edgeY);
    if (along <= 0 || along >= 1) continue;
    const length = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
    const inwardX = -edgeY / length;
    const inwardY = edgeX / length;
    const depth = radius + offsetX * inwardX + offsetY * inwardY;
    if (!(depth > 0 && depth < deepest)) continue;
    const push = depth / (along * along + (1 - along) * (1 - along));
    pushParticle(body, from, inwardX, inwardY, (1 - along) * push, friction);
    pushParticle(body, to, inwardX, inwardY, along * push, friction);
  }
}

/**
 * Keeps a body out of a box, after a substep. Each particle is held behind the tangent at where it
 * was `before`, so that it cannot jump across a thin one.
 */
export function collideWithBox(
  body: Body,
  before: Float64Array,
  box: RoundedBox,
  margin: number,
  friction: number,
): void {
  const { positions, hubOffset } = body;
  const maxPush = MAX_PUSH * body.restShape.thickness * body.size;
  for (let i = 0; i < hubOffset; i += 2) {
    const gap = distanceToBox(box, before[i], before[i + 1]) - margin;
    const { x, y } = boxNormal;
    const approach = x * (before[i] - positions[i]) + y * (before[i + 1] - positions[i + 1]);
    if (approach <= gap) continue;
    const depth = Math.min(approach - gap, Math.max(0, approach) + maxPush);
    pushParticle(body, i, x, y, depth, friction);
  }
  for (let corner = 0; corner < 4; corner++) {
    const radius = box.radii[corner];
    const x = corner === 0 || corner === 3 ? box.left + radius : box.right - radius;
    const y = corner < 2 ? box.top + radius : box.bottom - radius;
    const reach = radius + margin + maxPush;
    if (
      x > body.left - reach &&
      x < body.right + reach &&
      y > body.top - reach &&
      y < body.bottom + reach
    )
      collideWithCorner(body, x, y, radius + margin, friction);
  }
}
