import { MathUtils, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { unwrapAngle } from './angles.js';
import { GRAVITY, type Lap } from './lap.js';
import { movingAverage } from './moving-average.js';
import { applyRoll, rollAngleTo } from './parallel-transport.js';
import { CubicSpline } from './spline.js';
import type { Knot } from './track-layout.js';
import { Pose, type Track } from './track.js';

/** Below this load, in g, the force has no stable direction, and the track returns to upright. */
const FULL_BANKING_G = 0.5;
/** Banking past the vertical needs this many more g. A corkscrew has them; an airtime hill does not. */
const OVERBANKING_G = 0.8;
/** 17° a metre at life size. */
const BANK_RADIANS_PER_STEP = 0.15;
const BANK_SMOOTHING_STEPS = 5;
/** On a circuit, the filter starts this far before the seam, so that both sides of the seam agree. */
const RUN_UP_STEPS = 400;

/** The roll at each step that leaves riders no sideways force. A corkscrew adds a whole turn. */
async function balancedRolls(track: Track, lap: Lap): Promise<Float64Array> {
  const { closed, steps, stepMetres, tangents, curvatures } = track.line;
  const [forward, up, force] = [new Vector3(), new Vector3(), new Vector3()];
  const rolls = new Float64Array(steps + 1);
  let bank = 0;
  for (let count = closed ? -RUN_UP_STEPS : 0; count <= steps; count++) {
    const step = count < 0 ? count + steps : count;
    const fromStation = step * stepMetres - lap.start;
    const speed = lap.speedAt(
      closed ? MathUtils.euclideanModulo(fromStation, lap.length) : Math.max(0, fromStation),
    );
    force.fromArray(curvatures, 3 * step).multiplyScalar(speed ** 2 / GRAVITY).y += 1;
    forward.fromArray(tangents, 3 * step);
    const balanced = unwrapAngle(
      rollAngleTo(up.fromArray(track.ups, 3 * step), forward, force),
      bank,
    );
    const unbankedLoad = up.dot(force);
    const isInverted = MathUtils.smoothstep(Math.abs(unwrapAngle(bank, 0)), 1.55, 1.95);
    const bankedLoad = applyRoll(up, forward, bank).dot(force) - (1 - isInverted) * OVERBANKING_G;
    const weight = MathUtils.smoothstep(Math.max(unbankedLoad, bankedLoad), 0, FULL_BANKING_G);
    const target = MathUtils.lerp(unwrapAngle(0, bank), balanced, weight);
    const limit = count === 0 && !closed ? Math.PI : BANK_RADIANS_PER_STEP;
    bank += MathUtils.clamp(target - bank, -limit, limit);
    if (count >= 0) rolls[count] = bank;
    if (count % 1024 === 1023) await yieldIfNeeded();
  }
  const gainPerLap = unwrapAngle(0, rolls[steps] - rolls[0]);
  const residual = closed ? rolls[0] + gainPerLap - rolls[steps] : 0;
  for (let step = 0; step <= steps; step++)
    rolls[step] += residual * MathUtils.smoothstep(step, steps - RUN_UP_STEPS / 4, steps);
  return movingAverage(rolls, BANK_SMOOTHING_STEPS, closed, gainPerLap);
}

/**
 * Rolls the track's up vectors in place. Knots that give a roll set it. Elsewhere the roll cancels
 * the sideways force at the speeds of `balancedFor`. Returns the roll at each knot, in radians.
 */
export async function bankTrack(
  track: Track,
  knots: Knot[],
  balancedFor: Lap | undefined,
): Promise<Float64Array> {
  const { closed, steps, stepMetres, knotDistances, knotParameters, chords, tangents } = track.line;
  const isGiven = knots.map((knot) => knot.up !== undefined || knot.rollDegrees !== undefined);
  const automatic =
    balancedFor && isGiven.includes(false)
      ? await balancedRolls(track, balancedFor)
      : new Float64Array(steps + 1);
  const automaticAt = (knot: number): number =>
    automatic[Math.round(knotDistances[knot] / stepMetres)];

  const pose = new Pose();
  const [up, forward] = [new Vector3(), new Vector3()];
  const knotRolls = new Float64Array(chords.length + 1);
  for (const [at, knot] of knots.entries()) {
    const before = at ? knotRolls[at - 1] : 0;
    if (knot.up) {
      track.poseAt(knotDistances[at], pose);
      knotRolls[at] = unwrapAngle(
        rollAngleTo(pose.up, pose.forward, up.fromArray(knot.up)),
        before,
      );
    } else if (knot.rollDegrees === undefined) {
      knotRolls[at] = unwrapAngle(automaticAt(at), before);
    } else {
      knotRolls[at] = MathUtils.degToRad(knot.rollDegrees);
    }
    if (at % 1024 === 1023) await yieldIfNeeded();
  }
  // After a full roll, take the short way across the seam.
  if (closed) knotRolls[knots.length] = unwrapAngle(knotRolls[0], knotRolls[knots.length - 1]);
  const given = new CubicSpline(knotRolls, chords, closed);

  for (let step = 0; step <= steps; step++) {
    const segment = Math.min(chords.length - 1, Math.floor(knotParameters[step]));
    const fraction = knotParameters[step] - segment;
    const [from, to] = [isGiven[segment], isGiven[(segment + 1) % knots.length]];
    const free = from ? segment + 1 : segment;
    const wholeTurns = unwrapAngle(0, knotRolls[free] - automaticAt(free));
    const weight = balancedFor
      ? MathUtils.lerp(Number(from), Number(to), MathUtils.smootherstep(fraction, 0, 1))
      : 1;
    const radians = MathUtils.lerp(
      automatic[step] + wholeTurns,
      given.value(segment, fraction),
      weight,
    );
    applyRoll(up.fromArray(track.ups, 3 * step), forward.fromArray(tangents, 3 * step), radians);
    up.toArray(track.ups, 3 * step);
    if (step % 2048 === 2047) await yieldIfNeeded();
  }
  return knotRolls;
}
