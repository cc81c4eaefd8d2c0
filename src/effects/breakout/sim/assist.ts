import { MathUtils } from 'three';
import type { Ball } from './ball.js';
import { STEP_SECONDS } from './field.js';
import type { Rally } from './rally.js';

const { clamp } = MathUtils;

/** Seconds without lasting damage after which each kind of help begins. */
const HOMING_SECONDS = 6;
const FIREBALL_SECONDS = 14;
const STRIKE_SECONDS = 24;
const STRIKE_INTERVAL_SECONDS = 0.6;
/** A level that is this old gets a fireball at intervals, however well it is going. */
const OVERTIME_SECONDS = 150;
const OVERTIME_INTERVAL_SECONDS = 12;
const LAST_SHARE = 0.15;
/** The tightest curve, in radians for each unit travelled. */
const HOMING_CURVATURE = 0.07;
const RETARGET_STEPS = 30;

/** Keeps a level from dragging: the ball curves towards a brick, then burns, then lightning strikes. */
export class Assist {
  private idleSeconds = 0;
  private knownProgress = 0;
  private hasIgnited = false;
  private overtimeDueSeconds = OVERTIME_SECONDS;
  private steps = 0;
  private target = -1;

  constructor(private readonly rally: Rally) {}

  step(): void {
    const { wall, balls, powers, seconds } = this.rally;
    this.idleSeconds += STEP_SECONDS;
    if (wall.progress !== this.knownProgress) {
      this.knownProgress = wall.progress;
      this.idleSeconds = 0;
      this.hasIgnited = false;
    }
    if (this.idleSeconds > HOMING_SECONDS || wall.remaining <= wall.total * LAST_SHARE)
      this.home(balls[0]);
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

  /** Only on the way out, so that the player can always tell where the ball will land. */
  private home(ball: Ball): void {
    const { wall, speed } = this.rally;
    if (ball.isHeld || ball.directionZ >= 0) return;
    if (this.steps++ % RETARGET_STEPS === 0) this.target = wall.nearest(ball.x, ball.z);
    if (!wall.bricks[this.target]) return;
    const ahead = ball.z - wall.grid.z(this.target);
    if (ahead <= 0) return;
    const wanted = clamp(Math.atan2(wall.grid.x(this.target) - ball.x, ahead), -1.15, 1.15);
    const turn = HOMING_CURVATURE * speed * STEP_SECONDS;
    ball.heading += clamp(wanted - ball.heading, -turn, turn);
  }

  /** It goes on, brick by brick, until the player does some damage again. */
  private strike(ball: Ball): void {
    const { wall, announce } = this.rally;
    const cell = wall.nearest(ball.x, ball.z);
    if (cell < 0) return;
    announce('strike', wall.grid.x(cell), wall.grid.z(cell), cell);
    wall.destroy(cell);
    this.knownProgress = wall.progress;
    this.idleSeconds -= STRIKE_INTERVAL_SECONDS;
  }
}
