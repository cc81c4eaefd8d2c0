import { MathUtils, Vector3, type BufferGeometry } from 'three';
import { seededRandom } from '../../../../geometry/random.js';
import { directionFromAngles } from '../../sim/angles.js';
import type { Track } from '../../sim/track.js';
import { gridGeometry } from '../grid-geometry.js';

const MIN_PARK_METRES = 130;
const SECTORS = 36;
/** In park radii. From the horizon inwards, so that near hills cover far ones. */
const RINGS = [150, 30, 12, 7, 4.8, 4.1, 3.5, 3, 2.55, 2.15, 1.75, 1.4, 1.05, 0.7, 0.35, 0];
const RIDGE_SECTORS = 96;
/** From the farthest to the nearest: height in radians, and how strongly it stands out. */
const RIDGES = [
  [0.115, 0.5],
  [0.06, 0.72],
];

/** Level ground with hills around it. Lengths scale with the ride, so that the ride always fits. */
export class Terrain {
  readonly radius: number;
  private readonly phases: number[];

  constructor(
    { bounds }: Track,
    seed: number,
    private readonly hasHills: boolean,
  ) {
    const reach = Math.max(0.9 * Math.hypot(bounds.max.x, bounds.max.z), bounds.max.y);
    this.radius = Math.max(MIN_PARK_METRES, reach);
    const random = seededRandom(seed);
    this.phases = Array.from({ length: 6 }, () => random() * 2 * Math.PI);
  }

  /** Smooth noise from 0 to 1, with features about `size` park radii wide. */
  noiseAt(x: number, z: number, size: number): number {
    const [first, second, third] = this.phases;
    const [u, v] = [(3 * x) / (size * this.radius), (3 * z) / (size * this.radius)];
    const waves =
      Math.sin(u + first + Math.sin(0.7 * v)) +
      Math.sin(0.87 * v - 0.5 * u + second) +
      Math.sin(1.3 * v + 0.9 * u + third);
    return 0.5 + waves / 6;
  }

  heightAt(x: number, z: number): number {
    const radii = Math.hypot(x, z) / this.radius;
    const rim = MathUtils.smoothstep(radii, 1.75, 3.6) * (1 - MathUtils.smoothstep(radii, 4.6, 8));
    return this.hasHills ? 0.34 * this.radius * rim * this.noiseAt(x, z, 1.5) ** 1.5 : 0;
  }

  /** The height of the coarse mesh, which is lower than `heightAt` on hilltops. Trees must stand on it. */
  drawnHeightAt(x: number, z: number): number {
    if (this.heightAt(x, z) === 0) return 0;
    const radii = Math.hypot(x, z) / this.radius;
    const inner = RINGS.findIndex((ring) => ring <= radii);
    const sector = (Math.atan2(z, x) / (2 * Math.PI)) * SECTORS;
    const onRing = (ring: number): number => {
      const [before, after] = [0, 1].map((step) => {
        const angle = (2 * Math.PI * (Math.floor(sector) + step)) / SECTORS;
        const metres = RINGS[ring] * this.radius;
        return this.heightAt(Math.cos(angle) * metres, Math.sin(angle) * metres);
      });
      return MathUtils.lerp(before, after, sector - Math.floor(sector));
    };
    return MathUtils.mapLinear(
      radii,
      RINGS[inner],
      RINGS[inner - 1],
      onRing(inner),
      onRing(inner - 1),
    );
  }

  /** Whether no hill hides this point from the park. The terrain writes no depth, so it cannot hide a tree. */
  isVisibleFromPark({ x, y, z }: Vector3): boolean {
    return [0.7, 0.8, 0.9].every(
      (fraction) => this.heightAt(x * fraction, z * fraction) < y * fraction + 3,
    );
  }

  terrainGeometry(): BufferGeometry {
    const normal = new Vector3();
    return gridGeometry(SECTORS, RINGS.length - 1, (sector, ring) => {
      const { x, z } = directionFromAngles(
        (2 * Math.PI * sector) / SECTORS,
        0,
        normal,
      ).multiplyScalar(RINGS[ring] * this.radius);
      const y = this.heightAt(x, z);
      normal.set(y - this.heightAt(x + 1, z), 1, y - this.heightAt(x, z + 1)).normalize();
      const dryness = this.hasHills
        ? MathUtils.smoothstep(this.noiseAt(x, z, 0.8), 0.2, 0.85)
        : 0.4;
      return { position: [x, y, z], normal: normal.toArray(), dryness: [dryness] };
    });
  }

  /** Rings of mountains at infinity. Each is two rows, and the cells between two rings are empty. */
  ridgeGeometry(): BufferGeometry {
    const geometry = gridGeometry(RIDGE_SECTORS, 2 * RIDGES.length - 1, (sector, row) => {
      const [tallest, strength] = RIDGES[row >> 1];
      const angle = (2 * Math.PI * sector) / RIDGE_SECTORS;
      const peaks = (count: number, phase: number): number =>
        1 - Math.abs(Math.sin((count * angle) / 2 + this.phases[phase] * (1 + (row >> 1))));
      const height =
        tallest * (0.2 + 0.45 * peaks(5, 3) + 0.3 * peaks(13, 4) + 0.12 * peaks(29, 5));
      const isCrest = row & 1;
      return {
        position: [Math.cos(angle), isCrest ? height : -height, Math.sin(angle)],
        ridgeShape: [strength, isCrest],
      };
    });
    const indices = Array.from(geometry.index?.array ?? []);
    return geometry.setIndex(
      indices.filter((_, at) => Math.floor(at / (6 * RIDGE_SECTORS)) % 2 === 0),
    );
  }
}
