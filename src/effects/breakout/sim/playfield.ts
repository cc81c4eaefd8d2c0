import { MathUtils } from 'three';
import type { Random } from '../../../geometry/random.js';
import { StalemateAssist } from './stalemate-assist.js';
import { Ball } from './ball.js';
import { PowerUpDrops, type Drop } from './power-up-drops.js';
import { HALF_FIELD, STEP_SECONDS } from './constants.js';
import type { Rules } from './rules.js';
import type { EmitSimEvent } from './sim-events.js';
import { BallPhysics } from './ball-physics.js';
import { Lasers } from './lasers.js';
import type { Level } from './level.js';
import { PADDLE_FARTHEST_Z, PADDLE_HALF_DEPTH, type Paddle } from './paddle.js';
import type { PlayfieldState } from './playfield-state.js';
import { ActivePowerUps } from './active-power-ups.js';
import { distanceToBox } from './swept-circle.js';
import type { FreeFormLevel, Wall, WallCallbacks } from './wall.js';
import { BrickWall } from './brick-wall.js';

const { clamp } = MathUtils;

/** Room for a ball between the last row and the paddle. */
const PADDLE_CLEARANCE = 2.5;
const MAX_BALLS = 12;
const MULTIBALL_SPREAD_RADIANS = 0.45;
/** The speed rises by this fraction, over this many seconds without a miss. */
const SPEED_RISE = 0.3;
const SPEED_RISE_SECONDS = 75;
/**
 * The served ball's offset to the right, as a fraction of the paddle's width. It is small, so that
 * the ball returns close by.
 */
const SERVE_OFFSET = 0.05;

export interface GameContext {
  readonly rules: Rules;
  readonly paddle: Paddle;
  readonly random: Random;
  readonly emit: EmitSimEvent;
  readonly foreshortening: number;
  gainLife(): void;
}

/** One level in play: everything on the field, and how it moves. */
export class Playfield implements PlayfieldState {
  readonly rules: Rules;
  readonly paddle: Paddle;
  readonly random: Random;
  readonly emit: EmitSimEvent;
  readonly isClassic: boolean;
  readonly wall: Wall;
  readonly radius: number;
  readonly balls: Ball[] = [];
  readonly powers = new ActivePowerUps();
  readonly drops = new PowerUpDrops(this, (drop) => this.award(drop));
  readonly lasers = new Lasers(this);
  /** Time played on this level. */
  seconds = 0;
  private servedSeconds = 0;
  private readonly physics = new BallPhysics(this);
  private readonly assist = new StalemateAssist(this);

  /** `speedFactor` makes later levels faster. */
  constructor(
    level: Level | FreeFormLevel,
    private readonly speedFactor: number,
    private readonly game: GameContext,
  ) {
    this.rules = game.rules;
    this.paddle = game.paddle;
    this.random = game.random;
    this.emit = game.emit;
    this.isClassic = game.rules.rules === 'classic' && !('createWall' in level);
    const callbacks: WallCallbacks = {
      emit: game.emit,
      isVacant: (cell) => !this.balls.some((ball) => this.touches(ball, cell)),
      onDestroyed: (cell) => this.drops.release(cell),
    };
    this.wall =
      'createWall' in level
        ? level.createWall(callbacks)
        : new BrickWall(level, game.foreshortening, this.isClassic, callbacks);
    this.radius = this.wall.ballRadius;
  }

  /** Units per second. */
  get speed(): number {
    const { ballSpeed } = this.rules;
    const rise = SPEED_RISE * Math.min(1, (this.seconds - this.servedSeconds) / SPEED_RISE_SECONDS);
    return (
      ballSpeed *
      this.powers.speedFactor *
      (this.isClassic ? 1 : this.speedFactor * this.wall.speedFactor * (1 + rise))
    );
  }

  /** Where a ball rests against the paddle's front. */
  get servingZ(): number {
    return this.paddle.z - PADDLE_HALF_DEPTH - this.radius;
  }

  /** Adds a new ball, which waits for `launch()`. */
  placeBall(): void {
    const ball = new Ball(8, 0);
    this.balls.splice(0, Infinity, ball);
    this.servedSeconds = this.seconds;
    ball.heading = Math.PI / 4;
    if (this.isClassic && this.wall.near < -this.radius) return;
    ball.x = this.paddle.x + SERVE_OFFSET * this.paddle.width;
    this.hold(ball, Infinity);
    this.carryBalls();
    ball.previousX = ball.x;
    ball.previousZ = ball.z;
  }

  /** Keeps a logo or text in shape after a resize. A ball that a brick now covers moves out in front. */
  refit(): void {
    const { wall } = this;
    if (!wall.refit?.(this.game.foreshortening)) return;
    for (const ball of this.balls) {
      if (wall.bricks.some((brick, cell) => brick && this.touches(ball, cell)))
        ball.z = ball.previousZ = wall.near + this.radius;
    }
  }

  hold(ball: Ball, seconds: number): void {
    ball.heldOffset = ball.x - this.paddle.x;
    ball.heldSeconds = seconds;
  }

  launch(): void {
    for (const ball of this.balls) ball.heldSeconds = 0;
  }

  /** Removes everything except the bricks and the paddle. */
  clearMovingObjects(): void {
    this.balls.length = this.drops.falling.length = this.lasers.bolts.length = 0;
    this.powers.secondsLeft.clear();
  }

  /** The part of a step that also runs while no ball is in play. */
  movePaddle(): void {
    const width = Math.min(2 * HALF_FIELD, this.rules.paddleWidth * this.powers.widthFactor);
    this.paddle.step(width, Math.max(PADDLE_FARTHEST_Z, this.wall.near + PADDLE_CLEARANCE));
    for (const ball of this.balls) {
      ball.previousX = ball.x;
      ball.previousZ = ball.z;
    }
    this.carryBalls();
  }

  step(): void {
    const { balls } = this;
    this.seconds += STEP_SECONDS;
    this.movePaddle();
    if (!this.isClassic) this.assist.step();
    this.physics.step();
    for (let index = balls.length - 1; index >= 0; index--) {
      const ball = balls[index];
      if (ball.isHeld) ball.heldSeconds -= STEP_SECONDS;
      if (!ball.isLost) continue;
      balls.splice(index, 1);
      this.emit('lose', ball.x, ball.z, 0);
    }
    this.wall.step();
    this.lasers.step();
    this.drops.step();
    this.powers.step();
  }

  award({ x, z, prize }: Drop): void {
    this.emit('catch', x, z, 0);
    if (typeof prize === 'number') this.emit('points', x, z, prize);
    else if (prize === 'life') this.game.gainLife();
    else if (prize === 'multiball') this.splitBall();
    else this.powers.grant(prize);
  }

  private carryBalls(): void {
    const { paddle } = this;
    const reach = HALF_FIELD - this.radius;
    for (const ball of this.balls) {
      if (!ball.isHeld) continue;
      const offset = clamp(ball.heldOffset, -paddle.width / 2, paddle.width / 2);
      ball.x = clamp(paddle.x + offset, -reach, reach);
      ball.z = this.servingZ;
      ball.heading = paddle.aim(ball.x);
    }
  }

  /**
   * The new balls move away from the paddle, so they help even when the old one is about to be
   * missed.
   */
  private splitBall(): void {
    const source = this.balls.at(0);
    for (const side of [-1, 1]) {
      if (!source || this.balls.length >= MAX_BALLS) return;
      const ball = new Ball(source.x, source.z);
      ball.heading = (Math.asin(source.directionX) + side * 2 * MULTIBALL_SPREAD_RADIANS) / 2;
      this.balls.push(ball);
    }
  }

  private touches({ x, z }: Ball, cell: number): boolean {
    const { wall } = this;
    const { halfWidth, halfDepth } = wall.sizeOf(cell);
    return distanceToBox(x - wall.x(cell), z - wall.z(cell), halfWidth, halfDepth) <= this.radius;
  }
}
