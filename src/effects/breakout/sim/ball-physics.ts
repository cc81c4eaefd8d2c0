import type { Ball } from './ball.js';
import { isBreakable } from './brick-kinds.js';
import { HALF_FIELD, MISS_Z, STEP_SECONDS } from './constants.js';
import { PADDLE_HALF_DEPTH } from './paddle.js';
import type { PlayfieldState } from './playfield-state.js';
import { distanceToBox, SweptCircle } from './swept-circle.js';

/** A ball that has this many contacts in one step is stuck, and skips the rest of the step. */
const MAX_CONTACTS = 48;
const PADDLE_POINTS = 10;
const STICKY_SECONDS = 1.5;
/** The sine of 17°. At a flatter angle, the ball would take too long to come back. */
const MIN_DIRECTION_Z = 0.29;
/**
 * After this long without a brick or paddle hit, the ball may be in a closed orbit, so its bounces
 * are scattered.
 */
const LOOP_SECONDS = 5;
const LOOP_SCATTER_RADIANS = 0.25;
const CHAOS_SCATTER_RADIANS = 1.2;

/** Moves the balls through one step with continuous collision detection, from contact to contact. */
export class BallPhysics {
  private readonly sweep = new SweptCircle();
  private idleSeconds = 0;

  constructor(private readonly playfield: PlayfieldState) {}

  step(): void {
    this.idleSeconds += STEP_SECONDS;
    for (const ball of this.playfield.balls) {
      if (ball.isHeld) continue;
      if (this.isHitByMovingPaddle(ball)) this.collideWithPaddle(ball);
      this.move(ball);
    }
  }

  /**
   * The paddle moves before the balls do. In the paddle's frame of reference, that is a sweep of
   * the ball.
   */
  private isHitByMovingPaddle({ x, z }: Ball): boolean {
    const { paddle, radius } = this.playfield;
    const { previousX, previousZ } = paddle;
    const halfWidth = paddle.width / 2;
    this.sweep.begin(x, z, previousX - paddle.x, previousZ - paddle.z, radius);
    return (
      this.sweep.intersectBox(previousX, previousZ, halfWidth, PADDLE_HALF_DEPTH) ||
      distanceToBox(x - paddle.x, z - paddle.z, halfWidth, PADDLE_HALF_DEPTH) < radius - 1e-9
    );
  }

  private move(ball: Ball): void {
    const { sweep, playfield } = this;
    const { paddle, wall, radius } = playfield;
    let distance = playfield.speed * STEP_SECONDS;
    for (let contacts = 0; contacts < MAX_CONTACTS && !ball.isHeld && !ball.isLost; contacts++) {
      sweep.begin(ball.x, ball.z, ball.directionX * distance, ball.directionZ * distance, radius);
      sweep.intersectLine(1, 0, HALF_FIELD);
      sweep.intersectLine(-1, 0, HALF_FIELD);
      sweep.intersectLine(0, 1, HALF_FIELD);
      const hitsFloor = sweep.intersectLine(0, -1, MISS_Z + radius);
      const cell = wall.firstHit(sweep);
      const hitsPaddle = sweep.intersectBox(
        paddle.x,
        paddle.z,
        paddle.width / 2,
        PADDLE_HALF_DEPTH,
      );
      const time = Math.min(1, sweep.time);
      ball.x += sweep.moveX * time;
      ball.z += sweep.moveZ * time;
      if (sweep.time > 1) return;
      distance *= 1 - time;
      if (hitsPaddle) this.collideWithPaddle(ball);
      else if (cell >= 0) this.collideWithBrick(ball, cell);
      else if (hitsFloor && !playfield.powers.has('floor')) ball.isLost = true;
      else this.bounce(ball, 0);
    }
  }

  /**
   * Any contact moves the ball to the paddle's front, so the paddle can never squeeze it against a
   * wall.
   */
  private collideWithPaddle(ball: Ball): void {
    const { playfield } = this;
    const { paddle } = playfield;
    const wasApproaching = ball.directionZ >= 0;
    ball.z = playfield.servingZ;
    // A paddle that catches up with a ball on its way out only pushes it.
    if (!wasApproaching) return;
    this.idleSeconds = 0;
    ball.heading = playfield.isClassic
      ? paddle.classicAim(ball.x, ball.directionX)
      : paddle.aim(ball.x);
    if (playfield.powers.has('sticky')) playfield.hold(ball, STICKY_SECONDS);
    playfield.emit('paddle', ball.x, ball.z, 0);
    playfield.emit('points', ball.x, ball.z, PADDLE_POINTS);
  }

  private collideWithBrick(ball: Ball, cell: number): void {
    const { wall, powers } = this.playfield;
    const brick = wall.bricks[cell];
    if (powers.has('fireball') && brick?.trait !== 'indestructible') return wall.destroy(cell);
    if (!isBreakable(brick))
      return this.bounce(ball, brick?.trait === 'chaotic' ? CHAOS_SCATTER_RADIANS : 0);
    this.idleSeconds = 0;
    if (wall.z(cell) <= wall.near) ball.reflect(this.sweep.normalX, this.sweep.normalZ);
    wall.hit(cell, wall.blastRadius);
  }

  private bounce(ball: Ball, scatterRadians: number): void {
    const { normalX, normalZ } = this.sweep;
    const { playfield } = this;
    ball.reflect(normalX, normalZ);
    const scatter = scatterRadians || (this.idleSeconds > LOOP_SECONDS ? LOOP_SCATTER_RADIANS : 0);
    if (scatter) {
      ball.heading += (2 * playfield.random() - 1) * scatter;
      if (ball.directionX * normalX + ball.directionZ * normalZ < 0) ball.reflect(normalX, normalZ);
    }
    if (normalZ === 0) ball.limitFlatness(MIN_DIRECTION_Z);
    playfield.emit(
      'bounce',
      ball.x - normalX * playfield.radius,
      ball.z - normalZ * playfield.radius,
      0,
    );
  }
}
