import type { Bounds } from '../../../geometry/bounds.js';
import type { Mould } from './mould.js';
import type { Point } from './plane.js';

/** One piece of jelly. Its arrays hold x and y, in CSS px, of each rim particle and then of the hub. */
export class Body implements Bounds {
  readonly positions: Float64Array;
  readonly velocities: Float64Array;
  /** Before the last step, for drawing between steps. */
  readonly earlier: Float64Array;
  /** Where it was when the check for rest last began. */
  readonly watched: Float64Array;
  /** The offset of the hub, and so the end of the rim. */
  readonly hubAt: number;

  /** The mean of the rim, and its velocity. */
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  /** The turn that best matches the mould to the rim. */
  cos = 1;
  sin = 0;
  /** How far the rim is from that turned mould, as a share of its radius. */
  strain = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** Where the hub starts, and where it hangs when anchored. */
  homeX = 0;
  homeY = 0;
  /** A letter stays above its place in the line until the visitor moves it. */
  keepsPlace = false;
  grips = 0;
  /** A multiple of the set stiffness. */
  firmness = 1;
  /** Seconds since it last touched a wall or another body. */
  airborneSeconds = Infinity;
  /** The velocity at which it hit a side wall, and the floor or ceiling, until it has rebounded. */
  readonly arrival = new Float64Array(2);
  /** The hardest hit of this step, in CSS px per second, and its place. */
  impactSpeed = 0;
  impactX = 0;
  impactY = 0;
  secondsSinceImpact = Infinity;
  /** The face's expressions, each from 0 to 1. */
  surprise = 0;
  wince = 0;

  constructor(
    readonly mould: Mould,
    /** The longer side. */
    public size: number,
  ) {
    this.hubAt = 2 * mould.points;
    this.positions = new Float64Array(this.hubAt + 2);
    this.velocities = this.positions.slice();
    this.earlier = this.positions.slice();
    this.watched = this.positions.slice();
  }

  get outline(): Point[] {
    const { positions } = this;
    return Array.from({ length: this.mould.points }, (_, at) => [
      positions[2 * at],
      positions[2 * at + 1],
    ]);
  }

  /** Puts it down in its rest shape, turned by the angle with this cosine and sine. */
  place(x: number, y: number, cos = 1, sin = 0): void {
    const { positions, hubAt, size } = this;
    const { rest } = this.mould;
    for (let at = 0; at < hubAt; at += 2) {
      positions[at] = x + size * (cos * rest[at] - sin * rest[at + 1]);
      positions[at + 1] = y + size * (sin * rest[at] + cos * rest[at + 1]);
    }
    positions[hubAt] = this.x = x;
    positions[hubAt + 1] = this.y = y;
    this.cos = cos;
    this.sin = sin;
    this.stop();
    this.measure();
  }

  /** Moves and scales it as it is, which adds no speed. */
  moveTo(x: number, y: number, size = this.size): void {
    const { positions } = this;
    const scale = size / this.size;
    for (let at = 0; at < positions.length; at += 2) {
      positions[at] = x + scale * (positions[at] - this.x);
      positions[at + 1] = y + scale * (positions[at + 1] - this.y);
    }
    this.size = size;
    this.measure();
  }

  stop(): void {
    this.velocities.fill(0);
    this.arrival.fill(0);
    this.earlier.set(this.positions);
    this.velocityX = this.velocityY = this.surprise = this.wince = 0;
  }

  accelerate(right: number, down: number): void {
    const { velocities } = this;
    for (let at = 0; at < velocities.length; at += 2) {
      velocities[at] += right;
      velocities[at + 1] += down;
    }
    this.velocityX += right;
    this.velocityY += down;
  }

  noteImpact(speed: number, x: number, y: number): void {
    if (speed <= this.impactSpeed) return;
    this.impactSpeed = speed;
    this.impactX = x;
    this.impactY = y;
  }

  /** Brings the centre and the bounds up to date. */
  measure(): void {
    const { positions, hubAt } = this;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    let sumX = 0;
    let sumY = 0;
    for (let at = 0; at < hubAt; at += 2) {
      const x = positions[at];
      const y = positions[at + 1];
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
    this.x = sumX / this.mould.points;
    this.y = sumY / this.mould.points;
  }
}
