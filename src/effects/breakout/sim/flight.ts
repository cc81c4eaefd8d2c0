import type { Ball } from './ball.js';
import { isBreakable } from './bricks.js';
import { HALF_FIELD, MISS_Z, STEP_SECONDS } from './field.js';
import { PADDLE_HALF_DEPTH } from './paddle.js';
import type { Rally } from './rally.js';
import { distanceToBox, Sweep } from './sweep.js';

/** A ball that is wedged gives up the rest of its step. */
const MOST_CONTACTS = 48;
const PADDLE_POINTS = 10;
const STICKY_SECONDS = 1.5;
/** The sine of 17°. A flatter ball would take an age to come back. */
const LEAST_DIRECTION_Z = 0.29;
/** Bounces this long after any hit or catch may be going round in a loop. */
const LOOP_SECONDS = 5;
const LOOP_SCATTER_RADIANS = 0.25;
const CHAOS_SCATTER_RADIANS = 1.2;

/** Moves balls through one step, from contact to contact. */
export class Flight {
  private readonly sweep = new Sweep();
  private idleSeconds = 0;

  constructor(private readonly rally: Rally) {}

  step(): void {
    this.idleSeconds += STEP_SECONDS;
    for (const ball of this.rally.balls) {
      if (ball.isHeld) continue;
      if (this.isSweptUp(ball)) this.meetPaddle(ball);
      this.fly(ball);
    }
  }

  /** The paddle moves first, past balls at rest. Seen from the paddle, it is they that move. */
  private isSweptUp({ x, z }: Ball): boolean {
    const { paddle, radius } = this.rally;
    const { previousX, previousZ } = paddle;
    const halfWidth = paddle.width / 2;
    this.sweep.begin(x, z, previousX - paddle.x, previousZ - paddle.z, radius);
    return (
      this.sweep.meetsBox(previousX, previousZ, halfWidth, PADDLE_HALF_DEPTH) ||
      distanceToBox(x - paddle.x, z - paddle.z, halfWidth, PADDLE_HALF_DEPTH) < radius - 1e-9
    );
  }

  private fly(ball: Ball): void {
    const { sweep, rally } = this;
    const { paddle, wall, radius } = rally;
    let distance = rally.speed * STEP_SECONDS;
    for (let contacts = 0; contacts < MOST_CONTACTS && !ball.isHeld && !ball.isLost; contacts++) {
      sweep.begin(ball.x, ball.z, ball.directionX * distance, ball.directionZ * distance, radius);
      sweep.meetsLine(1, 0, HALF_FIELD);
      sweep.meetsLine(-1, 0, HALF_FIELD);
      sweep.meetsLine(0, 1, HALF_FIELD);
      const meetsFloor = sweep.meetsLine(0, -1, MISS_Z + radius);
      const cell = wall.firstMet(sweep);
      const meetsPaddle = sweep.meetsBox(paddle.x, paddle.z, paddle.width / 2, PADDLE_HALF_DEPTH);
      const time = Math.min(1, sweep.time);
      ball.x += sweep.moveX * time;
      ball.z += sweep.moveZ * time;
      if (sweep.time > 1) return;
      distance *= 1 - time;
      if (meetsPaddle) this.meetPaddle(ball);
      else if (cell >= 0) this.meetBrick(ball, cell);
      else if (meetsFloor && !rally.powers.has('floor')) ball.isLost = true;
      else this.bounce(ball, 0);
    }
  }

  /** Any touch lifts the ball to the front, so the paddle can never squeeze it against a wall. */
  private meetPaddle(ball: Ball): void {
    const { rally } = this;
    const { paddle } = rally;
    const wasComing = ball.directionZ >= 0;
    ball.z = rally.servingZ;
    // A paddle that catches up with a ball on its way out only pushes it.
    if (!wasComing) return;
    this.idleSeconds = 0;
    ball.heading = rally.isClassic
      ? paddle.classicAim(ball.x, ball.directionX)
      : paddle.aim(ball.x);
    if (rally.powers.has('sticky')) rally.hold(ball, STICKY_SECONDS);
    rally.announce('paddle', ball.x, ball.z, 0);
    rally.announce('points', ball.x, ball.z, PADDLE_POINTS);
  }

  private meetBrick(ball: Ball, cell: number): void {
    const { wall, powers, blastRadius } = this.rally;
    const brick = wall.bricks[cell];
    if (powers.has('fireball') && brick?.trait !== 'indestructible') return wall.destroy(cell);
    if (!isBreakable(brick))
      return this.bounce(ball, brick?.trait === 'chaotic' ? CHAOS_SCATTER_RADIANS : 0);
    this.idleSeconds = 0;
    ball.reflect(this.sweep.normalX, this.sweep.normalZ);
    wall.hit(cell, blastRadius);
  }

  private bounce(ball: Ball, scatterRadians: number): void {
    const { normalX, normalZ } = this.sweep;
    const { rally } = this;
    ball.reflect(normalX, normalZ);
    const scatter = scatterRadians || (this.idleSeconds > LOOP_SECONDS ? LOOP_SCATTER_RADIANS : 0);
    if (scatter) {
      ball.heading += (2 * rally.random() - 1) * scatter;
      if (ball.directionX * normalX + ball.directionZ * normalZ < 0) ball.reflect(normalX, normalZ);
    }
    if (normalZ === 0) ball.steepen(LEAST_DIRECTION_Z);
    rally.announce('bounce', ball.x - normalX * rally.radius, ball.z - normalZ * rally.radius, 0);
  }
}
