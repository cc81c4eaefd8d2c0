import { MathUtils } from 'three';
import { seededRandom } from '../../../../geometry/random.js';
import { unwrapAngle } from '../../sim/angles.js';
import type { Track } from '../../sim/track.js';

const MIN_PARK_METRES = 130;
/** Half the angle of the gap that the ridges leave for the sun. */
const GAP_RADIANS = 0.75;

/** A lake or a desert among ridges, a polished floor among dunes, or no surroundings. */
export type Landscape = 'lake' | 'plain' | 'floor' | 'none';

/** A ring of hills or mountains around the ride. */
export interface Ridge {
  /** From the park's centre to the crest, in park radii. */
  readonly radii: number;
  /** The greatest height over that distance. */
  readonly slope: number;
  /** How many summits it has. */
  readonly summits: number;
  /** From 0 for round hills to 1 for sharp peaks. */
  readonly jaggedness: number;
  /** The share of its height that lies under water, which breaks it into islands. */
  readonly flooding: number;
  /** From 0 for the darkest land to 1 for the horizon's colour. */
  readonly haze: number;
  readonly trees: number;
}

/** From the farthest to the nearest, which is the order in which they are drawn. */
export const RIDGES: readonly Ridge[] = [
  { radii: 22, slope: 0.23, summits: 7, jaggedness: 1, flooding: 0, haze: 0.72, trees: 0 },
  { radii: 12, slope: 0.165, summits: 8, jaggedness: 0.8, flooding: 0.05, haze: 0.6, trees: 0 },
  { radii: 6.5, slope: 0.115, summits: 6, jaggedness: 0.35, flooding: 0.12, haze: 0.44, trees: 0 },
  {
    radii: 4.2,
    slope: 0.085,
    summits: 5,
    jaggedness: 0.1,
    flooding: 0.25,
    haze: 0.27,
    trees: 1500,
  },
  { radii: 2.8, slope: 0.075, summits: 6, jaggedness: 0, flooding: 0.5, haze: 0.06, trees: 1500 },
];

/** The shape of the ground. Lengths scale with the ride, so that the ride always fits. */
export class Terrain {
  readonly radius: number;
  private readonly phases: number[];

  constructor(
    { bounds }: Track,
    readonly seed: number,
    readonly landscape: Landscape,
    private readonly sunAzimuth: number,
  ) {
    const reach = Math.max(0.9 * Math.hypot(bounds.max.x, bounds.max.z), bounds.max.y);
    this.radius = Math.max(MIN_PARK_METRES, reach);
    const random = seededRandom(seed);
    this.phases = Array.from({ length: 6 }, () => random() * 2 * Math.PI);
  }

  /** The crest's height, as a share of the greatest. It is negative between islands. */
  crestAt({ radii, summits, jaggedness, flooding }: Ridge, azimuth: number): number {
    const isSmooth = this.landscape === 'floor';
    // The first wave spaces the summits unevenly.
    const warped = azimuth + 0.16 * Math.sin(3 * azimuth + radii * this.phases[5]);
    let height = 0;
    for (let octave = 0, count = summits; octave < 5; octave++) {
      const sine = Math.sin((count * warped) / 2 + radii * this.phases[octave]);
      const sharpness = isSmooth ? 0 : jaggedness;
      const weight = isSmooth
        ? Number(octave < 2) * 0.25 ** octave
        : (0.3 + 0.16 * sharpness) ** octave;
      height += weight * MathUtils.lerp(1 - sine * sine, 1 - Math.abs(sine), sharpness);
      count = Math.round(2.3 * count);
    }
    const fromSun = Math.abs(unwrapAngle(azimuth - this.sunAzimuth, 0));
    const gap = MathUtils.lerp(0.3, 1, MathUtils.smoothstep(fromSun, 0, GAP_RADIANS));
    return ((0.08 + 0.68 * height) * gap - flooding) / (1 - flooding);
  }
}
