import { Vector3 } from 'three';
import type { Settings } from '../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { seededRandom } from '../../../geometry/random.js';
import type { CoasterProtocol, Legend } from '../messages.js';
import { directionFromAngles } from '../sim/angles.js';
import { CameraRig } from '../sim/camera/camera-rig.js';
import { ChaseHeight } from '../sim/camera/chase-height.js';
import { planShots } from '../sim/camera/shots.js';
import { OpticalFlow } from '../sim/optical-flow.js';
import type { Ride } from '../sim/ride.js';
import { placePillars } from '../sim/supports.js';
import { TrackBvh } from '../sim/track-bvh.js';
import { Pose } from '../sim/track.js';
import { colorScale } from './color-scale.js';
import { Impostors } from './impostors.js';
import { addLandmarks } from './scenery/landmarks.js';
import { SceneryPlacer } from './scenery/scenery-placer.js';
import { addSkyObjects } from './scenery/sky-objects.js';
import { Terrain } from './scenery/terrain.js';
import { addVegetation } from './scenery/vegetation.js';
import { THEMES, type Scenery } from './themes.js';
import { addPillars, addTrack } from './track-impostors.js';

/** The geometry and cameras of a ride and its scenery. It holds nothing on the GPU. */
export interface Park {
  readonly scenery: Scenery;
  readonly terrain: Terrain;
  readonly impostors: Impostors;
  readonly camera: CameraRig;
  readonly opticalFlow: OpticalFlow;
  /** The azimuth in which the ride starts. */
  readonly heading: number;
  readonly legend: Legend | null;
}

export async function buildPark(ride: Ride, settings: Settings<CoasterProtocol>): Promise<Park> {
  const { track } = ride;
  const { scenery, seed, colorBy } = settings;
  await yieldIfNeeded();
  const bvh = new TrackBvh(track);
  const pillars = await placePillars(bvh, settings);
  const shots = await planShots(ride, bvh, pillars);
  const { forward } = track.poseAt(ride.firstLap.start + 8, new Pose());
  const heading = Math.atan2(forward.z, forward.x);
  const isPlanted = scenery !== 'plain' && scenery !== 'none';
  const terrain = new Terrain(track, seed, isPlanted);
  const impostors = new Impostors();
  if (isPlanted) {
    const random = seededRandom(seed);
    const [elevation, azimuth] = THEMES[scenery].sun;
    addSkyObjects(
      impostors,
      scenery,
      directionFromAngles(heading + azimuth, elevation, new Vector3()),
      random,
    );
    const placer = new SceneryPlacer(impostors, terrain, bvh, shots, random, scenery !== 'day');
    // Paths and lakes come first, so that every shadow falls on them.
    addLandmarks(placer, heading);
    await addVegetation(placer);
  }
  const scale = colorBy === 'none' ? undefined : colorScale(ride, colorBy);
  await addPillars(impostors, pillars, settings);
  await addTrack(impostors, track, settings, scale?.colorAt);
  const camera = new CameraRig(track, shots, await ChaseHeight.build(bvh), heading);
  const opticalFlow = new OpticalFlow(track);
  return {
    scenery,
    terrain,
    impostors,
    camera,
    opticalFlow,
    heading,
    legend: scale?.legend ?? null,
  };
}
