import { Vector3 } from 'three';
import type { Settings } from '../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { seededRandom } from '../../../geometry/random.js';
import type { CoasterProtocol, Legend } from '../messages.js';
import { directionFromAngles } from '../sim/angles.js';
import { CameraRig } from '../sim/camera/camera-rig.js';
import type { SteadyPath } from '../sim/camera/steady-path.js';
import { OpticalFlow } from '../sim/optical-flow.js';
import type { Ride } from '../sim/ride.js';
import { placePillars, type Pillar } from '../sim/supports.js';
import { TrackBvh } from '../sim/track-bvh.js';
import { Pose } from '../sim/track.js';
import { colorScale } from './color-scale.js';
import { Impostors } from './impostors.js';
import { addLandmarks } from './scenery/landmarks.js';
import { SceneryPlacer } from './scenery/scenery-placer.js';
import { addSkyObjects } from './scenery/sky-objects.js';
import { Terrain, type Landscape } from './scenery/terrain.js';
import { addVegetation } from './scenery/vegetation.js';
import { THEMES, type Scenery } from './themes.js';
import { addPillars, addTrack } from './track-impostors.js';

const MAX_STEADY_SAMPLES = 400;
const LANDSCAPES: Partial<Record<Scenery, Landscape>> = {
  studio: 'floor',
  plain: 'plain',
  none: 'plain',
};

/** The cameras that stand off cut to the steady one for stops and signs. */
const needsSteadyPath = ({ camera }: Settings<CoasterProtocol>): boolean =>
  camera !== 'ride' && camera !== 'chase';

/** The geometry and cameras of a ride and its scenery. It holds nothing on the GPU. */
export interface Park {
  readonly scenery: Scenery;
  /** The tag has no track of its own. */
  readonly isBuiltIn: boolean;
  readonly terrain: Terrain;
  readonly impostors: Impostors;
  readonly camera: CameraRig;
  readonly opticalFlow: OpticalFlow;
  /** The azimuth in which the ride starts. */
  readonly heading: number;
  readonly legend: Legend | null;
}

/** A park before its scenery is placed. */
export interface ParkSite {
  readonly ride: Ride;
  readonly bvh: TrackBvh;
  readonly pillars: Pillar[];
  readonly camera: CameraRig;
  readonly placer: SceneryPlacer;
}

/** Keeps whatever is tall enough from standing between the steady camera and the train. */
function clearSteadyView(path: SteadyPath, placer: SceneryPlacer): void {
  const { track } = placer.bvh;
  const samples = Math.min(path.strides, MAX_STEADY_SAMPLES);
  for (let sample = 0; sample < samples; sample++) {
    const distance = (track.length * sample) / samples;
    const eye = path.eyeAt(distance, new Vector3());
    const between = track.poseAt(distance, new Pose()).position.lerp(eye, 0.5);
    for (const point of [eye, between]) placer.reserve(point, 6, point.y - 4);
  }
}

/** `addOwn` places the author's signs and logo, before the scenery takes the room. */
export async function buildPark(
  ride: Ride,
  settings: Settings<CoasterProtocol>,
  addOwn?: (site: ParkSite) => Promise<void>,
): Promise<Park> {
  const { track } = ride;
  const { scenery, seed, colorBy } = settings;
  await yieldIfNeeded();
  const bvh = new TrackBvh(track);
  const pillars = await placePillars(bvh, settings);
  // Each camera loads and prepares only what it needs.
  const uses = (mode: string): boolean =>
    settings.camera === mode || settings.camera === 'cinematic';
  const shots = uses('trackside')
    ? await (await import('../sim/camera/shots.js')).planShots(ride, bvh, pillars)
    : [];
  const chaseHeight = uses('chase')
    ? await (await import('../sim/camera/chase-height.js')).ChaseHeight.build(bvh)
    : undefined;
  const { forward } = track.poseAt(ride.firstLap.start + 8, new Pose());
  const heading = Math.atan2(forward.z, forward.x);
  const landscape = LANDSCAPES[scenery] ?? 'lake';
  const [elevation, azimuth] = THEMES[scenery].sun;
  const terrain = new Terrain(track, seed, landscape, heading + azimuth);
  const impostors = new Impostors();
  const random = seededRandom(seed);
  const placer = new SceneryPlacer(impostors, terrain, bvh, shots, random, scenery !== 'day');
  const steadyPath = needsSteadyPath(settings)
    ? await (await import('../sim/camera/steady-path.js')).SteadyPath.build(bvh, settings.cars)
    : undefined;
  if (steadyPath) clearSteadyView(steadyPath, placer);
  const camera = new CameraRig(track, shots, chaseHeight, heading, steadyPath);
  await addOwn?.({ ride, bvh, pillars, camera, placer });
  if (landscape === 'floor')
    await (await import('./scenery/studio.js')).addStudioForms(placer, heading);
  if (landscape === 'lake') {
    addSkyObjects(
      impostors,
      scenery,
      directionFromAngles(heading + azimuth, elevation, new Vector3()),
      random,
    );
    addLandmarks(placer, heading);
    await addVegetation(placer);
  }
  const scale = colorBy === 'none' ? undefined : colorScale(ride, colorBy);
  await addPillars(impostors, pillars, settings);
  await addTrack(impostors, track, settings, scale?.colorAt);
  const opticalFlow = new OpticalFlow(track);
  return {
    scenery,
    isBuiltIn: !(settings.src || settings.waypoints.length || settings.generate),
    terrain,
    impostors,
    camera,
    opticalFlow,
    heading,
    legend: scale?.legend ?? null,
  };
}
