import { MathUtils } from 'three';
import type { Body } from './body.js';
import { HUB_MASS, SUBSTEP_SECONDS as H, type PhysicsConfig } from './physics-config.js';
import { distance, type Point } from './polygon.js';

const { clamp } = MathUtils;

/** In body sizes: the radius of the patch that the pointer pulls on. */
const GRAB_RADIUS = 0.3;
/** Of the spring between the pointer and the body's whole mass, in radians per second. */
const ANGULAR_FREQUENCY = 34;
/** Smooths the steps in which pointer events arrive. */
const SMOOTHING_SECONDS = 0.014;
/** In body sizes per s². The cap keeps the pointer from crushing the body. */
const MAX_ACCELERATION = 190;
/** In the same unit. Any more is spread over the whole body, so that a hard pull makes no spike. */
const MAX_LOCAL_ACCELERATION = 62;
/** CSS px. A smaller body is pulled as hard as one of this size, so that it keeps up. */
const MIN_EFFECTIVE_SIZE = 110;
/** CSS px. A press that moves less leaves a letter in its place. */
const CLICK_SLOP = 8;

/** Maps a point in the box to the body's rest shape. */
export function toRestSpace(body: Body, x: number, y: number): Point {
  const { positions, hubOffset, size, cos, sin } = body;
  const { rest } = body.restShape;
  // Inverse-distance weighting of where each particle would put the point if the body were rigid.
  let sumX = 0;
  let sumY = 0;
  let total = 0;
  for (let i = 0; i < hubOffset; i += 2) {
    const offsetX = (x - positions[i]) / size;
    const offsetY = (y - positions[i + 1]) / size;
    const weight = 1 / (offsetX * offsetX + offsetY * offsetY + 1e-3) ** 1.5;
    sumX += weight * (rest[i] + cos * offsetX + sin * offsetY);
    sumY += weight * (rest[i + 1] - sin * offsetX + cos * offsetY);
    total += weight;
  }
  return [sumX / total, sumY / total];
}

/** Weights that add up to 1, for which the particles' weighted mean is a point of the rest shape. */
function particleWeights({ restShape, hubOffset }: Body, [x, y]: Point): Float64Array {
  const { rest, inverseMoments, points, hubDepth } = restShape;
  const nearness = (i: number): number =>
    Math.exp(-((rest[2 * i] - x) ** 2 + (rest[2 * i + 1] - y) ** 2) / GRAB_RADIUS ** 2) + 1e-9;
  const weights = Float64Array.from({ length: points + 1 }, (_, i) =>
    i < points ? nearness(i) : 0,
  );
  const hubWeight = hubDepth * Math.exp(-(x * x + y * y) / GRAB_RADIUS ** 2);
  const scale = (1 - hubWeight) / weights.reduce((sum, weight) => sum + weight);
  let [missX, missY] = [x, y];
  for (let i = 0; i < hubOffset; i += 2) {
    missX -= (weights[i / 2] *= scale) * rest[i];
    missY -= weights[i / 2] * rest[i + 1];
  }
  for (let i = 0; i < hubOffset; i += 2) {
    weights[i / 2] += rest[i] * (inverseMoments[0] * missX + inverseMoments[1] * missY);
    weights[i / 2] += rest[i + 1] * (inverseMoments[1] * missX + inverseMoments[2] * missY);
  }
  weights[points] = hubWeight;
  return weights;
}

/** A spring that pulls one point of a body towards the pointer, like Box2D's mouse joint. */
export class DragJoint {
  private weights: Float64Array;
  private readonly held: Point;
  private readonly start: Point;
  private targetX: number;
  private targetY: number;

  constructor(
    public body: Body,
    /** Where the pointer is. */
    public x: number,
    public y: number,
  ) {
    this.held = toRestSpace(body, x, y);
    this.weights = particleWeights(body, this.held);
    this.start = [x, y];
    this.targetX = x;
    this.targetY = y;
    body.jointCount++;
  }

  moveTo(x: number, y: number): void {
    [this.x, this.y] = [x, y];
    if (distance(this.start, [x, y]) > CLICK_SLOP) this.body.isTypeset = false;
  }

  /** Moves the joint to the same point of a body that replaces the current one. */
  attachTo(body: Body): void {
    this.body = body;
    this.weights = particleWeights(body, this.held);
    body.jointCount++;
  }

  /** One substep of a spring and damper, solved implicitly since the patch is light. */
  pull(physics: PhysicsConfig): void {
    const { body, weights } = this;
    const { positions, velocities, hubOffset } = body;
    const { points } = body.restShape;
    const speedX = (this.clampedPointer(physics, 0) - this.targetX) / SMOOTHING_SECONDS;
    const speedY = (this.clampedPointer(physics, 1) - this.targetY) / SMOOTHING_SECONDS;
    let offsetX = (this.targetX += speedX * H);
    let offsetY = (this.targetY += speedY * H);
    let relativeVelocityX = speedX;
    let relativeVelocityY = speedY;
    const hubInverseMass = 1 / (HUB_MASS * points);
    let inverseMass = 0;
    for (let i = 0; i <= hubOffset; i += 2) {
      const weight = weights[i / 2];
      offsetX -= weight * positions[i];
      offsetY -= weight * positions[i + 1];
      relativeVelocityX -= weight * velocities[i];
      relativeVelocityY -= weight * velocities[i + 1];
      inverseMass += weight * weight * (i < hubOffset ? 1 : hubInverseMass);
    }
    const mass = points * (1 + HUB_MASS);
    const stiffness = mass * ANGULAR_FREQUENCY ** 2;
    const drag = mass * ANGULAR_FREQUENCY + stiffness * H;
    const perForce = H / (1 + drag * H * inverseMass);
    const impulseX = perForce * (stiffness * offsetX + drag * relativeVelocityX);
    const impulseY = perForce * (stiffness * offsetY + drag * relativeVelocityY);
    const maxImpulse = mass * H * MAX_ACCELERATION * Math.max(physics.size, MIN_EFFECTIVE_SIZE);
    const impulse = Math.sqrt(impulseX ** 2 + impulseY ** 2) + 1e-9;
    const strength = physics.anchored ? Math.max(2, physics.angularFrequency ** 2 / 180) : 1;
    const totalScale = Math.min(1, (strength * maxImpulse) / impulse);
    const localScale = Math.min(
      totalScale,
      (mass * H * strength * MAX_LOCAL_ACCELERATION * physics.size) / impulse,
    );
    for (let i = 0; i <= hubOffset; i += 2) {
      const weight =
        localScale * weights[i / 2] * (i < hubOffset ? 1 : hubInverseMass) +
        (totalScale - localScale) / mass;
      velocities[i] += weight * impulseX;
      velocities[i + 1] += weight * impulseY;
    }
  }

  /** The pointer's x (axis 0) or y (axis 1), limited to where the held point may go. */
  private clampedPointer({ walls, anchored }: PhysicsConfig, axis: number): number {
    const { body } = this;
    const pointer = axis ? this.y : this.x;
    const lowest = axis ? walls.top : walls.left;
    const highest = axis ? walls.bottom : walls.right;
    if (!anchored) {
      // The target stays away from a wall by part of the body's depth at the held point.
      const room =
        0.55 * Math.max(0, body.restShape.hubDepth - Math.hypot(...this.held)) * body.size;
      const margin = Math.min(room + 0.06 * body.size, (highest - lowest) / 2);
      return clamp(pointer, lowest + margin, highest - margin);
    }
    // Rubber-banding: the target approaches the edge of the canvas but never reaches it.
    const home = (axis ? body.homeY : body.homeX) + this.held[axis] * body.size;
    const room = pointer < home ? home - lowest : highest - home;
    const reach = clamp(0.9 * room, 1, 1.1 * body.size + 20);
    return home + reach * Math.tanh((pointer - home) / reach);
  }
}
