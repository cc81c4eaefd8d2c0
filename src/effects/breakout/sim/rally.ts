import { MathUtils } from 'three';
import type { Random } from '../../../geometry/random.js';
import { Assist } from './assist.js';
import { Ball } from './ball.js';
import { Drops, type Drop } from './drops.js';
import { HALF_FIELD, STEP_SECONDS, type Announce, type Rules } from './field.js';
import { Flight } from './flight.js';
import { Lasers } from './lasers.js';
import type { Level } from './level.js';
import { PADDLE_FARTHEST_Z, PADDLE_HALF_DEPTH, type Paddle } from './paddle.js';
import { Powers } from './powers.js';
import { distanceToBox } from './sweep.js';
import { Wall } from './wall.js';

const { clamp } = MathUtils;

const CLASSIC_RADIUS = 0.5;
const RADIUS_PER_ROW_DEPTH = 0.3;
/** With smaller cells, the ball keeps its size and no longer fits between rows. */
const FINE_CELL = 0.75;
/** No run of cells is exactly twice this long. A ball would jam in such a gap. */
const FINE_RADIUS = 0.38;
/** About how many hits clear a level whose bricks are too many to take one by one. */
const HITS_PER_LEVEL = 70;
const MOST_SINGLE_BRICKS = 14 * 18;
/** Room for a ball between the last row and the paddle. */
const PADDLE_CLEARANCE = 2.5;
const MOST_BALLS = 12;
const MULTIBALL_SPREAD_RADIANS = 0.45;
/** The speed rises by this share, over so many seconds without a miss. */
const SPEED_RISE = 0.3;
const SPEED_RISE_SECONDS = 75;
/** Right of the paddle's middle, as a share of its width, so a serve comes back close by. */
const SERVE_OFFSET = 0.05;

export interface RallySurroundings {
  readonly rules: Rules;
  readonly paddle: Paddle;
  readonly random: Random;
  readonly announce: Announce;
  readonly foreshortening: number;
  gainLife(): void;
}

/** One level in play: everything on the field, and how it moves. */
export class Rally {
  readonly rules: Rules;
  readonly paddle: Paddle;
  readonly random: Random;
  readonly announce: Announce;
  readonly isClassic: boolean;
  readonly wall: Wall;
  readonly radius: number;
  readonly balls: Ball[] = [];
  readonly powers = new Powers();
  readonly drops = new Drops(this);
  readonly lasers = new Lasers(this);
  /** Time played on this level. */
  seconds = 0;
  private servedSeconds = 0;
  private readonly flight = new Flight(this);
  private readonly assist = new Assist(this);

  /** `pace` multiplies the speed, for later levels. */
  constructor(
    level: Level,
    private readonly pace: number,
    private readonly game: RallySurroundings,
  ) {
    this.rules = game.rules;
    this.paddle = game.paddle;
    this.random = game.random;
    this.announce = game.announce;
    this.isClassic = game.rules.rules === 'classic';
    this.wall = new Wall(level, game.foreshortening, this.isClassic, {
      announce: game.announce,
      isVacant: (cell) => !this.balls.some((ball) => this.touches(ball, cell)),
      broke: (cell) => this.drops.release(cell),
    });
    const { cellWidth, cellDepth } = this.wall.grid;
    const cell = Math.min(cellWidth, cellDepth);
    const fitting = cell < FINE_CELL ? FINE_RADIUS : RADIUS_PER_ROW_DEPTH * cell;
    this.radius = this.isClassic ? CLASSIC_RADIUS : Math.min(CLASSIC_RADIUS, fitting);
  }

  /** A hit also breaks the bricks within this distance. */
  get blastRadius(): number {
    const { total, level, grid } = this.wall;
    if (this.isClassic || total <= (level.mosaic ? HITS_PER_LEVEL : MOST_SINGLE_BRICKS)) return 0;
    // A hit comes from outside, so about half of its disc holds bricks.
    const areaPerHit = (total / HITS_PER_LEVEL) * grid.cellWidth * grid.cellDepth;
    return Math.sqrt((2 * areaPerHit) / Math.PI);
  }

  /** Units a second. */
  get speed(): number {
    const { ballSpeed } = this.rules;
    const rise = SPEED_RISE * Math.min(1, (this.seconds - this.servedSeconds) / SPEED_RISE_SECONDS);
    return ballSpeed * this.powers.speedFactor * (this.isClassic ? 1 : this.pace * (1 + rise));
  }

  /** Where a ball rests against the paddle's front. */
  get servingZ(): number {
    return this.paddle.z - PADDLE_HALF_DEPTH - this.radius;
  }

  /** Sets out a new ball, which waits for `launch`. */
  placeBall(): void {
    const ball = new Ball(8, 0);
    this.balls.splice(0, Infinity, ball);
    this.servedSeconds = this.seconds;
    ball.heading = Math.PI / 4;
    if (this.isClassic && this.wall.grid.near < -this.radius) return;
    ball.x = this.paddle.x + SERVE_OFFSET * this.paddle.width;
    this.hold(ball, Infinity);
    this.carryBalls();
    ball.previousX = ball.x;
    ball.previousZ = ball.z;
  }

  /** Keeps a logo or text in shape after a resize. A ball that a brick now covers moves out in front. */
  refit(): void {
    const { wall } = this;
    if (!wall.level.mosaic) return;
    wall.fit(this.game.foreshortening);
    for (const ball of this.balls) {
      if (wall.bricks.some((brick, cell) => brick && this.touches(ball, cell)))
        ball.z = ball.previousZ = wall.grid.near + this.radius;
    }
  }

  hold(ball: Ball, seconds: number): void {
    ball.heldOffset = ball.x - this.paddle.x;
    ball.heldSeconds = seconds;
  }

  launch(): void {
    for (const ball of this.balls) ball.heldSeconds = 0;
  }

  /** Takes away all but the bricks and the paddle. */
  sweepUp(): void {
    this.balls.length = this.drops.falling.length = this.lasers.bolts.length = 0;
    this.powers.secondsLeft.clear();
  }

  /** The part of a step that also runs between rallies. */
  movePaddle(): void {
    const width = Math.min(2 * HALF_FIELD, this.rules.paddleWidth * this.powers.widthFactor);
    this.paddle.step(width, Math.max(PADDLE_FARTHEST_Z, this.wall.grid.near + PADDLE_CLEARANCE));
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
    this.flight.step();
    for (let at = balls.length - 1; at >= 0; at--) {
      const ball = balls[at];
      if (ball.isHeld) ball.heldSeconds -= STEP_SECONDS;
      if (!ball.isLost) continue;
      balls.splice(at, 1);
      this.announce('lose', ball.x, ball.z, 0);
    }
    this.wall.step();
    this.lasers.step();
    this.drops.step();
    this.powers.step();
  }

  award({ x, z, prize }: Drop): void {
    this.announce('catch', x, z, 0);
    if (typeof prize === 'number') this.announce('points', x, z, prize);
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

  /** The new balls set off up the field, so they are a gift even when the old one is falling. */
  private splitBall(): void {
    const source = this.balls.at(0);
    for (const side of [-1, 1]) {
      if (!source || this.balls.length >= MOST_BALLS) return;
      const ball = new Ball(source.x, source.z);
      ball.heading = (Math.asin(source.directionX) + side * 2 * MULTIBALL_SPREAD_RADIANS) / 2;
      this.balls.push(ball);
    }
  }

  private touches({ x, z }: Ball, cell: number): boolean {
    const { grid, halfWidth, halfDepth } = this.wall;
    return distanceToBox(x - grid.x(cell), z - grid.z(cell), halfWidth, halfDepth) <= this.radius;
  }
}
