import { parseWaypoints } from '../../../src/effects/coaster/sim/parsers/waypoints.js';
import { buildRide } from '../../../src/effects/coaster/sim/ride.js';
import { createLayout } from '../../../src/effects/coaster/sim/track-layout.js';
import { Pose } from '../../../src/effects/coaster/sim/track.js';

export const G = 9.8;

export const LOSSLESS = {
  banking: 'none',
  minSpeed: 0.5,
  liftSpeed: 0,
  launchSpeed: 0,
  station: 0,
  friction: 0,
  airDrag: 0,
  cars: 1,
};
export const REALISTIC = {
  ...LOSSLESS,
  banking: 'auto',
  liftSpeed: 4,
  friction: 0.021,
  airDrag: 2e-5,
  cars: 4,
};

export async function rideOn(waypoints, { closed = true, ...options } = {}) {
  const layout = createLayout(await parseWaypoints(waypoints), closed);
  return buildRide(layout, { ...LOSSLESS, ...options });
}

/** `count` points of a curve, which gets an angle from 0 to a whole turn. */
export const around = (count, pointAt) =>
  Array.from({ length: count }, (_, at) => pointAt((2 * Math.PI * at) / count));

/** It turns to the rider's right. */
export const levelCircle = (radius) =>
  around(48, (angle) => [radius * Math.cos(angle), 10, radius * Math.sin(angle)]);

/** It starts at the bottom. */
export const uprightCircle = (radius) =>
  around(48, (angle) => [radius * Math.sin(angle), 5 + radius * (1 - Math.cos(angle)), 0]);

export const poseAt = (track, distance) => track.poseAt(distance, new Pose());

/** Poses at even steps from the start to the end. */
export const posesAlong = (track, stepMetres) => {
  const steps = Math.ceil(track.length / stepMetres);
  return Array.from({ length: steps + 1 }, (_, step) =>
    poseAt(track, (track.length * step) / steps),
  );
};

export const largestStep = (items, between) =>
  Math.max(...items.slice(1).map((item, at) => between(items[at], item)));

export function countInversions(poses) {
  let count = 0;
  let isInverted = false;
  for (const { up } of poses) {
    if (!isInverted && up.y < -0.5) count++;
    isInverted = up.y < (isInverted ? 0 : -0.5);
  }
  return count;
}
