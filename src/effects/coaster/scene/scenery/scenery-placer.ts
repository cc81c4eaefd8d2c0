import type { Vector3 } from 'three';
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
  private readonly reserved: { x: number; z: number; radius: number; above: number }[] = [];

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

  /** Keeps a circle free of all that is taller than `above`. */
  reserve({ x, z }: Vector3, radius: number, above = -Infinity): void {
    this.reserved.push({ x, z, radius, above });
  }

  isReserved({ x, z }: Vector3, radius: number, height: number): boolean {
    return this.reserved.some(
      (area) =>
        height >= area.above && (area.x - x) ** 2 + (area.z - z) ** 2 < (area.radius + radius) ** 2,
    );
  }

  /** Whether a thing of this size can stand here, clear of the others, the track and the trackside views. */
  isFree(
    point: Vector3,
    radius: number,
    height = Infinity,
    trackClearance = TRACK_CLEARANCE_METRES,
  ): boolean {
    const { x, z } = point;
    return (
      !this.isReserved(point, radius, height) &&
      !this.bvh.intersectsCylinder(
        x,
        z,
        radius + trackClearance,
        height + TRACK_CLEARANCE_METRES,
      ) &&
      !this.shots.some(({ sightline }) => sightline.occlusionBy(x, z, height))
    );
  }
}
