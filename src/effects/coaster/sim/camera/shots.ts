import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { directionFromAngles } from '../angles.js';
import { GRAVITY } from '../lap.js';
import type { Ride } from '../ride.js';
import type { Pillar } from '../supports.js';
import type { TrackBvh } from '../track-bvh.js';
import { Pose } from '../track.js';
import { Sightline } from './sightline.js';

const SHOT_SECONDS = 5.5;
const MAX_SHOTS = 100;
const MODE_SEQUENCE = ['steady', 'trackside', 'steady', 'chase', 'trackside', 'ride'] as const;
const CLEARANCE_METRES = 5;
/** Low, so that the train is seen against the horizon. */
const MIN_EYE_HEIGHT_METRES = 6;
/** Camera directions to try, in radians from the side view, with the best first. */
const CANDIDATE_ANGLES = [0.3, -0.3, 0.8, -0.8, Math.PI - 0.3, Math.PI + 0.3];
/** The cost of each worse angle. A pillar right in front of the camera costs 1. */
const COST_PER_RANK = 0.15;
const SIGHTLINE_STEPS = 8;

/** A section of the lap that is shown without a cut. */
export interface Shot {
  /** Its start, in metres from the station. */
  readonly distance: number;
  /** The trackside camera's position. */
  readonly eye: Vector3;
  /** The middle of the section. */
  readonly target: Vector3;
  /** What `cinematic` shows. */
  readonly mode: 'ride' | 'chase' | 'steady' | 'orbit' | 'trackside';
}

/** Cuts the lap into shots of equal duration, and finds each a camera position with a clear view. */
export async function planShots(
  { track, laterLap: lap }: Ride,
  bvh: TrackBvh,
  pillars: Pillar[],
): Promise<Shot[]> {
  const count = Math.min(MAX_SHOTS, Math.ceil(lap.seconds / SHOT_SECONDS));
  const distanceAt = (shotIndex: number): number =>
    lap.distanceAt((shotIndex * lap.seconds) / count);
  const pose = new Pose();
  const pointAt = (shotIndex: number): Vector3 =>
    track.poseAt(lap.start + distanceAt(shotIndex), pose).position.clone();
  const isOpen = ({ x, z }: Vector3, radius: number): boolean =>
    !bvh.intersectsCylinder(x, z, radius) &&
    !pillars.some(({ foot }) => (foot.x - x) ** 2 + (foot.z - z) ** 2 < CLEARANCE_METRES ** 2);

  const shots: Shot[] = [];
  for (let index = 0; index < count; index++) {
    const [start, middle, end] = [0, 0.5, 1].map((fraction) => pointAt(index + fraction));
    const target = middle.clone().add(start).add(middle).add(end).divideScalar(4);
    const span = start.distanceTo(middle) + middle.distanceTo(end);
    // From the side and from outside the ride, so that the rest of the ride is the backdrop.
    const side = new Vector3(start.z - end.z, 0, end.x - start.x);
    const azimuth = Math.atan2(side.z, side.x) + (side.dot(target) < 0 ? Math.PI : 0);
    const path = Array.from({ length: SIGHTLINE_STEPS + 1 }, (_, step) =>
      pointAt(index + step / SIGHTLINE_STEPS),
    );
    let best = { eye: target, cost: Infinity };
    for (const [rank, angle] of CANDIDATE_ANGLES.entries()) {
      if (best.cost <= rank * COST_PER_RANK) break;
      const eye = new Vector3();
      let tries = 0;
      do {
        directionFromAngles(azimuth + angle, 0, eye).multiplyScalar(
          (16 + 0.22 * span) * 1.15 ** tries++,
        );
      } while (!isOpen(eye.add(target), 2 * CLEARANCE_METRES));
      eye.y = Math.max(MIN_EYE_HEIGHT_METRES, target.y * (index % 2 ? 0.7 : 1) + 1);
      const sightline = new Sightline(eye, path);
      // Moving further away makes the train small, so it has a cost too.
      let cost = (rank + tries - 1) * COST_PER_RANK;
      for (const { top } of pillars) cost += sightline.occlusionBy(top.x, top.z, top.y) ** 2;
      if (cost < best.cost) best = { eye, cost };
      await yieldIfNeeded();
    }
    const isClimbing = index > 0 && lap.speedAt(distanceAt(index + 0.5)) ** 2 < 4 * GRAVITY;
    const cut = MODE_SEQUENCE[index % MODE_SEQUENCE.length];
    const mode = isClimbing && shots[index - 1].mode !== 'orbit' ? 'orbit' : cut;
    shots.push({
      distance: distanceAt(index),
      eye: best.eye,
      target,
      mode,
    });
  }
  return shots;
}
