import { MathUtils } from 'three';
import type { Impact } from '../messages.js';
import type { Body } from './body.js';
import { BodyCollisions } from './body-collisions.js';
import type { DragJoint } from './drag-joint.js';
import type { Obstacles } from './obstacles.js';
import { STEP_SECONDS, SUBSTEP_SECONDS, SUBSTEPS, type PhysicsConfig } from './physics-config.js';
import { integrateBody } from './springs.js';
import { recoverIfFolded } from './fold-recovery.js';
import { collideWithWalls } from './wall-collisions.js';

const { clamp } = MathUtils;

/** Per second. It alone stops a body that floats. */
const AIR_DRAG = 0.12;
const FLOATING_DRAG = 0.45;
/** After this long without input, drag ramps up, so that even a pile with no damping comes to rest. */
const SETTLING_DELAY_SECONDS = 3;
const SETTLING_RAMP_SECONDS = 5;
const SETTLING_DRAG = 5;
/** Bodies sleep when no particle has moved this fraction of the body size between two checks. */
const SLEEP_TOLERANCE = 0.0015;
const SLEEP_CHECK_STEPS = 20;
/** Body sizes per second. Faster, a body could pass through another between two substeps. */
const MAX_SPEED = 22;
/** CSS px per second, for a body that is held or has nothing to hit. */
const MAX_FREE_SPEED = 2600;
/** In CSS px per second. Even a tiny body can cross its box in a few seconds. */
const MIN_SPEED_CAP = 120;
const IMPACT_INTERVAL_STEPS = 6;
/** In ems. A letter that is knocked further than this leaves its place in the text. */
const MAX_TYPESET_SHIFT = 0.35;

/** The bodies in one box. They wake and sleep together. */
export class World {
  readonly joints = new Set<DragJoint>();
  /** Their code is loaded with the first of them. */
  obstacles?: Obstacles;
  isAsleep = false;
  /** The last step's fastest impact, if it should fire an event. */
  impact?: Impact;
  private bodyList: readonly Body[] = [];
  private readonly collisions = new BodyCollisions();
  private stepsSinceWake = 0;
  private stepsSinceImpact = Infinity;

  constructor(public physics: PhysicsConfig) {}

  get bodies(): readonly Body[] {
    return this.bodyList;
  }

  set bodies(bodies: readonly Body[]) {
    this.bodyList = bodies;
    this.collisions.track(bodies);
  }

  wake(): void {
    this.isAsleep = false;
    this.stepsSinceWake = 0;
  }

  step(): void {
    this.impact = undefined;
    if (this.isAsleep) return;
    const { bodyList: bodies, physics, collisions, joints, obstacles } = this;
    if (joints.size) this.stepsSinceWake = 0;
    const settling =
      Math.max(0, this.stepsSinceWake * STEP_SECONDS - SETTLING_DELAY_SECONDS) /
      SETTLING_RAMP_SECONDS;
    const liveliness = Math.max(0, 1 - settling);
    const airDrag = physics.gravity || physics.anchored ? AIR_DRAG : FLOATING_DRAG;
    const airRetention = 1 - airDrag * SUBSTEP_SECONDS;
    const settlingRetention =
      airRetention - SETTLING_DRAG * Math.min(3, settling) * SUBSTEP_SECONDS;
    const collides = bodies.length > 1 && !physics.anchored;

    for (const body of bodies) this.beginStep(body, collides);
    const isTrapped = obstacles?.beginStep(bodies, physics);
    if (collides) collisions.find(physics, liveliness, !!obstacles?.boxes.length);
    for (let substep = 0; substep < SUBSTEPS; substep++) {
      if (joints.size) for (const joint of joints) joint.pull(physics);
      for (const body of bodies) {
        if (body.escapeTarget) continue;
        integrateBody(body, physics, this.isFalling(body) ? airRetention : settlingRetention);
      }
      if (collides) collisions.solve(physics);
      for (const body of bodies) {
        obstacles?.collide(body, physics);
        collideWithWalls(body, physics, liveliness);
      }
    }
    this.stepsSinceImpact++;
    for (let index = 0; index < bodies.length; index++) this.endStep(bodies[index], index);
    if (this.impact) this.stepsSinceImpact = 0;
    if (++this.stepsSinceWake % SLEEP_CHECK_STEPS === 0 && !isTrapped) this.sleepIfStill(settling);
  }

  /** Stops every body. An anchored one snaps the last fraction of a pixel to its home. */
  sleep(): void {
    const { anchored, pressure } = this.physics;
    this.isAsleep = true;
    for (const body of this.bodyList) {
      if (anchored && pressure <= 1) body.place(body.homeX, body.homeY);
      else body.stop();
    }
  }

  private isFalling(body: Body): boolean {
    return this.physics.gravity > 0 && body.airborneSeconds > 0.25;
  }

  private maxSpeedOf({ jointCount }: Body, collides: boolean): number {
    const { anchored, size, effectiveDiameter, angularFrequency } = this.physics;
    // At this speed an anchored body swings by a quarter of its size, which its canvas has room for.
    if (anchored && !jointCount) return 0.25 * size * angularFrequency;
    return jointCount || !collides
      ? Math.max(MAX_SPEED * size, MAX_FREE_SPEED)
      : Math.max(MAX_SPEED * Math.min(size, 1.6 * effectiveDiameter), MIN_SPEED_CAP);
  }

  private beginStep(body: Body, collides: boolean): void {
    const { velocityX, velocityY } = body;
    const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
    const excess = 1 - this.maxSpeedOf(body, collides) / speed;
    if (excess > 0) body.accelerate(-excess * velocityX, -excess * velocityY);
    body.previousPositions.set(body.positions);
    if (body.jointCount) body.stiffnessScale = 1;
    if (Math.abs(body.x - body.homeX) > MAX_TYPESET_SHIFT * this.physics.scale)
      body.isTypeset = false;
    body.impactSpeed = 0;
    body.airborneSeconds += STEP_SECONDS;
    body.secondsSinceImpact += STEP_SECONDS;
    const isStartled = body.jointCount > 0 || speed > 4 * this.physics.size;
    body.surprise += 0.2 * (Number(isStartled) - body.surprise);
    body.wince = Math.max(0, body.wince - 3 * STEP_SECONDS);
  }

  private endStep(body: Body, index: number): void {
    body.updateBounds();
    const { impactSpeed: speed, impactX: x, impactY: y } = body;
    if (!speed || body.secondsSinceImpact < 0.15) return;
    body.secondsSinceImpact = 0;
    body.wince = Math.max(body.wince, clamp(speed / this.physics.size / 4 - 0.3, 0, 1));
    if (this.stepsSinceImpact < IMPACT_INTERVAL_STEPS || speed <= (this.impact?.speed ?? 0)) return;
    this.impact = { body: index, x, y, speed };
  }

  private sleepIfStill(settling: number): void {
    // The tolerance grows with time, so that a jittering pile also sleeps.
    const tolerance = SLEEP_TOLERANCE * this.physics.size * (1 + 4 * settling ** 3);
    let isStill = true;
    for (const body of this.bodyList) {
      const { positions, sleepCheckPositions, velocities } = body;
      if (this.isFalling(body)) isStill = false;
      for (let i = 0; isStill && i < positions.length; i++) {
        const moved = Math.abs(positions[i] - sleepCheckPositions[i]);
        // A vibrating particle can be back in the same place at the next check.
        isStill = moved < tolerance && Math.abs(velocities[i]) < 25 * tolerance;
      }
      sleepCheckPositions.set(positions);
    }
    if (isStill && !this.bodyList.filter((body) => recoverIfFolded(body, this.physics)).length)
      this.sleep();
  }
}
