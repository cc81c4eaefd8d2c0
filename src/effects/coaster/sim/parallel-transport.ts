import { MathUtils, Quaternion, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { unwrapAngle } from './angles.js';
import type { Centreline } from './centreline.js';
import { movingAverage } from './moving-average.js';

/** 4° a metre at life size. */
const TWIST_RADIANS_PER_STEP = 0.035;
const TWIST_SMOOTHING_STEPS = 4;
const WORLD_UP = new Vector3(0, 1, 0);

const right = new Vector3();

/** Turns `up` about `forward`, to the rider's right. */
export function applyRoll(up: Vector3, forward: Vector3, radians: number): Vector3 {
  right.crossVectors(forward, up);
  return up.multiplyScalar(Math.cos(radians)).addScaledVector(right, Math.sin(radians));
}

/** The roll that takes `up` nearest to `target`. */
export function rollAngleTo(up: Vector3, forward: Vector3, target: Vector3): number {
  return Math.atan2(right.crossVectors(forward, up).dot(target), up.dot(target));
}

/** The step that is taken as upright: the first, or the lowest if a circuit begins in a loop. */
function uprightStep({ closed, steps, positions, tangents, curvatures }: Centreline): number {
  if (!closed || (Math.abs(tangents[1]) < 0.7 && curvatures[1] > -0.02)) return 0;
  let lowest = 0;
  for (let step = 1; step < steps; step++)
    if (positions[3 * step + 1] < positions[3 * lowest + 1]) lowest = step;
  return lowest;
}

/**
 * The up vector at each step, before banking. Parallel transport keeps loops from flipping. Where
 * the track is not steep, it is also twisted towards upright, so that helices do not drift.
 */
export async function transportUpVectors(line: Centreline): Promise<Float64Array> {
  const { closed, steps, tangents } = line;
  const first = uprightStep(line);
  const offsetOf = (count: number): number => 3 * (closed ? (first + count) % steps : count);
  const ups = new Float64Array(tangents.length);
  const forward = new Vector3().fromArray(tangents, 3 * first);
  const startUp = Math.abs(forward.y) > 0.9999 ? new Vector3(-forward.y, 0, 0) : WORLD_UP.clone();
  startUp.projectOnPlane(forward).normalize();

  const transported = startUp.clone();
  const [previous, up, turn] = [new Vector3(), new Vector3(), new Quaternion()];
  const twists = new Float64Array(steps + 1);
  let twist = 0;
  for (let count = 0; count <= steps; count++) {
    previous.copy(forward);
    forward.fromArray(tangents, offsetOf(count));
    transported.applyQuaternion(turn.setFromUnitVectors(previous, forward));
    transported.addScaledVector(forward, -transported.dot(forward)).normalize();
    if (count < steps || !closed) transported.toArray(ups, offsetOf(count));
    applyRoll(up.copy(transported), forward, twist);
    const levelness = MathUtils.smoothstep(Math.sqrt(Math.abs(1 - forward.y ** 2)), 0.2, 0.5);
    const limit = TWIST_RADIANS_PER_STEP * levelness * MathUtils.smoothstep(up.y, 0, 0.25);
    twists[count] = twist += MathUtils.clamp(rollAngleTo(up, forward, WORLD_UP), -limit, limit);
    if (count % 1024 === 1023) await yieldIfNeeded();
  }

  if (closed) closeSeam(twists, rollAngleTo(transported, forward, startUp));
  const eased = movingAverage(twists, TWIST_SMOOTHING_STEPS, closed, twists[steps] - twists[0]);
  for (let count = 0; count < (closed ? steps : steps + 1); count++) {
    const offset = offsetOf(count);
    applyRoll(up.fromArray(ups, offset), forward.fromArray(tangents, offset), eased[count]);
    up.toArray(ups, offset);
  }
  if (closed) ups.copyWithin(3 * steps, 0, 3);
  return ups;
}

/** Spreads the leftover twist over only the last section of the lap, which leaves the rest upright. */
function closeSeam(twists: Float64Array, neededRadians: number): void {
  const steps = twists.length - 1;
  const residual = unwrapAngle(neededRadians, twists[steps]) - twists[steps];
  const blendSteps = Math.min(
    steps,
    Math.ceil((2 * Math.abs(residual)) / TWIST_RADIANS_PER_STEP) + 1,
  );
  for (let count = steps - blendSteps; count <= steps; count++)
    twists[count] += residual * MathUtils.smoothstep(count, steps - blendSteps, steps);
}
