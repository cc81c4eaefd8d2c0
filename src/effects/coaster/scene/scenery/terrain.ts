import { MathUtils, type Vector3 } from 'three';
import { seededRandom } from '../../../../geometry/random.js';
import { unwrapAngle } from '../../sim/angles.js';
import type { Track } from '../../sim/track.js';

const MIN_PARK_METRES = 130;
export const HORIZON_RADII = 150;
/** In park radii. Within this the ground is level, since the track stands and casts its shadow there. */
const LEVEL_RADII = 1.25;
/** Half the angle of the inlet that leads from the lake to the sun. */
const INLET_RADIANS = 0.42;

/** A lake among hills, bare level land, or a polished floor. */
export type Landscape = 'lake' | 'plain' | 'floor';

/** The shape of the ground. Lengths scale with the ride, so that the ride always fits. */
export class Terrain {
  readonly radius: number;
  private readonly phases: number[];

  constructor(
    { bounds }: Track,
    seed: number,
    readonly landscape: Landscape,
    private readonly sunAzimuth: number,
  ) {
    const reach = Math.max(0.9 * Math.hypot(bounds.max.x, bounds.max.z), bounds.max.y);
    this.radius = Math.max(MIN_PARK_METRES, reach);
    const random = seededRandom(seed);
    this.phases = Array.from({ length: 6 }, () => random() * 2 * Math.PI);
  }

  /** Smooth noise from 0 to 1, with features about `size` park radii wide. */
  noiseAt(x: number, z: number, size: number): number {
    const { phases } = this;
    const u = (3 * x) / (size * this.radius);
    const v = (3 * z) / (size * this.radius);
    const waves =
      Math.sin(u + phases[0] + Math.sin(0.7 * v)) +
      Math.sin(0.87 * v - 0.5 * u + phases[1]) +
      Math.sin(1.3 * v + 0.9 * u + phases[2]);
    return 0.5 + waves / 6;
  }

  /** Metres from the park's centre to the lake's shore. */
  shoreAt(azimuth: number): number {
    if (this.landscape !== 'lake') return 0;
    const { phases } = this;
    const bays =
      0.2 * Math.sin(3 * azimuth + phases[3]) +
      0.12 * Math.sin(5 * azimuth + phases[4]) +
      0.05 * Math.sin(9 * azimuth + phases[5]);
    const inlet = this.nearnessToSun(azimuth, INLET_RADIANS);
    return this.radius * (1.12 + 0.8 * bays + 5 * inlet ** 2 + 100 * inlet ** 8);
  }

  /** Negative in the lake. */
  metresInland({ x, z }: Pick<Vector3, 'x' | 'z'>): number {
    return Math.sqrt(x * x + z * z) - this.shoreAt(Math.atan2(z, x));
  }

  heightAt(x: number, z: number): number {
    const radii = Math.sqrt(x * x + z * z) / this.radius;
    if (this.landscape !== 'lake' || radii < LEVEL_RADII) return 0;
    const inland = this.metresInland({ x, z }) / this.radius;
    const rise = MathUtils.smoothstep(Math.min(inland - 0.08, radii - LEVEL_RADII), 0, 1.5);
    const valley = 1 - this.nearnessToSun(Math.atan2(z, x), 1);
    const hills = 0.8 * this.noiseAt(x, z, 1.3) ** 1.6 + 0.12 * this.noiseAt(z, x, 0.5);
    return 0.62 * this.radius * rise * valley * hills * (1 - MathUtils.smoothstep(radii, 5, 9));
  }

  /** From 0 for grass to 1 for meadow. */
  drynessAt(x: number, z: number): number {
    return this.landscape === 'lake'
      ? MathUtils.smoothstep(this.noiseAt(z, x, 0.9), 0.15, 0.95)
      : 0.45;
  }

  /** From 0 to about 1: the height of one ring of far mountains. They part where the sun stands. */
  ridgeAt(azimuth: number, ring: number): number {
    const peaks = (count: number, phase: number): number =>
      1 - Math.abs(Math.sin((count * azimuth) / 2 + this.phases[phase] * (1 + ring)));
    const height = 0.15 + 0.5 * peaks(5 + ring, 3) + 0.3 * peaks(13 + ring, 4) + 0.1 * peaks(29, 5);
    return height * (1 - 0.8 * this.nearnessToSun(azimuth, 0.7));
  }

  /** Whether no hill hides this point from the park. The terrain writes no depth, so it cannot hide a tree. */
  isVisibleFromPark({ x, y, z }: Vector3): boolean {
    return [0.7, 0.8, 0.9].every(
      (fraction) => this.heightAt(x * fraction, z * fraction) < y * fraction + 3,
    );
  }

  /** 1 towards the sun, and 0 from `radians` to either side. */
  private nearnessToSun(azimuth: number, radians: number): number {
    return (
      1 - MathUtils.smoothstep(Math.abs(unwrapAngle(azimuth - this.sunAzimuth, 0)), 0, radians)
    );
  }
}
