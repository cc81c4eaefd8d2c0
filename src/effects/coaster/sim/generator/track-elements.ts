import { MathUtils } from 'three';
import type { Random } from '../../../../geometry/random.js';
import { unwrapAngle } from '../angles.js';
import { TrackTurtle } from './track-turtle.js';

// Each track element starts and ends level. Its size comes from the velocity head h = v²/2g: a bend
// of curvature κ loads the riders with 2·h·κ in g. It returns false if the train is too slow for it.

export const MIN_HEIGHT_METRES = 3;
const EASING_METRES = 18;
const PRE_DROP_METRES = 24;
const PRE_DROP_SLOPE = 0.15;

export const randomBetween = (random: Random, low: number, high: number): number =>
  low + random() * (high - low);
export const randomSign = (random: Random): number => (random() < 0.5 ? -1 : 1);

/** From the turtle's height to `end`, with a hump on the way. */
function heightProfile(
  turtle: TrackTurtle,
  end: number,
  hump: number,
): (fraction: number) => number {
  const start = turtle.position[1];
  return (fraction) =>
    MathUtils.lerp(start, end, MathUtils.smoothstep(fraction, 0, 1)) +
    hump * Math.sin(Math.PI * fraction) ** 2;
}

/** Climbs to `top`, and leaves the train there at a walking pace. */
export function addLift(turtle: TrackTurtle, top: number): void {
  const [steepest, crestRadius] = [0.68, 16];
  for (let pitch = 0, isCresting = false; pitch >= 0;) {
    turtle.move(Math.cos(pitch), 0, Math.sin(pitch));
    isCresting ||= top - turtle.position[1] < crestRadius * (1 - Math.cos(pitch));
    pitch = isCresting ? pitch - 1 / crestRadius : Math.min(steepest, pitch + 1 / 24);
  }
  turtle.energyHeight = turtle.position[1] + 0.9;
}

export function addDrop(turtle: TrackTurtle, random: Random): boolean {
  const steepest = randomBetween(random, 0.9, 1.25);
  const curl = random() < 0.3 ? 0 : randomSign(random) / randomBetween(random, 45, 90);
  const pullOutRadius =
    (2 * (turtle.energyHeight - MIN_HEIGHT_METRES)) / randomBetween(random, 2.6, 3.1);
  // A slow bend at the top shows the riders the park before they fall into it.
  const bend = randomSign(random) / randomBetween(random, 16, 26);
  for (let step = 0; step < PRE_DROP_METRES; step++) {
    const dive = Math.min(PRE_DROP_SLOPE, step / 30);
    turtle.heading += bend * Math.min(1, step / 6, (PRE_DROP_METRES - step) / 6);
    turtle.move(Math.cos(dive), 0, -Math.sin(dive));
  }
  for (let dive = PRE_DROP_SLOPE, isPullingOut = false; dive > 0;) {
    turtle.heading += curl * Math.cos(dive) * (isPullingOut ? Math.min(1, dive) : 1);
    turtle.move(Math.cos(dive), 0, -Math.sin(dive));
    isPullingOut ||=
      turtle.position[1] - MIN_HEIGHT_METRES - 1 < pullOutRadius * (1 - Math.cos(dive));
    const tipping = 1 / (11 + 1.2 * turtle.velocityHead);
    dive = isPullingOut ? dive - 1 / pullOutRadius : Math.min(steepest, dive + tipping);
  }
  return true;
}

/** A hump of height H and length L has a curvature of 2π²H/L² at its foot and its crest. */
export function addHill(turtle: TrackTurtle, random: Random): boolean {
  const { velocityHead } = turtle;
  const hump = velocityHead * randomBetween(random, 0.45, 0.62);
  const metres = 2 * Math.PI * Math.sqrt((velocityHead * hump) / randomBetween(random, 2.4, 2.9));
  turtle.curve(
    metres,
    0,
    heightProfile(turtle, MIN_HEIGHT_METRES + randomBetween(random, 0, 2), hump),
  );
  return velocityHead > 10;
}

export function addTurn(turtle: TrackTurtle, random: Random, radians: number): boolean {
  const { velocityHead } = turtle;
  const metres =
    (Math.abs(radians) * 2 * velocityHead) / randomBetween(random, 2.5, 3.1) + EASING_METRES;
  const tallest = Math.min(
    0.5 * velocityHead,
    (1.5 * metres ** 2) / (4 * Math.PI ** 2 * velocityHead),
  );
  const hump = tallest * randomBetween(random, 0.4, 1);
  const end = MathUtils.lerp(turtle.position[1], MIN_HEIGHT_METRES, Math.min(1, metres / 90));
  turtle.curve(metres, radians, heightProfile(turtle, end, hump));
  return velocityHead > 8;
}

/** A teardrop: the bend tightens as the train slows, so that the load stays nearly even. */
export function addLoop(turtle: TrackTurtle, random: Random): boolean {
  const { velocityHead } = turtle;
  const base = turtle.position[1];
  if (velocityHead < 24) return false;
  const pitches: number[] = [];
  for (let pitch = 0, height = 0; pitch < Math.PI; height += Math.sin(pitch)) {
    pitches.push(pitch);
    pitch +=
      (2.75 + 0.2 * Math.cos(pitch)) / (2 * Math.max(0.2 * velocityHead, velocityHead - height));
  }
  const whole = [...pitches, ...pitches.map((pitch) => -pitch).reverse()];
  const shift = 8 * randomSign(random);
  for (const [step, pitch] of whole.entries()) {
    const sideways =
      ((2 * shift) / whole.length) * Math.sin((Math.PI * (step + 0.5)) / whole.length) ** 2;
    turtle.move(Math.cos(pitch), sideways, Math.sin(pitch));
  }
  turtle.curve(6, 0, () => base);
  return true;
}

/** One turn of a screw whose axis is level and points off to one side. */
export function addCorkscrew(turtle: TrackTurtle, random: Random): boolean {
  const { velocityHead } = turtle;
  if (velocityHead < 18) return false;
  const [radius, advance, side] = [0.19 * velocityHead, 0.3 * velocityHead, randomSign(random)];
  const skew = side * Math.atan2(radius, advance);
  const steps = Math.round(2 * Math.PI * Math.hypot(radius, advance));
  const stride = (2 * Math.PI) / steps;
  turtle.heading -= skew;
  for (let step = 0.5; step < steps; step++) {
    const [cos, sin] = [Math.cos(step * stride), Math.sin(step * stride)];
    turtle.move(advance * stride, side * radius * cos * stride, radius * sin * stride);
  }
  turtle.heading += skew;
  return true;
}

/** Spirals up by more than a whole turn, and dives away. */
export function addHelix(turtle: TrackTurtle, random: Random): boolean {
  const { velocityHead } = turtle;
  if (velocityHead < 17) return false;
  const radians = randomBetween(random, 2.5, 3.2) * Math.PI;
  const start = turtle.position[1];
  const climb = Math.min(0.55 * velocityHead, 15);
  const metres = (radians * 2 * velocityHead) / 3.2 + EASING_METRES;
  const heightAt = (fraction: number): number =>
    start + (climb * (fraction + MathUtils.smoothstep(fraction, 0, 1))) / 2;
  turtle.curve(metres, radians * randomSign(random), heightAt);
  const hasCrested = turtle.velocityHead > 3;
  const dive = Math.sqrt((12 * (turtle.position[1] - MIN_HEIGHT_METRES) * velocityHead) / 2.2);
  turtle.curve(dive, 0, heightProfile(turtle, MIN_HEIGHT_METRES, 0));
  return hasCrested;
}

/** Where a level turn that starts at the origin ends. */
function turnEndPoint(metres: number, radians: number, heading: number): number[] {
  const turtle = new TrackTurtle([0, 0, 0]);
  turtle.heading = heading;
  turtle.curve(metres, radians, () => 0);
  return turtle.position;
}

/** A turn, a run of small hills and another turn, which end at the first point, heading along +x. */
export function addReturnToStation(turtle: TrackTurtle, random: Random): boolean {
  const { velocityHead, heading, points } = turtle;
  const [home, start, first] = [points[0], turtle.position, points.length];
  const metresFor = (radians: number): number =>
    Math.abs(radians) * Math.max(12, velocityHead * 0.8) + EASING_METRES;
  let course = unwrapAngle(Math.atan2(home[2] - start[2], home[0] - start[0]), heading);
  const finalHeading = unwrapAngle(0, course + randomBetween(random, -1, 1));
  let straight = 0;
  for (let round = 0; round < 8; round++) {
    const out = turnEndPoint(metresFor(course - heading), course - heading, heading);
    const back = turnEndPoint(metresFor(finalHeading - course), finalHeading - course, course);
    const [x, z] = [0, 2].map((axis) => home[axis] - start[axis] - out[axis] - back[axis]);
    straight = Math.hypot(x, z);
    course = MathUtils.lerp(course, unwrapAngle(Math.atan2(z, x), course), 0.7);
  }
  if (straight < 10 || straight > 170) return false;
  turtle.curve(
    metresFor(course - heading),
    course - heading,
    heightProfile(turtle, start[1], random() * 2),
  );
  const hills = Math.max(1, Math.round(straight / 50));
  for (let count = 0; count < hills; count++) {
    const metres = straight / hills;
    const hump = Math.min(
      0.5 * turtle.velocityHead,
      (1.7 * metres ** 2) / (4 * Math.PI ** 2 * turtle.velocityHead),
    );
    turtle.curve(metres, 0, heightProfile(turtle, start[1], hump));
  }
  turtle.curve(
    metresFor(finalHeading - course),
    finalHeading - course,
    heightProfile(turtle, home[1], 0),
  );
  const gap = home.map((metres, axis) => metres - turtle.position[axis]);
  for (let at = first; at < points.length; at++) {
    const share = MathUtils.smoothstep(at, first, points.length - 1);
    for (let axis = 0; axis < 3; axis++) points[at][axis] += gap[axis] * share;
  }
  return Math.hypot(...gap) < 6 && turtle.velocityHead > 2;
}
