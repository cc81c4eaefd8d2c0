import { MathUtils } from 'three';
import type { Impact } from '../messages.js';
import type { Body } from './body.js';
import { Contacts } from './contacts.js';
import type { Grip } from './grip.js';
import { STEP_SECONDS, SUBSTEP_SECONDS, SUBSTEPS, type Physics } from './physics.js';
import { advanceBody } from './springs.js';
import { mendIfFolded } from './folds.js';
import { meetWalls } from './walls.js';

const { clamp } = MathUtils;

/** Per second. It alone stops a body that floats. */
const AIR_DRAG = 0.12;
const FLOATING_DRAG = 0.45;
/** Left alone for this long, bodies tire: drag grows, so that even a pile with no damping rests. */
const FRESH_SECONDS = 3;
const TIRING_SECONDS = 5;
const TIRED_DRAG = 5;
/** They are at rest when no particle has moved this share of its body's size in a window. */
const STILL = 0.0015;
const WINDOW_STEPS = 20;
/** Body sizes per second. Faster, a body could pass through another between two substeps. */
const TOP_SPEED = 22;
/** CSS px per second, for a body that is held or has nothing to hit. */
const FREE_TOP_SPEED = 2600;
/** CSS px per second. Even a speck crosses its box in a few seconds. */
const SPECK_TOP_SPEED = 120;
const IMPACT_PAUSE_STEPS = 6;

/** The bodies in one box. They wake and sleep together. */
export class World {
  readonly grips = new Set<Grip>();
  isAsleep = false;
  /** The last step's hardest hit, if it is worth telling. */
  impact?: Impact;
  private members: readonly Body[] = [];
  private readonly contacts = new Contacts();
  private quietSteps = 0;
  private stepsSinceImpact = Infinity;

  constructor(public physics: Physics) {}

  get bodies(): readonly Body[] {
    return this.members;
  }

  set bodies(bodies: readonly Body[]) {
    this.members = bodies;
    this.contacts.track(bodies);
  }

  wake(): void {
    this.isAsleep = false;
    this.quietSteps = 0;
  }

  step(): void {
    this.impact = undefined;
    if (this.isAsleep) return;
    const { members: bodies, physics, contacts, grips } = this;
    if (grips.size) this.quietSteps = 0;
    const tiredness = Math.max(0, this.quietSteps * STEP_SECONDS - FRESH_SECONDS) / TIRING_SECONDS;
    const vigour = Math.max(0, 1 - tiredness);
    const airDrag = physics.gravity || physics.anchored ? AIR_DRAG : FLOATING_DRAG;
    const freshKeep = 1 - airDrag * SUBSTEP_SECONDS;
    const tiredKeep = freshKeep - TIRED_DRAG * Math.min(3, tiredness) * SUBSTEP_SECONDS;
    const collides = bodies.length > 1 && !physics.anchored;

    for (const body of bodies) this.beginStep(body, collides);
    if (collides) contacts.find(physics, vigour);
    for (let substep = 0; substep < SUBSTEPS; substep++) {
      if (grips.size) for (const grip of grips) grip.pull(physics);
      for (const body of bodies) {
        advanceBody(body, physics, this.isFalling(body) ? freshKeep : tiredKeep);
      }
      if (collides) contacts.solve(physics);
      for (const body of bodies) meetWalls(body, physics, vigour);
    }
    this.stepsSinceImpact++;
    for (let index = 0; index < bodies.length; index++) this.endStep(bodies[index], index);
    if (this.impact) this.stepsSinceImpact = 0;
    if (++this.quietSteps % WINDOW_STEPS === 0) this.checkForRest(tiredness);
  }

  /** Stops everything where it is. An anchored body goes the last fraction of a pixel home. */
  sleep(): void {
    const { anchored, pressure } = this.physics;
    this.isAsleep = true;
    for (const body of this.members) {
      if (anchored && pressure <= 1) body.place(body.homeX, body.homeY);
      else body.stop();
    }
  }

  private isFalling(body: Body): boolean {
    return this.physics.gravity > 0 && body.airborneSeconds > 0.25;
  }

  private topSpeedOf({ grips }: Body, collides: boolean): number {
    const { anchored, size, girth, angularFrequency } = this.physics;
    // At this speed a hanging body swings out by a quarter of its size, which its canvas has room for.
    if (anchored && !grips) return 0.25 * size * angularFrequency;
    return grips || !collides
      ? Math.max(TOP_SPEED * size, FREE_TOP_SPEED)
      : Math.max(TOP_SPEED * Math.min(size, 1.6 * girth), SPECK_TOP_SPEED);
  }

  private beginStep(body: Body, collides: boolean): void {
    const { velocityX, velocityY } = body;
    const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
    const excess = 1 - this.topSpeedOf(body, collides) / speed;
    if (excess > 0) body.accelerate(-excess * velocityX, -excess * velocityY);
    body.earlier.set(body.positions);
    if (body.grips) body.firmness = 1;
    body.impactSpeed = 0;
    body.airborneSeconds += STEP_SECONDS;
    body.secondsSinceImpact += STEP_SECONDS;
    const isStartled = body.grips > 0 || speed > 4 * this.physics.size;
    body.surprise += 0.2 * (Number(isStartled) - body.surprise);
    body.wince = Math.max(0, body.wince - 3 * STEP_SECONDS);
  }

  private endStep(body: Body, index: number): void {
    body.measure();
    const { impactSpeed: speed, impactX: x, impactY: y } = body;
    if (!speed || body.secondsSinceImpact < 0.15) return;
    body.secondsSinceImpact = 0;
    body.wince = Math.max(body.wince, clamp(speed / this.physics.size / 4 - 0.3, 0, 1));
    if (this.stepsSinceImpact < IMPACT_PAUSE_STEPS || speed <= (this.impact?.speed ?? 0)) return;
    this.impact = { body: index, x, y, speed };
  }

  private checkForRest(tiredness: number): void {
    // The longer a crowd has been jostling, the less exactly it has to stand still.
    const tolerance = STILL * this.physics.size * (1 + 4 * tiredness ** 3);
    let isStill = true;
    for (const body of this.members) {
      const { positions, watched, velocities } = body;
      if (this.isFalling(body)) isStill = false;
      for (let at = 0; isStill && at < positions.length; at++) {
        const moved = Math.abs(positions[at] - watched[at]);
        // A wobble can come back to where it was in just one window.
        isStill = moved < tolerance && Math.abs(velocities[at]) < 25 * tolerance;
      }
      watched.set(positions);
    }
    if (isStill && !this.members.filter((body) => mendIfFolded(body, this.physics)).length)
      this.sleep();
  }
}
