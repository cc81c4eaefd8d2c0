import { MathUtils, Vector3 } from 'three';
import type { Track } from './track.js';

const BEARINGS = 48;
const FRAMED_POINTS = 160;
/** The share of the picture that the ride may fill. */
const FILL = 0.9;

export function outwards(bearing: number, elevation: number, result: Vector3): Vector3 {
  const level = Math.cos(elevation);
  return result.set(Math.cos(bearing) * level, Math.sin(elevation), Math.sin(bearing) * level);
}

/** Where a circling camera must stand to keep the whole ride in the middle of the picture. */
export class Orbit {
  /** Radians about the vertical from which the ride is seen broadside, with the backdrop behind it. */
  readonly broadside: number;
  private readonly points: Vector3[];
  /** For each bearing: how far to the right, up and back the camera stands. */
  private readonly stands = Array.from({ length: BEARINGS }, () => new Vector3());
  private readonly fitted = new Vector3();
  private readonly stand = new Vector3();

  constructor({ line }: Track, backdropBearing: number) {
    const tops = Array.from({ length: FRAMED_POINTS + 1 }, (_, at) =>
      new Vector3().fromArray(line.positions, 3 * Math.round((at * line.steps) / FRAMED_POINTS)),
    );
    this.points = tops.flatMap((top) => [top.clone().setY(top.y + 3), top.clone().setY(0)]);
    // The principal axis of the plan, by the doubled-angle formula.
    const sine = tops.reduce((sum, { x, z }) => sum + 2 * x * z, 0);
    const cosine = tops.reduce((sum, { x, z }) => sum + x * x - z * z, 0);
    const side = (Math.atan2(sine, cosine) + Math.PI) / 2;
    this.broadside = Math.cos(side - backdropBearing) > 0 ? side + Math.PI : side;
  }

  /**
   * How far to the right, up and back to stand. `lens` holds the tangents of half the field of view,
   * across and upright, and then the elevation.
   */
  standAt(bearing: number, lens: Vector3): Vector3 {
    if (!lens.equals(this.fitted)) this.fit(this.fitted.copy(lens));
    const place = MathUtils.euclideanModulo(bearing / (2 * Math.PI), 1) * BEARINGS;
    // A raised-cosine window, so that the camera glides rather than following every corner.
    this.stand.setScalar(0);
    for (let at = Math.floor(place) - 3; at <= place + 4; at++) {
      const weight = (1 + Math.cos(((at - place) * Math.PI) / 4)) / 8;
      this.stand.addScaledVector(this.stands[(at + BEARINGS) % BEARINGS], weight);
    }
    return this.stand;
  }

  private fit({ x: across, y: upright, z: elevation }: Vector3): void {
    for (const [at, stand] of this.stands.entries()) {
      const back = outwards((2 * Math.PI * at) / BEARINGS, elevation, new Vector3());
      const right = new Vector3(back.z, 0, -back.x).normalize();
      const up = back.clone().cross(right);
      // Each side of the frustum slides in until it touches the ride, and the eye is where they meet.
      const reach = (axis: Vector3, tangent: number): number =>
        this.points.reduce(
          (most, point) => Math.max(most, point.dot(back) + point.dot(axis) / (tangent * FILL)),
          -Infinity,
        );
      const [east, west] = [reach(right, across), reach(right, -across)];
      const [north, south] = [reach(up, upright), reach(up, -upright)];
      const distance = Math.max((east + west) / 2, (north + south) / 2, reach(up, Infinity) + 8);
      stand
        .set((east - west) * across, (north - south) * upright, 0)
        .multiplyScalar(FILL / 2)
        .setZ(distance);
      // The ride has room to spare one way, and perspective makes it sit off centre there.
      stand.x += this.offCentre(right, stand.x, back, distance);
      stand.y += this.offCentre(up, stand.y, back, distance);
    }
  }

  /** How far to move along `axis` so that the ride's two extremes lie at equal angles. */
  private offCentre(axis: Vector3, offset: number, back: Vector3, distance: number): number {
    const sights = this.points.map((point) => {
      const depth = distance - point.dot(back);
      return { depth, slope: (point.dot(axis) - offset) / depth };
    });
    const low = sights.reduce((least, sight) => (sight.slope < least.slope ? sight : least));
    const high = sights.reduce((most, sight) => (sight.slope > most.slope ? sight : most));
    return (low.slope + high.slope) / (1 / low.depth + 1 / high.depth);
  }
}
