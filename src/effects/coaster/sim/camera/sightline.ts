import type { Vector3 } from 'three';

/** The triangle fan that a fixed camera's line of sight sweeps as it follows a section of track. */
export class Sightline {
  private readonly rays: Vector3[];
  private readonly rangeSquared: number;

  constructor(
    private readonly eye: Vector3,
    path: Vector3[],
  ) {
    this.rays = path.map((point) => point.clone().sub(eye));
    this.rangeSquared = Math.max(...this.rays.map((ray) => ray.lengthSq()));
  }

  /** 0 if an upright object misses the fan. Otherwise from 0 at the track to 1 at the camera. */
  occlusionBy(x: number, z: number, height: number): number {
    const { eye, rays } = this;
    const east = x - eye.x;
    const south = z - eye.z;
    if (east * east + south * south > this.rangeSquared) return 0;
    for (let at = 1; at < rays.length; at++) {
      const from = rays[at - 1];
      const to = rays[at];
      // The position as a linear combination of the two rays, by Cramer's rule.
      const area = from.x * to.z - from.z * to.x;
      const first = (east * to.z - south * to.x) / area;
      const second = (from.x * south - from.z * east) / area;
      const isInside = first >= 0 && second >= 0 && first + second < 1;
      if (isInside && height > eye.y + first * from.y + second * to.y) return 1 - first - second;
    }
    return 0;
  }
}
