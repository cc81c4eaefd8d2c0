import { Box3, MathUtils, Vector3 } from 'three';
import type { Centreline } from './centreline.js';
import type { Triple } from './layout.js';

const { clamp } = MathUtils;

/** The ground is at y = 0 while that leaves the track's lowest point this high, in metres. */
const [LEAST_HEADROOM, MOST_HEADROOM] = [1.5, 100];

/** A place on the track, and the rider's axes there. */
export class Pose {
  readonly position = new Vector3();
  readonly forward = new Vector3();
  readonly up = new Vector3();
  readonly right = new Vector3();
  /** dT/ds. */
  readonly curvature = new Vector3();
}

/**
 * The track by distance. Its coordinates start on the ground under its middle, so that they keep
 * their precision in a shader. An open track runs straight on past its ends.
 */
export class Track {
  readonly length: number;
  readonly closed: boolean;
  /** Add it to a position to get the user's coordinates. */
  readonly origin: Vector3;
  readonly bounds: Box3;

  constructor(
    readonly line: Centreline,
    readonly ups: Float64Array,
    firstKnot: Triple,
  ) {
    const { positions } = line;
    this.length = line.length;
    this.closed = line.closed;
    this.bounds = new Box3().setFromArray(positions);
    const lowest = this.bounds.min.y + firstKnot[1];
    const headroom = lowest > MOST_HEADROOM ? 2 * LEAST_HEADROOM : Math.max(lowest, LEAST_HEADROOM);
    const shift = this.bounds.getCenter(new Vector3()).setY(this.bounds.min.y - headroom);
    const shifts = shift.toArray();
    for (let at = 0; at < positions.length; at++) positions[at] -= shifts[at % 3];
    this.origin = new Vector3(...firstKnot).add(shift);
    this.bounds.translate(shift.negate());
  }

  heightAt(distance: number): number {
    return this.coordinate(this.stepsTo(distance), 1);
  }

  poseAt(distance: number, pose: Pose): Pose {
    const place = this.stepsTo(distance);
    const { position, forward, up, right } = pose;
    position.set(this.coordinate(place, 0), this.coordinate(place, 1), this.coordinate(place, 2));
    this.blend(this.line.curvatures, place, pose.curvature);
    this.blend(this.line.tangents, place, forward).normalize();
    right.crossVectors(forward, this.blend(this.ups, place, up));
    if (right.lengthSq() < 1e-6) {
      // Across a cusp the two neighbours cancel, so the nearer one stands in.
      this.blend(this.line.tangents, Math.round(place), forward);
      right.crossVectors(forward, this.blend(this.ups, Math.round(place), up));
    }
    up.crossVectors(right.normalize(), forward);
    return pose;
  }

  private stepsTo(distance: number): number {
    const { closed, length } = this;
    const wrapped = closed ? distance - length * Math.floor(distance / length) : distance;
    return wrapped / this.line.stepMetres;
  }

  /** Cubic Hermite, so that a slow train does not feel the steps. */
  private coordinate(place: number, axis: number): number {
    const { positions, tangents, steps, stepMetres } = this.line;
    const step = clamp(Math.floor(place), 0, steps - 1);
    const part = place - step;
    const at = 3 * step + axis;
    const leaving = tangents[at] * stepMetres;
    const arriving = tangents[at + 3] * stepMetres;
    if (part < 0) return positions[at] + part * leaving;
    if (part > 1) return positions[at + 3] + (part - 1) * arriving;
    const rise = positions[at + 3] - positions[at];
    const bulge = (1 - part) * (leaving - rise) + part * (rise - arriving);
    return positions[at] + part * (rise + (1 - part) * bulge);
  }

  private blend(vectors: Float64Array, place: number, result: Vector3): Vector3 {
    const step = clamp(Math.floor(place), 0, this.line.steps - 1);
    const part = clamp(place - step, 0, 1);
    const at = 3 * step;
    return result.set(
      vectors[at] + (vectors[at + 3] - vectors[at]) * part,
      vectors[at + 1] + (vectors[at + 4] - vectors[at + 1]) * part,
      vectors[at + 2] + (vectors[at + 5] - vectors[at + 2]) * part,
    );
  }
}
