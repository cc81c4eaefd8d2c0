import { MathUtils, Vector3 } from 'three';
import type { Track } from './track.js';

const BEARINGS = 48;
const FRAMED_POINTS = 160;
export const ORBIT_ELEVATION = 0.25;
/** The share of the picture that the ride may fill. */
const FILL = 0.95;

/** Where a circling camera must stand to keep the whole ride in the picture. */
export class Orbit {
  readonly centre: Vector3;
  /** Radians about the vertical from which the ride is seen broadside. */
  readonly broadside: number;
  private readonly points: Vector3[];
  private readonly distances = new Float64Array(BEARINGS);
  private fitted = [0, 0];

  constructor({ line, bounds }: Track) {
    this.centre = new Vector3(0, bounds.max.y * 0.22, 0);
    const tops = Array.from({ length: FRAMED_POINTS + 1 }, (_, at) =>
      new Vector3().fromArray(line.positions, 3 * Math.round((at * line.steps) / FRAMED_POINTS)),
    );
    this.points = tops
      .flatMap((top) => [top.clone().setY(top.y + 3), top.clone().setY(0)])
      .map((point) => point.sub(this.centre));
    // The principal axis of the plan, by the doubled-angle formula.
    const sum = (term: (point: Vector3) => number): number =>
      tops.reduce((total, point) => total + term(point), 0);
    const axis =
      Math.atan2(
        sum(({ x, z }) => 2 * x * z),
        sum(({ x, z }) => x * x - z * z),
      ) / 2;
    this.broadside = axis + Math.PI / 2;
  }

  /** `across` and `upright` are the tangents of half the field of view. */
  distanceAt(bearing: number, across: number, upright: number): number {
    if (across !== this.fitted[0] || upright !== this.fitted[1]) this.fit(across, upright);
    const place = MathUtils.euclideanModulo(bearing / (2 * Math.PI), 1) * BEARINGS;
    // A raised-cosine window, so that the camera glides rather than following every corner.
    let total = 0;
    for (let at = Math.floor(place) - 3; at <= place + 4; at++) {
      const weight = (1 + Math.cos(((at - place) * Math.PI) / 4)) / 8;
      total += weight * this.distances[(at + BEARINGS) % BEARINGS];
    }
    return total;
  }

  private fit(across: number, upright: number): void {
    this.fitted = [across, upright];
    for (let at = 0; at < BEARINGS; at++) {
      const back = outwards((2 * Math.PI * at) / BEARINGS, ORBIT_ELEVATION, new Vector3());
      const right = new Vector3(back.z, 0, -back.x).normalize();
      const up = back.clone().cross(right);
      const needs = this.points.map((point) => {
        const spread = Math.max(
          Math.abs(point.dot(right)) / across,
          Math.abs(point.dot(up)) / upright,
        );
        return Math.max(point.dot(back) + spread / FILL, point.length() + 8);
      });
      this.distances[at] = Math.max(...needs);
    }
  }
}

export function outwards(bearing: number, elevation: number, result: Vector3): Vector3 {
  const level = Math.cos(elevation);
  return result.set(Math.cos(bearing) * level, Math.sin(elevation), Math.sin(bearing) * level);
}
