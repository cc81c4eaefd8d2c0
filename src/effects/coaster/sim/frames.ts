import { MathUtils, Quaternion, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Centreline } from './centreline.js';
import { nearestTurn, smoothed } from './smoothing.js';

/** 4° a metre at life size. */
const TWIST_RADIANS_PER_STEP = 0.035;
const TWIST_SMOOTHING_STEPS = 4;
const SKY = new Vector3(0, 1, 0);

const right = new Vector3();

/** Turns `up` about `forward`, to the rider's right. */
export function roll(up: Vector3, forward: Vector3, radians: number): Vector3 {
  right.crossVectors(forward, up);
  return up.multiplyScalar(Math.cos(radians)).addScaledVector(right, Math.sin(radians));
}

/** The roll that takes `up` nearest to `goal`. */
export function rollTowards(up: Vector3, forward: Vector3, goal: Vector3): number {
  return Math.atan2(right.crossVectors(forward, up).dot(goal), up.dot(goal));
}

/** A circuit that begins in a loop is upright at its lowest point instead. */
function uprightStep({ closed, steps, positions, tangents, curvatures }: Centreline): number {
  if (!closed || (Math.abs(tangents[1]) < 0.7 && curvatures[1] > -0.02)) return 0;
  let lowest = 0;
  for (let step = 1; step < steps; step++)
    if (positions[3 * step + 1] < positions[3 * lowest + 1]) lowest = step;
  return lowest;
}

/**
 * The up direction at each step, before any roll. It is carried along without rotation, so loops
 * never flip, and twisted towards upright where that has a meaning, so helices do not drift.
 */
export async function carryFrames(line: Centreline): Promise<Float64Array> {
  const { closed, steps, tangents } = line;
  const first = uprightStep(line);
  const offsetOf = (count: number): number => 3 * (closed ? (first + count) % steps : count);
  const ups = new Float64Array(tangents.length);
  const forward = new Vector3().fromArray(tangents, 3 * first);
  const startUp = Math.abs(forward.y) > 0.9999 ? new Vector3(-forward.y, 0, 0) : SKY.clone();
  startUp.projectOnPlane(forward).normalize();

  const carried = startUp.clone();
  const [previous, up, turn] = [new Vector3(), new Vector3(), new Quaternion()];
  const twists = new Float64Array(steps + 1);
  let twist = 0;
  for (let count = 0; count <= steps; count++) {
    previous.copy(forward);
    forward.fromArray(tangents, offsetOf(count));
    carried.applyQuaternion(turn.setFromUnitVectors(previous, forward));
    carried.addScaledVector(forward, -carried.dot(forward)).normalize();
    if (count < steps || !closed) carried.toArray(ups, offsetOf(count));
    roll(up.copy(carried), forward, twist);
    const levelness = MathUtils.smoothstep(Math.sqrt(Math.abs(1 - forward.y ** 2)), 0.2, 0.5);
    const limit = TWIST_RADIANS_PER_STEP * levelness * MathUtils.smoothstep(up.y, 0, 0.25);
    twists[count] = twist += MathUtils.clamp(rollTowards(up, forward, SKY), -limit, limit);
    if (count % 1024 === 1023) await yieldIfNeeded();
  }

  if (closed) closeSeam(twists, rollTowards(carried, forward, startUp));
  const eased = smoothed(twists, TWIST_SMOOTHING_STEPS, closed, twists[steps] - twists[0]);
  for (let count = 0; count < (closed ? steps : steps + 1); count++) {
    const offset = offsetOf(count);
    roll(up.fromArray(ups, offset), forward.fromArray(tangents, offset), eased[count]);
    up.toArray(ups, offset);
  }
  if (closed) ups.copyWithin(3 * steps, 0, 3);
  return ups;
}

/** Spreads what the lap's twist lacks over its last stretch only, which leaves the rest upright. */
function closeSeam(twists: Float64Array, neededRadians: number): void {
  const steps = twists.length - 1;
  const lack = nearestTurn(neededRadians, twists[steps]) - twists[steps];
  const stretch = Math.min(steps, Math.ceil((2 * Math.abs(lack)) / TWIST_RADIANS_PER_STEP) + 1);
  for (let count = steps - stretch; count <= steps; count++)
    twists[count] += lack * MathUtils.smoothstep(count, steps - stretch, steps);
}
