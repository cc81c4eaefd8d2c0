import { MathUtils } from 'three';
import type { Ball } from './ball.js';
import { STEP_SECONDS } from './constants.js';
import type { PlayfieldState } from './playfield-state.js';

const { clamp } = MathUtils;

/** Seconds without progress after which each kind of help begins. */
const HOMING_SECONDS = 6;
const FIREBALL_SECONDS = 14;
const STRIKE_SECONDS = 24;
const STRIKE_INTERVAL_SECONDS = 0.6;
/** A level that is this old gets a fireball at intervals, however well it is going. */
const OVERTIME_SECONDS = 150;
const OVERTIME_INTERVAL_SECONDS = 12;
const LAST_BRICKS_FRACTION = 0.15;
/** The tightest curve, in radians for each unit travelled. */
const HOMING_CURVATURE = 0.07;
const RETARGET_STEPS = 30;

/**
 * Keeps a level from lasting too long. First the ball curves towards a brick, then it becomes a
 * fireball, then lightning destroys bricks.
 */
export class StalemateAssist {
  private idleSeconds = 0;
  private knownProgress = 0;
  private hasIgnited = false;
  private overtimeDueSeconds = OVERTIME_SECONDS;
  private steps = 0;
  private target = -1;

  constructor(private readonly playfield: PlayfieldState) {}

  step(): void {
    const { wall, balls, powers, seconds } = this.playfield;
    this.idleSeconds += STEP_SECONDS;
    if (wall.progress !== this.knownProgress) {
      this.knownProgress = wall.progress;
      this.idleSeconds = 0;
      this.hasIgnited = false;
    }
    if (this.idleSeconds > HOMING_SECONDS || wall.remaining <= wall.total * LAST_BRICKS_FRACTION)
      this.steerToBrick(balls[0]);
    if (seconds > this.overtimeDueSeconds) {
      this.overtimeDueSeconds += OVERTIME_INTERVAL_SECONDS;
      powers.grant('fireball');
    }
    if (this.idleSeconds > FIREBALL_SECONDS && !this.hasIgnited) {
      this.hasIgnited = true;
      powers.grant('fireball');
    }
    if (this.idleSeconds > STRIKE_SECONDS) this.strike(balls[0]);
  }

  /**
   * Only while the ball moves away from the paddle, so that the player can always predict where it
   * will land.
   */
  private steerToBrick(ball: Ball): void {
    const { wall, speed } = this.playfield;
    if (ball.isHeld || ball.directionZ >= 0) return;
    if (this.steps++ % RETARGET_STEPS === 0) this.target = wall.nearest(ball.x, ball.z);
    if (!wall.bricks[this.target]) return;
    const ahead = ball.z - wall.z(this.target);
    if (ahead <= 0) return;
    const targetHeading = clamp(Math.atan2(wall.x(this.target) - ball.x, ahead), -1.15, 1.15);
    const turn = HOMING_CURVATURE * speed * STEP_SECONDS;
    ball.heading += clamp(targetHeading - ball.heading, -turn, turn);
  }

  /** It goes on, brick by brick, until the player does some damage again. */
  private strike(ball: Ball): void {
    const { wall, emit } = this.playfield;
    const cell = wall.nearest(ball.x, ball.z);
    if (cell < 0) return;
    emit('strike', wall.x(cell), wall.z(cell), cell);
    wall.destroy(cell);
    this.knownProgress = wall.progress;
    this.idleSeconds -= STRIKE_INTERVAL_SECONDS;
  }
}
