import { Box3, MathUtils, Vector3 } from 'three';
import type { Centreline } from './centreline.js';
import type { Vec3 } from './track-layout.js';

const { clamp } = MathUtils;

/** In metres. The ground stays at y = 0 while the track's lowest point is within this range. */
const [MIN_GROUND_CLEARANCE, MAX_GROUND_CLEARANCE] = [1.5, 100];

/** A position on the track, and the rider's axes there. */
export class Pose {
  readonly position = new Vector3();
  readonly forward = new Vector3();
  readonly up = new Vector3();
  readonly right = new Vector3();
  /** dT/ds. */
  readonly curvature = new Vector3();
}

/**
 * The track, sampled by distance. Its origin is on the ground under its centre, so that coordinates
 * keep their precision in a shader. An open track continues straight past its ends.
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
    firstKnot: Vec3,
  ) {
    const { positions } = line;
    this.length = line.length;
    this.closed = line.closed;
    this.bounds = new Box3().setFromArray(positions);
    const lowest = this.bounds.min.y + firstKnot[1];
    const clearance =
      lowest > MAX_GROUND_CLEARANCE
        ? 2 * MIN_GROUND_CLEARANCE
        : Math.max(lowest, MIN_GROUND_CLEARANCE);
    const shift = this.bounds.getCenter(new Vector3()).setY(this.bounds.min.y - clearance);
    const shifts = shift.toArray();
    for (let at = 0; at < positions.length; at++) positions[at] -= shifts[at % 3];
    this.origin = new Vector3(...firstKnot).add(shift);
    this.bounds.translate(shift.negate());
  }

  heightAt(distance: number): number {
    return this.coordinate(this.stepsTo(distance), 1);
  }

  poseAt(distance: number, pose: Pose): Pose {
    const fractionalStep = this.stepsTo(distance);
    const { position, forward, up, right } = pose;
    position.set(
      this.coordinate(fractionalStep, 0),
      this.coordinate(fractionalStep, 1),
      this.coordinate(fractionalStep, 2),
    );
    this.interpolate(this.line.curvatures, fractionalStep, pose.curvature);
    this.interpolate(this.line.tangents, fractionalStep, forward).normalize();
    right.crossVectors(forward, this.interpolate(this.ups, fractionalStep, up));
    if (right.lengthSq() < 1e-6) {
      // Across a cusp the two neighbours cancel, so use the nearer one.
      this.interpolate(this.line.tangents, Math.round(fractionalStep), forward);
      right.crossVectors(forward, this.interpolate(this.ups, Math.round(fractionalStep), up));
    }
    up.crossVectors(right.normalize(), forward);
    return pose;
  }

  private stepsTo(distance: number): number {
    const { closed, length } = this;
    const wrapped = closed ? distance - length * Math.floor(distance / length) : distance;
    return wrapped / this.line.stepMetres;
  }

  /** Cubic Hermite interpolation, so that a slow train moves smoothly between steps. */
  private coordinate(fractionalStep: number, axis: number): number {
    const { positions, tangents, steps, stepMetres } = this.line;
    const step = clamp(Math.floor(fractionalStep), 0, steps - 1);
    const fraction = fractionalStep - step;
    const at = 3 * step + axis;
    const startTangent = tangents[at] * stepMetres;
    const endTangent = tangents[at + 3] * stepMetres;
    if (fraction < 0) return positions[at] + fraction * startTangent;
    if (fraction > 1) return positions[at + 3] + (fraction - 1) * endTangent;
    const rise = positions[at + 3] - positions[at];
    const cubicTerm = (1 - fraction) * (startTangent - rise) + fraction * (rise - endTangent);
    return positions[at] + fraction * (rise + (1 - fraction) * cubicTerm);
  }

  private interpolate(vectors: Float64Array, fractionalStep: number, result: Vector3): Vector3 {
    const step = clamp(Math.floor(fractionalStep), 0, this.line.steps - 1);
    const fraction = clamp(fractionalStep - step, 0, 1);
    const at = 3 * step;
    return result.set(
      vectors[at] + (vectors[at + 3] - vectors[at]) * fraction,
      vectors[at + 1] + (vectors[at + 4] - vectors[at + 1]) * fraction,
      vectors[at + 2] + (vectors[at + 5] - vectors[at + 2]) * fraction,
    );
  }
}
