import { MathUtils, Vector3 } from 'three';
import { directionFromAngles } from '../angles.js';
import type { Track } from '../track.js';

const AZIMUTHS = 48;
const FRAMED_POINTS = 160;
/** The share of the picture that the ride may fill. */
const FILL = 0.9;

/** Positions an orbiting camera so that the whole ride is centred in the picture. */
export class OrbitFraming {
  /** The azimuth that shows the ride's long side, with the backdrop behind it. */
  readonly sideViewAzimuth: number;
  /** Radians above the horizon, in a wide picture. */
  elevation = 0.19;
  private readonly points: Vector3[];
  /** For each azimuth: the eye's offset to the right, up and back. */
  private readonly offsets = Array.from({ length: AZIMUTHS }, () => new Vector3());
  private readonly fitted = new Vector3();
  private readonly eyeOffset = new Vector3();

  constructor({ line }: Track, backdropAzimuth: number) {
    const tops = Array.from({ length: FRAMED_POINTS + 1 }, (_, at) =>
      new Vector3().fromArray(line.positions, 3 * Math.round((at * line.steps) / FRAMED_POINTS)),
    );
    this.points = tops.flatMap((top) => [top.clone().setY(top.y + 3), top.clone().setY(0)]);
    // The track's principal axis on the ground, by the double-angle formula.
    const sine = tops.reduce((sum, { x, z }) => sum + 2 * x * z, 0);
    const cosine = tops.reduce((sum, { x, z }) => sum + x * x - z * z, 0);
    const side = (Math.atan2(sine, cosine) + Math.PI) / 2;
    this.sideViewAzimuth = Math.cos(side - backdropAzimuth) > 0 ? side + Math.PI : side;
  }

  /** Keeps a model's base in view too, and looks down on it. Call it before the first frame. */
  includeBase(outline: Vector3[]): void {
    this.points.push(...outline);
    this.elevation = 0.5;
  }

  /**
   * The eye's offset to the right, up and back. `frustum` holds the tangents of half the horizontal
   * and vertical field of view, and then the elevation.
   */
  offsetAt(azimuth: number, frustum: Vector3): Vector3 {
    if (!frustum.equals(this.fitted)) this.fit(this.fitted.copy(frustum));
    const fractionalIndex = MathUtils.euclideanModulo(azimuth / (2 * Math.PI), 1) * AZIMUTHS;
    // A raised-cosine window, so that the camera glides rather than following every corner.
    this.eyeOffset.setScalar(0);
    for (let at = Math.floor(fractionalIndex) - 3; at <= fractionalIndex + 4; at++) {
      const weight = (1 + Math.cos(((at - fractionalIndex) * Math.PI) / 4)) / 8;
      this.eyeOffset.addScaledVector(this.offsets[(at + AZIMUTHS) % AZIMUTHS], weight);
    }
    return this.eyeOffset;
  }

  private fit({ x: tanHalfWidth, y: tanHalfHeight, z: elevation }: Vector3): void {
    for (const [at, eyeOffset] of this.offsets.entries()) {
      const back = directionFromAngles((2 * Math.PI * at) / AZIMUTHS, elevation, new Vector3());
      const right = new Vector3(back.z, 0, -back.x).normalize();
      const up = back.clone().cross(right);
      // Each side of the frustum slides in until it touches the ride, and the eye is where they meet.
      const extentAlong = (axis: Vector3, tangent: number): number =>
        this.points.reduce(
          (most, point) => Math.max(most, point.dot(back) + point.dot(axis) / (tangent * FILL)),
          -Infinity,
        );
      const [east, west] = [extentAlong(right, tanHalfWidth), extentAlong(right, -tanHalfWidth)];
      const [north, south] = [extentAlong(up, tanHalfHeight), extentAlong(up, -tanHalfHeight)];
      const distance = Math.max(
        (east + west) / 2,
        (north + south) / 2,
        extentAlong(up, Infinity) + 8,
      );
      eyeOffset
        .set((east - west) * tanHalfWidth, (north - south) * tanHalfHeight, 0)
        .multiplyScalar(FILL / 2)
        .setZ(distance);
      // One axis has room to spare, and on it perspective puts the ride off centre.
      eyeOffset.x += this.offCentre(right, eyeOffset.x, back, distance);
      eyeOffset.y += this.offCentre(up, eyeOffset.y, back, distance);
    }
  }

  /** How far to move along `axis` so that the ride's two extremes lie at equal angles. */
  private offCentre(axis: Vector3, offset: number, back: Vector3, distance: number): number {
    const projections = this.points.map((point) => {
      const depth = distance - point.dot(back);
      return { depth, slope: (point.dot(axis) - offset) / depth };
    });
    const low = projections.reduce((least, projection) =>
      projection.slope < least.slope ? projection : least,
    );
    const high = projections.reduce((most, projection) =>
      projection.slope > most.slope ? projection : most,
    );
    return (low.slope + high.slope) / (1 / low.depth + 1 / high.depth);
  }
}
