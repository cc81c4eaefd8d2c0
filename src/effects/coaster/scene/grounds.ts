import { Vector3 } from 'three';
import type { Random } from '../../../geometry/random.js';
import type { TrackBvh } from '../sim/track-bvh.js';
import type { Scene } from '../sim/scenes.js';
import type { Impostors } from './impostors.js';
import type { Landscape } from './landscape.js';

/** Room for a banked train, its riders and the chase camera. */
const TRACK_ROOM_METRES = 5;
const STAND_ROOM_METRES = 14;

/** The park's land, and what is taken already. */
export class Grounds {
  private readonly claims: { x: number; z: number; radius: number }[] = [];

  constructor(
    readonly impostors: Impostors,
    readonly landscape: Landscape,
    readonly bvh: TrackBvh,
    private readonly scenes: Scene[],
    readonly random: Random,
    readonly isLit: boolean,
  ) {
    for (const { stand } of scenes) this.claim(stand, STAND_ROOM_METRES);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.random();
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  /** A random place on the ground, between two distances from the middle, in park radii. */
  spot(inner: number, outer: number): Vector3 {
    const metres = Math.sqrt(this.between(inner ** 2, outer ** 2)) * this.landscape.radius;
    const bearing = this.between(0, 2 * Math.PI);
    const [x, z] = [Math.cos(bearing) * metres, Math.sin(bearing) * metres];
    return new Vector3(x, this.landscape.drawnHeightAt(x, z), z);
  }

  claim({ x, z }: Vector3, radius: number): void {
    this.claims.push({ x, z, radius });
  }

  /** Whether a thing of this size can stand here, clear of the others, the track and the trackside views. */
  isFree(
    { x, z }: Vector3,
    radius: number,
    height = Infinity,
    trackRoom = TRACK_ROOM_METRES,
  ): boolean {
    return (
      !this.claims.some(
        (claim) => (claim.x - x) ** 2 + (claim.z - z) ** 2 < (claim.radius + radius) ** 2,
      ) &&
      !this.bvh.intersectsCylinder(x, z, radius + trackRoom, height + TRACK_ROOM_METRES) &&
      !this.scenes.some(({ sightline }) => sightline.blockedBy(x, z, height))
    );
  }

  /** The free place that is nearest to `wish`, among some tries, which is then claimed. */
  settle(wish: Vector3, radius: number, height = Infinity): Vector3 | undefined {
    const levelMetres = 1.75 * this.landscape.radius - radius;
    for (let tries = 0; tries < 120; tries++) {
      // A sunflower spiral, which covers the ground evenly from the middle out.
      const metres = 14 * Math.sqrt(tries);
      const place = new Vector3(Math.cos(2.4 * tries), 0, Math.sin(2.4 * tries));
      place.multiplyScalar(metres).add(wish).setY(0);
      if (place.length() > levelMetres || !this.isFree(place, radius, height)) continue;
      this.claim(place, radius);
      return place;
    }
    return undefined;
  }
}
