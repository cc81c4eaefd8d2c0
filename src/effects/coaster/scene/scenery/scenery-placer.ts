import { Vector3 } from 'three';
import type { Random } from '../../../../geometry/random.js';
import type { Shot } from '../../sim/camera/shots.js';
import type { TrackBvh } from '../../sim/track-bvh.js';
import type { Impostors } from '../impostors.js';
import type { Terrain } from './terrain.js';

/** Room for a banked train, its riders and the chase camera. */
const TRACK_CLEARANCE_METRES = 5;
const CAMERA_CLEARANCE_METRES = 14;

/** Finds free ground for scenery, and records what is taken. */
export class SceneryPlacer {
  private readonly reserved: { x: number; z: number; radius: number }[] = [];

  constructor(
    readonly impostors: Impostors,
    readonly terrain: Terrain,
    readonly bvh: TrackBvh,
    private readonly shots: Shot[],
    readonly random: Random,
    readonly isLit: boolean,
  ) {
    for (const { eye } of shots) this.reserve(eye, CAMERA_CLEARANCE_METRES);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.random();
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  /** A random point on the ground, between two distances from the centre, in park radii. */
  randomPoint(inner: number, outer: number): Vector3 {
    const metres = Math.sqrt(this.between(inner ** 2, outer ** 2)) * this.terrain.radius;
    const azimuth = this.between(0, 2 * Math.PI);
    const [x, z] = [Math.cos(azimuth) * metres, Math.sin(azimuth) * metres];
    return new Vector3(x, this.terrain.drawnHeightAt(x, z), z);
  }

  reserve({ x, z }: Vector3, radius: number): void {
    this.reserved.push({ x, z, radius });
  }

  /** Whether a thing of this size can stand here, clear of the others, the track and the trackside views. */
  isFree(
    { x, z }: Vector3,
    radius: number,
    height = Infinity,
    trackClearance = TRACK_CLEARANCE_METRES,
  ): boolean {
    return (
      !this.reserved.some(
        (area) => (area.x - x) ** 2 + (area.z - z) ** 2 < (area.radius + radius) ** 2,
      ) &&
      !this.bvh.intersectsCylinder(
        x,
        z,
        radius + trackClearance,
        height + TRACK_CLEARANCE_METRES,
      ) &&
      !this.shots.some(({ sightline }) => sightline.occlusionBy(x, z, height))
    );
  }

  /** Reserves and returns the first free point on a spiral around `target`. */
  reserveNear(target: Vector3, radius: number, height = Infinity): Vector3 | undefined {
    const levelMetres = 1.75 * this.terrain.radius - radius;
    for (let tries = 0; tries < 120; tries++) {
      // A sunflower spiral, which covers the ground evenly from the middle out.
      const metres = 14 * Math.sqrt(tries);
      const candidate = new Vector3(Math.cos(2.4 * tries), 0, Math.sin(2.4 * tries));
      candidate.multiplyScalar(metres).add(target).setY(0);
      if (candidate.length() > levelMetres || !this.isFree(candidate, radius, height)) continue;
      this.reserve(candidate, radius);
      return candidate;
    }
    return undefined;
  }
}
