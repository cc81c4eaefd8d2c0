import { MathUtils, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { CoasterProfile, GForce } from '../messages.js';
import { bankTrack } from './banking.js';
import { sampleCentreline } from './centreline.js';
import { GRAVITY, Lap, type PhysicsOptions } from './lap.js';
import { transportUpVectors } from './parallel-transport.js';
import type { TrackLayout } from './track-layout.js';
import { Pose, Track } from './track.js';

const MAX_PROFILE_STEPS = 10_000;

export interface RideOptions extends PhysicsOptions {
  readonly banking: 'auto' | 'none';
}

/** A banked track, and how the train runs on it. */
export interface Ride {
  readonly layout: TrackLayout;
  readonly track: Track;
  readonly firstLap: Lap;
  /** Differs from the first only without brakes, when a lap begins at the speed that the last one ended with. */
  readonly laterLap: Lap;
  readonly knotRolls: Float64Array;
}

export async function buildRide(layout: TrackLayout, options: RideOptions): Promise<Ride> {
  const line = await sampleCentreline(layout);
  const ups = await transportUpVectors(line);
  await yieldIfNeeded();
  const track = new Track(line, ups, layout.knots[0].position);
  // A copy, so that the ride stays as it was built.
  const physics = { ...options };
  const firstLap = await new Lap(track, physics).simulate();
  const laterLap =
    layout.closed && !options.liftSpeed
      ? await new Lap(track, physics).simulate(firstLap.speeds[firstLap.steps])
      : firstLap;
  const balancedFor = options.banking === 'auto' ? laterLap : undefined;
  const knotRolls = await bankTrack(track, layout.knots, balancedFor);
  return { layout, track, firstLap, laterLap, knotRolls };
}

const pose = new Pose();
const force = new Vector3();

/** ŷ + (v²·dT/ds + (dv/dt)·T) / g, on the rider's axes. */
export function gForceAt(track: Track, lap: Lap, distance: number): GForce {
  const { forward, up, right, curvature } = track.poseAt(lap.start + distance, pose);
  force.copy(curvature).multiplyScalar(lap.speedAt(distance) ** 2);
  force.addScaledVector(forward, lap.accelerationAt(distance)).divideScalar(GRAVITY).y += 1;
  return { vertical: force.dot(up), lateral: force.dot(right), longitudinal: force.dot(forward) };
}

export function lapProfile({
  layout,
  track,
  firstLap: lap,
  knotRolls,
}: Ride): Omit<CoasterProfile, 'story'> {
  const steps = Math.min(lap.steps, MAX_PROFILE_STEPS);
  const distance = Array.from({ length: steps + 1 }, (_, step) => (lap.length * step) / steps);
  const forces = distance.map((metres) => gForceAt(track, lap, metres));
  return {
    distance,
    time: distance.map((metres) => lap.timeAt(metres)),
    height: distance.map((metres) => track.heightAt(lap.start + metres) + track.origin.y),
    speed: distance.map((metres) => lap.speedAt(metres)),
    gForce: {
      vertical: forces.map(({ vertical }) => vertical),
      lateral: forces.map(({ lateral }) => lateral),
      longitudinal: forces.map(({ longitudinal }) => longitudinal),
    },
    waypoints: layout.knots.map(({ position, rollDegrees, up }, at) => {
      const roll = up ? MathUtils.radToDeg(knotRolls[at]) : rollDegrees;
      return roll === undefined ? [...position] : [...position, roll];
    }),
    closed: layout.closed,
  };
}
