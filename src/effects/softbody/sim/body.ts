import type { Bounds } from '../../../geometry/bounds.js';
import type { RestShape } from './rest-shape.js';
import type { Point } from './polygon.js';

/**
 * One soft body: a closed loop of particles (the rim) around a central one (the hub). Its arrays
 * hold x and y, in CSS px, of each rim particle and then of the hub.
 */
export class Body implements Bounds {
  readonly positions: Float64Array;
  readonly velocities: Float64Array;
  /** The positions before the last step, for interpolation. */
  readonly previousPositions: Float64Array;
  /** The positions at the last sleep check. */
  readonly sleepCheckPositions: Float64Array;
  /** The offset of the hub, and so the end of the rim. */
  readonly hubOffset: number;

  /** The mean of the rim, and its velocity. */
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  /** The rotation that best matches the rest shape to the rim. */
  cos = 1;
  sin = 0;
  /** The rim's distance from that rotated rest shape, as a fraction of its radius. */
  strain = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** The hub's start position, and its rest position when anchored. */
  homeX = 0;
  homeY = 0;
  /** A loose letter keeps its place in the text until it is dragged or knocked out of it. */
  isTypeset = false;
  /** While it is typeset: how far above the floor it rests, and how far its line's baseline is. */
  restHeight = 0;
  baselineHeight = 0;
  /** A slotted element is stiffer than other bodies, so that its label stays readable in a heap. */
  isFirm = false;
  /** Where it is going, through obstacles and bodies, because an obstacle has trapped it. */
  escapeTarget?: Point;
  /** Along each axis, the direction of the obstacle that it touched in this substep, or 0. */
  readonly obstacleSides = new Int8Array(2);
  jointCount = 0;
  /** Multiplies the stiffness that `frequency` gives. */
  stiffnessScale = 1;
  /** Seconds since it last touched a wall or another body. */
  airborneSeconds = Infinity;
  /** The velocity at which it hit a side wall, and the floor or ceiling, until it has rebounded. */
  readonly impactVelocity = new Float64Array(2);
  /** This step's fastest impact, in CSS px per second, and its position. */
  impactSpeed = 0;
  impactX = 0;
  impactY = 0;
  secondsSinceImpact = Infinity;
  /** The face's expressions, each from 0 to 1. */
  surprise = 0;
  wince = 0;

  constructor(
    readonly restShape: RestShape,
    /** The longer side. */
    public size: number,
  ) {
    this.hubOffset = 2 * restShape.points;
    this.positions = new Float64Array(this.hubOffset + 2);
    this.velocities = this.positions.slice();
    this.previousPositions = this.positions.slice();
    this.sleepCheckPositions = this.positions.slice();
  }

  get outline(): Point[] {
    const { positions } = this;
    return Array.from({ length: this.restShape.points }, (_, i) => [
      positions[2 * i],
      positions[2 * i + 1],
    ]);
  }

  /** Resets it to its rest shape at a point, rotated by the angle with this cosine and sine. */
  place(x: number, y: number, cos = 1, sin = 0): void {
    const { positions, hubOffset, size } = this;
    const { rest } = this.restShape;
    for (let i = 0; i < hubOffset; i += 2) {
      positions[i] = x + size * (cos * rest[i] - sin * rest[i + 1]);
      positions[i + 1] = y + size * (sin * rest[i] + cos * rest[i + 1]);
    }
    positions[hubOffset] = this.x = x;
    positions[hubOffset + 1] = this.y = y;
    this.cos = cos;
    this.sin = sin;
    this.stop();
    this.updateBounds();
  }

  /** Translates and scales it, keeping its deformation and velocity. */
  moveTo(x: number, y: number, size = this.size): void {
    const { positions } = this;
    const scale = size / this.size;
    for (let i = 0; i < positions.length; i += 2) {
      positions[i] = x + scale * (positions[i] - this.x);
      positions[i + 1] = y + scale * (positions[i + 1] - this.y);
    }
    this.size = size;
    this.updateBounds();
  }

  stop(): void {
    this.velocities.fill(0);
    this.impactVelocity.fill(0);
    this.previousPositions.set(this.positions);
    this.velocityX = this.velocityY = this.surprise = this.wince = 0;
  }

  accelerate(right: number, down: number): void {
    const { velocities } = this;
    for (let i = 0; i < velocities.length; i += 2) {
      velocities[i] += right;
      velocities[i + 1] += down;
    }
    this.velocityX += right;
    this.velocityY += down;
  }

  recordImpact(speed: number, x: number, y: number): void {
    if (speed <= this.impactSpeed) return;
    this.impactSpeed = speed;
    this.impactX = x;
    this.impactY = y;
  }

  /** Recomputes the bounding box and the centre. */
  updateBounds(): void {
    const { positions, hubOffset } = this;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    let sumX = 0;
    let sumY = 0;
    for (let i = 0; i < hubOffset; i += 2) {
      const x = positions[i];
      const y = positions[i + 1];
      sumX += x;
      sumY += y;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.x = sumX / this.restShape.points;
    this.y = sumY / this.restShape.points;
  }
}
