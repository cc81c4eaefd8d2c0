import { Vector3 } from 'three';
import type { Settings } from '../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { seededRandom } from '../../../geometry/random.js';
import type { CoasterProtocol, Legend } from '../messages.js';
import { Bustle } from '../sim/bustle.js';
import { Director } from '../sim/director.js';
import { Headroom } from '../sim/headroom.js';
import { outwards } from '../sim/orbit.js';
import { TrackBvh } from '../sim/track-bvh.js';
import type { Ride } from '../sim/ride.js';
import { planScenes } from '../sim/scenes.js';
import { placePillars } from '../sim/supports.js';
import { Pose } from '../sim/track.js';
import { colorScale } from './color-scale.js';
import { Grounds } from './grounds.js';
import { addHeavens } from './heavens.js';
import { Impostors } from './impostors.js';
import { addLandmarks } from './landmarks.js';
import { Landscape } from './landscape.js';
import { THEMES, type Scenery } from './themes.js';
import { addPillars, addTrack } from './track-mesh.js';
import { addWoods } from './woods.js';

/** A ride with all that stands around it. It holds nothing on the GPU. */
export interface Park {
  readonly scenery: Scenery;
  readonly landscape: Landscape;
  readonly impostors: Impostors;
  readonly director: Director;
  readonly bustle: Bustle;
  /** The way that the ride sets off. */
  readonly heading: number;
  readonly legend: Legend | null;
}

export async function buildPark(
  ride: Ride,
  settings: Settings<CoasterProtocol>,
): Promise<Park> {
  const { track } = ride;
  const { scenery, seed, colorBy } = settings;
  await yieldIfNeeded();
  const bvh = new TrackBvh(track);
  const pillars = await placePillars(bvh, settings);
  const scenes = await planScenes(ride, bvh, pillars);
  const { forward } = track.poseAt(ride.firstLap.start + 8, new Pose());
  const heading = Math.atan2(forward.z, forward.x);
  const isPlanted = scenery !== 'plain' && scenery !== 'none';
  const landscape = new Landscape(track, seed, isPlanted);
  const impostors = new Impostors();
  if (isPlanted) {
    const random = seededRandom(seed);
    const [elevation, bearing] = THEMES[scenery].sun;
    addHeavens(impostors, scenery, outwards(heading + bearing, elevation, new Vector3()), random);
    const grounds = new Grounds(impostors, landscape, bvh, scenes, random, scenery !== 'day');
    // Paths and lakes come first, so that every shadow falls on them.
    addLandmarks(grounds, heading);
    await addWoods(grounds);
  }
  const scale = colorBy === 'none' ? undefined : colorScale(ride, colorBy);
  await addPillars(impostors, pillars, settings);
  await addTrack(impostors, track, settings, scale?.colorAt);
  const director = new Director(track, scenes, await Headroom.survey(bvh), heading);
  const bustle = new Bustle(track);
  return {
    scenery,
    landscape,
    impostors,
    director,
    bustle,
    heading,
    legend: scale?.legend ?? null,
  };
}
