import type { BufferGeometry } from 'three';
import type { Settings } from '../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { seededRandom } from '../../../geometry/random.js';
import type { CoasterProtocol, Legend } from '../messages.js';
import { CameraRig } from '../sim/camera/camera-rig.js';
import { OpticalFlow } from '../sim/optical-flow.js';
import type { Ride } from '../sim/ride.js';
import { placePillars, type Pillar } from '../sim/supports.js';
import { TrackBvh } from '../sim/track-bvh.js';
import { Pose } from '../sim/track.js';
import { colorScale } from './color-scale.js';
import { Impostors } from './impostors.js';
import { addLanterns } from './scenery/lanterns.js';
import { addSkyObjects } from './scenery/sky-objects.js';
import { Terrain, type Landscape } from './scenery/terrain.js';
import { THEMES, type Scenery } from './themes.js';
import { addPillars, addTrack } from './track-impostors.js';

const LANDSCAPES: Partial<Record<Scenery, Landscape>> = {
  studio: 'floor',
  plain: 'plain',
  plinth: 'none',
  none: 'none',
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
  readonly plinth?: BufferGeometry;
  readonly impostors: Impostors;
  readonly hasSquareTubes: boolean;
  readonly camera: CameraRig;
  readonly opticalFlow: OpticalFlow;
  /** The azimuth in which the ride starts. */
  readonly heading: number;
  readonly legend: Legend | null;
}

/** What signs and the station need to find their places. */
export interface ParkSite {
  readonly ride: Ride;
  readonly bvh: TrackBvh;
  readonly pillars: Pillar[];
  readonly camera: CameraRig;
  readonly impostors: Impostors;
}

/** `addOwn` places the author's signs and logo. */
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
  const terrain = new Terrain(track, seed, landscape, heading + THEMES[scenery].sun[1]);
  const impostors = new Impostors();
  const random = seededRandom(seed);
  const steadyPath = needsSteadyPath(settings)
    ? await (await import('../sim/camera/steady-path.js')).SteadyPath.build(bvh, settings.cars)
    : undefined;
  const camera = new CameraRig(track, shots, chaseHeight, heading, steadyPath);
  await addOwn?.({ ride, bvh, pillars, camera, impostors });
  const plinth =
    scenery === 'plinth'
      ? await (await import('./scenery/plinth.js')).buildPlinth(track, terrain.radius)
      : undefined;
  if (plinth) camera.orbit.includeBase(plinth.outline);
  if (landscape !== 'none') addSkyObjects(impostors, scenery, heading, random);
  if (scenery === 'sunset' || scenery === 'night') addLanterns(impostors, terrain.radius, random);
  const scale = colorBy === 'none' ? undefined : colorScale(ride, colorBy);
  await addPillars(impostors, pillars, settings);
  await addTrack(impostors, track, settings, scale?.colorAt);
  const opticalFlow = new OpticalFlow(track);
  return {
    scenery,
    isBuiltIn: !(settings.src || settings.waypoints.length || settings.generate),
    terrain,
    plinth: plinth?.geometry,
    impostors,
    hasSquareTubes: settings.railShape === 'square',
    camera,
    opticalFlow,
    heading,
    legend: scale?.legend ?? null,
  };
}
