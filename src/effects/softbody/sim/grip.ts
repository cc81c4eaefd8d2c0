import { MathUtils } from 'three';
import type { Body } from './body.js';
import { HUB_MASS, SUBSTEP_SECONDS as H, type Physics } from './physics.js';
import type { Point } from './plane.js';

const { clamp } = MathUtils;

/** Body sizes: the radius of the patch that a hand takes hold of. */
const PATCH = 0.3;
/** Of the spring between hand and body, with the whole body on it, in radians per second. */
const HAND_RATE = 34;
/** Smooths the steps in which pointer events arrive. */
const HAND_LAG_SECONDS = 0.014;
/** Body sizes per s². The hand slips rather than crush the body. */
const STRONGEST_PULL = 190;
/** In the same unit. What a yank has beyond this goes to the whole body, so that it draws no spike. */
const STRONGEST_PINCH = 62;
/** CSS px. A smaller body is pulled as hard as one of this size, so that it keeps up. */
const SMALL_BODY = 110;

/** The point of a body's mould that lies at a point of the box. */
export function mouldPointAt(body: Body, x: number, y: number): Point {
  const { positions, hubAt, size, cos, sin } = body;
  const { rest } = body.mould;
  // Each particle says where the point would be if the body were only turned; the nearest know best.
  let sumX = 0;
  let sumY = 0;
  let total = 0;
  for (let at = 0; at < hubAt; at += 2) {
    const offX = (x - positions[at]) / size;
    const offY = (y - positions[at + 1]) / size;
    const weight = 1 / (offX * offX + offY * offY + 1e-3) ** 1.5;
    sumX += weight * (rest[at] + cos * offX + sin * offY);
    sumY += weight * (rest[at + 1] - sin * offX + cos * offY);
    total += weight;
  }
  return [sumX / total, sumY / total];
}

/** Each particle's share in a point of the mould. They add up to 1, and their mean is the point. */
function sharesOf({ mould, hubAt }: Body, [x, y]: Point): Float64Array {
  const { rest, fit, points, hubDepth } = mould;
  const nearness = (at: number): number =>
    Math.exp(-((rest[2 * at] - x) ** 2 + (rest[2 * at + 1] - y) ** 2) / PATCH ** 2) + 1e-9;
  const shares = Float64Array.from({ length: points + 1 }, (_, at) =>
    at < points ? nearness(at) : 0,
  );
  const hubShare = hubDepth * Math.exp(-(x * x + y * y) / PATCH ** 2);
  const scale = (1 - hubShare) / shares.reduce((sum, share) => sum + share);
  let [missX, missY] = [x, y];
  for (let at = 0; at < hubAt; at += 2) {
    missX -= (shares[at / 2] *= scale) * rest[at];
    missY -= shares[at / 2] * rest[at + 1];
  }
  for (let at = 0; at < hubAt; at += 2) {
    shares[at / 2] += rest[at] * (fit[0] * missX + fit[1] * missY);
    shares[at / 2] += rest[at + 1] * (fit[1] * missX + fit[2] * missY);
  }
  shares[points] = hubShare;
  return shares;
}

/** A hand that holds one point of a body. */
export class Grip {
  private shares: Float64Array;
  private readonly held: Point;
  private handX: number;
  private handY: number;

  constructor(
    public body: Body,
    /** Where the pointer is. */
    public x: number,
    public y: number,
  ) {
    this.held = mouldPointAt(body, x, y);
    this.shares = sharesOf(body, this.held);
    this.handX = x;
    this.handY = y;
    body.grips++;
  }

  /** Takes hold of the same point of the body that has replaced this one. */
  passTo(body: Body): void {
    this.body = body;
    this.shares = sharesOf(body, this.held);
    body.grips++;
  }

  /** One substep of a spring and damper, solved implicitly since the patch is light. */
  pull(physics: Physics): void {
    const { body, shares } = this;
    const { positions, velocities, hubAt } = body;
    const { points } = body.mould;
    const speedX = (this.goal(physics, 0) - this.handX) / HAND_LAG_SECONDS;
    const speedY = (this.goal(physics, 1) - this.handY) / HAND_LAG_SECONDS;
    let offX = (this.handX += speedX * H);
    let offY = (this.handY += speedY * H);
    let slipX = speedX;
    let slipY = speedY;
    const hubLightness = 1 / (HUB_MASS * points);
    let lightness = 0;
    for (let at = 0; at <= hubAt; at += 2) {
      const share = shares[at / 2];
      offX -= share * positions[at];
      offY -= share * positions[at + 1];
      slipX -= share * velocities[at];
      slipY -= share * velocities[at + 1];
      lightness += share * share * (at < hubAt ? 1 : hubLightness);
    }
    const mass = points * (1 + HUB_MASS);
    const stiffness = mass * HAND_RATE ** 2;
    const drag = mass * HAND_RATE + stiffness * H;
    const perForce = H / (1 + drag * H * lightness);
    const impulseX = perForce * (stiffness * offX + drag * slipX);
    const impulseY = perForce * (stiffness * offY + drag * slipY);
    const strongest = mass * H * STRONGEST_PULL * Math.max(physics.size, SMALL_BODY);
    const impulse = Math.sqrt(impulseX ** 2 + impulseY ** 2) + 1e-9;
    const firmness = physics.anchored ? Math.max(2, physics.angularFrequency ** 2 / 180) : 1;
    const held = Math.min(1, (firmness * strongest) / impulse);
    const pinched = Math.min(
      held,
      (mass * H * firmness * STRONGEST_PINCH * physics.size) / impulse,
    );
    for (let at = 0; at <= hubAt; at += 2) {
      const share =
        pinched * shares[at / 2] * (at < hubAt ? 1 : hubLightness) + (held - pinched) / mass;
      velocities[at] += share * impulseX;
      velocities[at + 1] += share * impulseY;
    }
  }

  /** How far the hand follows the pointer along x (0) or y (1). */
  private goal({ walls, anchored }: Physics, axis: number): number {
    const { body } = this;
    const pointer = axis ? this.y : this.x;
    const lowest = axis ? walls.top : walls.left;
    const highest = axis ? walls.bottom : walls.right;
    if (!anchored) {
      // The hand stops short of a wall by some of the jelly that lies between them.
      const room = 0.55 * Math.max(0, body.mould.hubDepth - Math.hypot(...this.held)) * body.size;
      const margin = Math.min(room + 0.06 * body.size, (highest - lowest) / 2);
      return clamp(pointer, lowest + margin, highest - margin);
    }
    // Like a rubber band, it gives ever less, and never reaches the edge of the canvas.
    const home = (axis ? body.homeY : body.homeX) + this.held[axis] * body.size;
    const room = pointer < home ? home - lowest : highest - home;
    const reach = clamp(0.9 * room, 1, 1.1 * body.size + 20);
    return home + reach * Math.tanh((pointer - home) / reach);
  }
}
