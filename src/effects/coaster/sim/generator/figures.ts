import { MathUtils } from 'three';
import type { Random } from '../../../../geometry/random.js';
import { nearestTurn } from '../smoothing.js';
import { Pen } from './pen.js';

// Each figure starts and ends level, and is sized from the head h = v²/2g: a bend of curvature κ
// then loads the riders with 2·h·κ in g. It returns false if the train is too slow for it.

export const LOWEST_METRES = 3;
const EASING_METRES = 18;
const PRE_DROP_METRES = 24;
const PRE_DROP_SLOPE = 0.15;

export const between = (random: Random, low: number, high: number): number =>
  low + random() * (high - low);
export const eitherSide = (random: Random): number => (random() < 0.5 ? -1 : 1);

/** From the pen's height to `end`, with a hump on the way. */
function heights(pen: Pen, end: number, hump: number): (part: number) => number {
  const start = pen.position[1];
  return (part) =>
    MathUtils.lerp(start, end, MathUtils.smoothstep(part, 0, 1)) +
    hump * Math.sin(Math.PI * part) ** 2;
}

/** Climbs to `top`, and leaves the train there at a walking pace. */
export function lift(pen: Pen, top: number): void {
  const [steepest, crestRadius] = [0.68, 16];
  for (let pitch = 0, isCresting = false; pitch >= 0;) {
    pen.move(Math.cos(pitch), 0, Math.sin(pitch));
    isCresting ||= top - pen.position[1] < crestRadius * (1 - Math.cos(pitch));
    pitch = isCresting ? pitch - 1 / crestRadius : Math.min(steepest, pitch + 1 / 24);
  }
  pen.energyHeight = pen.position[1] + 0.9;
}

export function drop(pen: Pen, random: Random): boolean {
  const steepest = between(random, 0.9, 1.25);
  const curl = random() < 0.3 ? 0 : eitherSide(random) / between(random, 45, 90);
  const pullOutRadius = (2 * (pen.energyHeight - LOWEST_METRES)) / between(random, 2.6, 3.1);
  // A slow bend at the top shows the riders the park before they fall into it.
  const bend = eitherSide(random) / between(random, 16, 26);
  for (let step = 0; step < PRE_DROP_METRES; step++) {
    const dive = Math.min(PRE_DROP_SLOPE, step / 30);
    pen.heading += bend * Math.min(1, step / 6, (PRE_DROP_METRES - step) / 6);
    pen.move(Math.cos(dive), 0, -Math.sin(dive));
  }
  for (let dive = PRE_DROP_SLOPE, isPullingOut = false; dive > 0;) {
    pen.heading += curl * Math.cos(dive) * (isPullingOut ? Math.min(1, dive) : 1);
    pen.move(Math.cos(dive), 0, -Math.sin(dive));
    isPullingOut ||= pen.position[1] - LOWEST_METRES - 1 < pullOutRadius * (1 - Math.cos(dive));
    const tipping = 1 / (11 + 1.2 * pen.head);
    dive = isPullingOut ? dive - 1 / pullOutRadius : Math.min(steepest, dive + tipping);
  }
  return true;
}

/** A hump of height H and length L has a curvature of 2π²H/L² at its foot and its crest. */
export function hill(pen: Pen, random: Random): boolean {
  const { head } = pen;
  const hump = head * between(random, 0.45, 0.62);
  const metres = 2 * Math.PI * Math.sqrt((head * hump) / between(random, 2.4, 2.9));
  pen.sweep(metres, 0, heights(pen, LOWEST_METRES + between(random, 0, 2), hump));
  return head > 10;
}

export function turn(pen: Pen, random: Random, radians: number): boolean {
  const { head } = pen;
  const metres = (Math.abs(radians) * 2 * head) / between(random, 2.5, 3.1) + EASING_METRES;
  const tallest = Math.min(0.5 * head, (1.5 * metres ** 2) / (4 * Math.PI ** 2 * head));
  const hump = tallest * between(random, 0.4, 1);
  const end = MathUtils.lerp(pen.position[1], LOWEST_METRES, Math.min(1, metres / 90));
  pen.sweep(metres, radians, heights(pen, end, hump));
  return head > 8;
}

/** A teardrop: the bend tightens as the train slows, so that the load stays nearly even. */
export function loop(pen: Pen, random: Random): boolean {
  const { head } = pen;
  const base = pen.position[1];
  if (head < 24) return false;
  const pitches: number[] = [];
  for (let pitch = 0, height = 0; pitch < Math.PI; height += Math.sin(pitch)) {
    pitches.push(pitch);
    pitch += (2.75 + 0.2 * Math.cos(pitch)) / (2 * Math.max(0.2 * head, head - height));
  }
  const whole = [...pitches, ...pitches.map((pitch) => -pitch).reverse()];
  const shift = 8 * eitherSide(random);
  for (const [step, pitch] of whole.entries()) {
    const aside =
      ((2 * shift) / whole.length) * Math.sin((Math.PI * (step + 0.5)) / whole.length) ** 2;
    pen.move(Math.cos(pitch), aside, Math.sin(pitch));
  }
  pen.sweep(6, 0, () => base);
  return true;
}

/** One turn of a screw whose axis is level and points off to one side. */
export function corkscrew(pen: Pen, random: Random): boolean {
  const { head } = pen;
  if (head < 18) return false;
  const [radius, advance, side] = [0.19 * head, 0.3 * head, eitherSide(random)];
  const skew = side * Math.atan2(radius, advance);
  const steps = Math.round(2 * Math.PI * Math.hypot(radius, advance));
  const stride = (2 * Math.PI) / steps;
  pen.heading -= skew;
  for (let step = 0.5; step < steps; step++) {
    const [cos, sin] = [Math.cos(step * stride), Math.sin(step * stride)];
    pen.move(advance * stride, side * radius * cos * stride, radius * sin * stride);
  }
  pen.heading += skew;
  return true;
}

/** Spirals up by more than a whole turn, and dives away. */
export function helix(pen: Pen, random: Random): boolean {
  const { head } = pen;
  if (head < 17) return false;
  const radians = between(random, 2.5, 3.2) * Math.PI;
  const start = pen.position[1];
  const climb = Math.min(0.55 * head, 15);
  const metres = (radians * 2 * head) / 3.2 + EASING_METRES;
  const heightAt = (part: number): number =>
    start + (climb * (part + MathUtils.smoothstep(part, 0, 1))) / 2;
  pen.sweep(metres, radians * eitherSide(random), heightAt);
  const hasCrested = pen.head > 3;
  const dive = Math.sqrt((12 * (pen.position[1] - LOWEST_METRES) * head) / 2.2);
  pen.sweep(dive, 0, heights(pen, LOWEST_METRES, 0));
  return hasCrested;
}

/** Where a level turn ends, for a pen at the origin. */
function reachOf(metres: number, radians: number, heading: number): number[] {
  const pen = new Pen([0, 0, 0]);
  pen.heading = heading;
  pen.sweep(metres, radians, () => 0);
  return pen.position;
}

/** A turn, a run of small hills and another turn, which end at the first point, heading along +x. */
export function homeRun(pen: Pen, random: Random): boolean {
  const { head, heading, points } = pen;
  const [home, start, first] = [points[0], pen.position, points.length];
  const metresFor = (radians: number): number =>
    Math.abs(radians) * Math.max(12, head * 0.8) + EASING_METRES;
  let course = nearestTurn(Math.atan2(home[2] - start[2], home[0] - start[0]), heading);
  const finalHeading = nearestTurn(0, course + between(random, -1, 1));
  let straight = 0;
  for (let round = 0; round < 8; round++) {
    const out = reachOf(metresFor(course - heading), course - heading, heading);
    const back = reachOf(metresFor(finalHeading - course), finalHeading - course, course);
    const [x, z] = [0, 2].map((axis) => home[axis] - start[axis] - out[axis] - back[axis]);
    straight = Math.hypot(x, z);
    course = MathUtils.lerp(course, nearestTurn(Math.atan2(z, x), course), 0.7);
  }
  if (straight < 10 || straight > 170) return false;
  pen.sweep(metresFor(course - heading), course - heading, heights(pen, start[1], random() * 2));
  const hills = Math.max(1, Math.round(straight / 50));
  for (let count = 0; count < hills; count++) {
    const metres = straight / hills;
    const hump = Math.min(0.5 * pen.head, (1.7 * metres ** 2) / (4 * Math.PI ** 2 * pen.head));
    pen.sweep(metres, 0, heights(pen, start[1], hump));
  }
  pen.sweep(metresFor(finalHeading - course), finalHeading - course, heights(pen, home[1], 0));
  const miss = home.map((metres, axis) => metres - pen.position[axis]);
  for (let at = first; at < points.length; at++) {
    const share = MathUtils.smoothstep(at, first, points.length - 1);
    for (let axis = 0; axis < 3; axis++) points[at][axis] += miss[axis] * share;
  }
  return Math.hypot(...miss) < 6 && pen.head > 2;
}
