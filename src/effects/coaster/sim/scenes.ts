import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { GRAVITY } from './lap.js';
import { outwards } from './orbit.js';
import type { TrackBvh } from './track-bvh.js';
import type { Ride } from './ride.js';
import type { Pillar } from './supports.js';
import { Sightline } from './sightline.js';
import { Pose } from './track.js';

const SCENE_SECONDS = 5.5;
const MOST_SCENES = 100;
const CUTS = ['chase', 'trackside', 'ride', 'trackside'] as const;
const CLEARANCE_METRES = 5;
/** Over most of the trees. */
const LOWEST_STAND_METRES = 16;
/** Radians from side on at which a stand is tried, with the best first. */
const STAND_ANGLES = [0.3, -0.3, 0.8, -0.8, Math.PI - 0.3, Math.PI + 0.3];
/** How much of a pillar right before the lens is put up with, for each better angle. */
const CLUTTER_PER_ANGLE = 0.15;
const SIGHTLINE_STEPS = 8;

/** A stretch of the lap that is filmed without a cut. */
export interface Scene {
  /** Its start, in metres from the station. */
  readonly distance: number;
  /** Where the trackside camera stands. */
  readonly stand: Vector3;
  /** The middle of the stretch. */
  readonly subject: Vector3;
  readonly sightline: Sightline;
  /** What `cinematic` shows. */
  readonly view: 'ride' | 'chase' | 'orbit' | 'trackside';
}

/** Cuts the lap into scenes of equal time, and finds each a stand with open air around it and a clear view. */
export async function planScenes(
  { track, laterLap: lap }: Ride,
  bvh: TrackBvh,
  pillars: Pillar[],
): Promise<Scene[]> {
  const count = Math.min(MOST_SCENES, Math.ceil(lap.seconds / SCENE_SECONDS));
  const distanceAt = (place: number): number => lap.distanceAt((place * lap.seconds) / count);
  const pose = new Pose();
  const pointAt = (place: number): Vector3 =>
    track.poseAt(lap.start + distanceAt(place), pose).position.clone();
  const isOpen = ({ x, z }: Vector3, reach: number): boolean =>
    !bvh.intersectsCylinder(x, z, reach) &&
    !pillars.some(({ foot }) => (foot.x - x) ** 2 + (foot.z - z) ** 2 < CLEARANCE_METRES ** 2);

  const scenes: Scene[] = [];
  for (let index = 0; index < count; index++) {
    const [start, middle, end] = [0, 0.5, 1].map((part) => pointAt(index + part));
    const subject = middle.clone().add(start).add(middle).add(end).divideScalar(4);
    const span = start.distanceTo(middle) + middle.distanceTo(end);
    // Side on, and from outside the ride, so that the rest of it is the backdrop.
    const side = new Vector3(start.z - end.z, 0, end.x - start.x);
    const bearing = Math.atan2(side.z, side.x) + (side.dot(subject) < 0 ? Math.PI : 0);
    const stretch = Array.from({ length: SIGHTLINE_STEPS + 1 }, (_, step) =>
      pointAt(index + step / SIGHTLINE_STEPS),
    );
    let best = { stand: subject, sightline: new Sightline(subject, []), clutter: Infinity };
    for (const [rank, angle] of STAND_ANGLES.entries()) {
      if (best.clutter <= rank * CLUTTER_PER_ANGLE) break;
      const stand = new Vector3();
      let tries = 0;
      do {
        outwards(bearing + angle, 0, stand).multiplyScalar((16 + 0.22 * span) * 1.15 ** tries++);
      } while (!isOpen(stand.add(subject), 2 * CLEARANCE_METRES));
      stand.y = Math.max(LOWEST_STAND_METRES, subject.y * (index % 2 ? 0.7 : 1) + 4);
      const sightline = new Sightline(stand, stretch);
      // Backing away makes the train small, which counts as clutter too.
      let clutter = (rank + tries - 1) * CLUTTER_PER_ANGLE;
      for (const { top } of pillars) clutter += sightline.blockedBy(top.x, top.z, top.y) ** 2;
      if (clutter < best.clutter) best = { stand, sightline, clutter };
      await yieldIfNeeded();
    }
    const isClimbing = index > 0 && lap.speedAt(distanceAt(index + 0.5)) ** 2 < 4 * GRAVITY;
    const cut = CUTS[index % CUTS.length];
    const view = isClimbing && scenes[index - 1].view !== 'orbit' ? 'orbit' : cut;
    scenes.push({
      distance: distanceAt(index),
      stand: best.stand,
      sightline: best.sightline,
      subject,
      view,
    });
  }
  return scenes;
}
