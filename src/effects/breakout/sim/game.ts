import { seededRandom, type Random } from '../../../geometry/random.js';
import type { GameEventName, Phase } from '../messages.js';
import { Autopilot } from './autopilot.js';
import { STEP_SECONDS, type Announce, type Rules } from './field.js';
import type { Level } from './level.js';
import { Paddle } from './paddle.js';
import { Rally, type RallySurroundings } from './rally.js';

const steps = (seconds: number): number => Math.round(seconds / STEP_SECONDS);
/** After a miss or a cleared level: when the next ball is set out, and when it is served. */
const SET_OUT_STEPS = steps(1.2);
const SERVE_STEPS = steps(3);
/** Above this `speed`, the wait after a cleared level gets no shorter, or walls could flash by. */
const FASTEST_WAIT_SPEED = 3;
/** A frantic last tap must not wipe the final score away. */
const MOURNING_STEPS = steps(0.6);
const MOST_LIVES = 99;
const PACE_PER_LEVEL = 0.02;
const PACE_PER_LAP = 0.12;
const HIGHEST_PACE = 2;

export interface Audience {
  announce: Announce;
  tell(event: GameEventName): void;
}

/** A whole game: its phases, lives, levels and score. */
export class Game implements RallySurroundings {
  readonly paddle: Paddle;
  readonly random: Random;
  rally!: Rally;
  score = 0;
  lives = 0;
  level = 1;
  hasWon = false;
  private isTakenOver = false;
  private isSuspended = false;
  private stage: Exclude<Phase, 'suspended'> = 'ready';
  private stageSteps = 0;
  private readonly autopilot = new Autopilot();

  constructor(
    readonly rules: Rules,
    public levels: readonly Level[],
    public foreshortening: number,
    private readonly audience: Audience,
  ) {
    this.paddle = new Paddle(rules.paddleWidth);
    this.random = seededRandom(rules.seed);
    this.setUp();
    if (this.isDemo) this.start();
  }

  get phase(): Phase {
    return this.isSuspended ? 'suspended' : this.stage;
  }

  get isDemo(): boolean {
    return this.rules.autoplay && !this.isTakenOver;
  }

  /** Nothing will happen until the visitor acts. */
  get isWaiting(): boolean {
    if (this.isDemo) return false;
    const hasEnded = this.stage === 'over' && this.stageSteps >= MOURNING_STEPS;
    return this.isSuspended || this.stage === 'ready' || hasEnded;
  }

  readonly announce: Announce = (happening, x, z, value) => {
    if (happening === 'points') this.score += value;
    this.audience.announce(happening, x, z, value);
  };

  gainLife(): void {
    if (this.rules.lives > 0) this.lives = Math.min(MOST_LIVES, this.lives + 1);
  }

  /** Serves at once, whatever the phase. */
  start(): void {
    this.isSuspended = false;
    if (this.stage === 'over') this.setUp();
    if (this.rally.balls.length === 0) this.setOut();
    this.rally.launch();
    if (this.stage !== 'playing') this.enter('playing');
  }

  /** The visitor's one button. */
  act(): void {
    if (this.isDemo) this.takeOver();
    else if (this.isSuspended) this.isSuspended = false;
    else if (this.isWaiting || this.rally.balls.length > 0) this.start();
  }

  /** The rally goes on, but the visitor's score and lives are their own. */
  takeOver(): void {
    if (!this.isDemo) return;
    this.isTakenOver = true;
    this.score = this.paddle.steerX = 0;
    this.lives = this.rules.lives;
    if (this.stage === 'over') this.start();
  }

  suspend(): void {
    if (!this.isDemo && this.stage !== 'ready' && this.stage !== 'over') this.isSuspended = true;
  }

  /** Moves the paddle of a game that has not begun, with its ball. */
  rest(x: number): void {
    this.paddle.place(x, this.rules.paddleWidth);
    this.rally.placeBall();
  }

  /** Lays out a game that has not begun again, after a change of its levels, paddle or shape. */
  refresh(): void {
    if (this.stage !== 'ready') return;
    this.paddle.place(this.paddle.x, this.rules.paddleWidth);
    this.setUp();
  }

  /** Takes up a new `lives` rule. A game that is over keeps the lives that it ended with. */
  resetLives(): void {
    if (this.stage !== 'over') this.lives = this.rules.lives;
  }

  setForeshortening(foreshortening: number): void {
    if (foreshortening === this.foreshortening) return;
    this.foreshortening = foreshortening;
    this.rally.refit();
  }

  step(): void {
    if (this.isWaiting) return;
    const { rally, score } = this;
    this.stageSteps++;
    if (this.isDemo) this.autopilot.steer(rally);
    if (this.stage !== 'playing') return this.bide();
    rally.step();
    if (this.score !== score) this.audience.tell('score');
    if (rally.wall.remaining === 0) this.clear();
    else if (rally.balls.length === 0) this.miss();
  }

  private bide(): void {
    const { stage, stageSteps, rally } = this;
    rally.movePaddle();
    // Under classic rules a missed ball stays away until it is served.
    const setsOut = stage === 'cleared' || (stage === 'missed' && !rally.isClassic);
    if (stageSteps === SET_OUT_STEPS && setsOut) this.setOut();
    const stretch = stage === 'cleared' ? Math.max(1, this.rules.speed / FASTEST_WAIT_SPEED) : 1;
    if (stageSteps >= SERVE_STEPS * stretch) this.start();
  }

  private setUp(): void {
    this.score = 0;
    this.lives = this.rules.lives;
    this.hasWon = false;
    this.load(this.rules.level <= this.levels.length ? this.rules.level : 1);
    this.rally.placeBall();
  }

  private setOut(): void {
    if (this.stage === 'cleared') this.load(this.level + 1);
    this.rally.placeBall();
  }

  private load(level: number): void {
    const { length } = this.levels;
    const at = (level - 1) % length;
    const pace =
      1 + PACE_PER_LAP * Math.floor((level - 1) / length) + PACE_PER_LEVEL * Math.min(at, 10);
    this.level = level;
    this.rally = new Rally(this.levels[at], Math.min(HIGHEST_PACE, pace), this);
  }

  private clear(): void {
    const { length } = this.levels;
    this.hasWon = length > 1 && this.level === length && this.rules.lives > 0;
    this.endRally('clear', this.hasWon ? 'over' : 'cleared');
  }

  private miss(): void {
    const isEndless = this.rules.lives === 0;
    if (!isEndless) this.lives--;
    this.endRally('miss', isEndless || this.lives > 0 ? 'missed' : 'over');
  }

  private endRally(event: GameEventName, stage: 'missed' | 'cleared' | 'over'): void {
    this.rally.sweepUp();
    this.enter(stage);
    this.audience.tell(event);
    if (stage === 'over') this.audience.tell('gameover');
  }

  private enter(stage: Game['stage']): void {
    this.stage = stage;
    this.stageSteps = 0;
  }
}
