import { Vector3 } from 'three';
import { GRAVITY } from './lap.js';
import type { Pause } from './layout.js';
import type { PlanGrid } from './plan-grid.js';
import type { Ride } from './ride.js';
import type { Pillar } from './supports.js';
import { Pose } from './track.js';

const SCENE_SECONDS = 5.5;
const MOST_SCENES = 100;
const CUTS = ['chase', 'trackside', 'ride', 'trackside'] as const;
const CLEARANCE_METRES = 5;

/** A stretch of the lap that is filmed without a cut. */
export interface Scene {
  /** Its start, in metres from the station. */
  readonly distance: number;
  /** Where the trackside camera stands. */
  readonly stand: Vector3;
  /** The middle of the stretch. */
  readonly subject: Vector3;
  /** What `cinematic` shows. */
  readonly view: 'ride' | 'chase' | 'orbit' | 'trackside';
}

/** Cuts the lap into scenes of equal time, and finds each a stand with open air around it. */
export async function planScenes(
  { track, laterLap: lap }: Ride,
  grid: PlanGrid,
  pillars: Pillar[],
  pause: Pause,
): Promise<Scene[]> {
  const count = Math.min(MOST_SCENES, Math.ceil(lap.seconds / SCENE_SECONDS));
  const distanceAt = (place: number): number => lap.distanceAt((place * lap.seconds) / count);
  const pose = new Pose();
  const pointAt = (place: number): Vector3 =>
    track.poseAt(lap.start + distanceAt(place), pose).position.clone();
  const isOpen = ({ x, z }: Vector3, reach: number): boolean =>
    !grid.some(x, z, reach) &&
    !pillars.some(({ foot }) => (foot.x - x) ** 2 + (foot.z - z) ** 2 < CLEARANCE_METRES ** 2);

  const scenes: Scene[] = [];
  for (let index = 0; index < count; index++) {
    const [start, middle, end] = [0, 0.5, 1].map((part) => pointAt(index + part));
    const subject = middle.clone().add(start).add(middle).add(end).divideScalar(4);
    const span = start.distanceTo(middle) + middle.distanceTo(end);
    // Side on, and from outside the ride, so that the rest of it is the backdrop.
    const side = new Vector3(start.z - end.z, 0, end.x - start.x);
    const bearing = Math.atan2(side.z, side.x) + (side.dot(subject) < 0 ? Math.PI : 0);
    const stand = new Vector3();
    for (let tries = 0; tries === 0 || !isOpen(stand, 2 * CLEARANCE_METRES); tries++) {
      const angle = bearing + [0.3, -0.3, 0.8, -0.8, Math.PI][tries % 5];
      const metres = (16 + 0.22 * span) * 1.05 ** tries;
      stand.set(Math.cos(angle), 0, Math.sin(angle)).multiplyScalar(metres).add(subject);
    }
    stand.y = Math.max(12, subject.y * (index % 2 ? 0.7 : 1) + 4);
    const isClimbing = index > 0 && lap.speedAt(distanceAt(index + 0.5)) ** 2 < 4 * GRAVITY;
    const cut = CUTS[index % CUTS.length];
    const view = isClimbing && scenes[index - 1].view !== 'orbit' ? 'orbit' : cut;
    scenes.push({ distance: distanceAt(index), stand, subject, view });
    await pause();
  }
  return scenes;
}
