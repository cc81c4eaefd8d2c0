import { seededRandom, type Random } from '../../../geometry/random.js';
import type { GameEventName, Phase } from '../messages.js';
import { Autopilot } from './autopilot.js';
import { STEP_SECONDS } from './constants.js';
import type { Rules } from './rules.js';
import type { EmitSimEvent } from './sim-events.js';
import type { Level } from './level.js';
import { Paddle } from './paddle.js';
import { Playfield, type GameContext } from './playfield.js';
import type { FreeFormLevel } from './wall.js';

const steps = (seconds: number): number => Math.round(seconds / STEP_SECONDS);
/** After a miss or a cleared level: when the next ball appears, and when it is served. */
const PREPARE_SERVE_STEPS = steps(1.2);
const SERVE_STEPS = steps(3);
/**
 * Above this `speed`, the wait after a cleared level gets no shorter. Otherwise the changing walls
 * could flash.
 */
const MAX_WAIT_SPEED = 3;
/**
 * Input is ignored for this long after game over, so that a late tap does not clear the final
 * score.
 */
const GAME_OVER_DELAY_STEPS = steps(0.6);
const MAX_LIVES = 99;
const SPEEDUP_PER_LEVEL = 0.02;
const SPEEDUP_PER_CYCLE = 0.12;
const MAX_SPEED_FACTOR = 2;

export interface GameListener {
  emit: EmitSimEvent;
  onGameEvent(event: GameEventName): void;
}

/** A whole game: its phases, lives, levels and score. */
export class Game implements GameContext {
  readonly paddle: Paddle;
  readonly random: Random;
  playfield!: Playfield;
  score = 0;
  lives = 0;
  level = 1;
  /** The visitor has won. A game that plays itself never has. */
  hasWon = false;
  private clearedLevels = 0;
  private isTakenOver = false;
  private isSuspended = false;
  private activePhase: Exclude<Phase, 'suspended'> = 'ready';
  private phaseSteps = 0;
  private readonly autopilot = new Autopilot();

  constructor(
    readonly rules: Rules,
    public levels: readonly (Level | FreeFormLevel)[],
    public foreshortening: number,
    private readonly listener: GameListener,
  ) {
    this.paddle = new Paddle(rules.paddleWidth);
    this.random = seededRandom(rules.seed);
    this.restart();
    if (this.isAutoplaying) this.start();
  }

  get phase(): Phase {
    return this.isSuspended ? 'suspended' : this.activePhase;
  }

  get isAutoplaying(): boolean {
    return this.rules.autoplay && !this.isTakenOver;
  }

  /** The game is played for a win, and not for a score alone. */
  get hasGoal(): boolean {
    return this.rules.winAfter !== null || 'createWall' in this.levels[0];
  }

  get showsPrize(): boolean {
    return this.hasWon && this.hasGoal;
  }

  /** Nothing will happen until the visitor acts. */
  get isWaiting(): boolean {
    if (this.isAutoplaying) return false;
    const hasEnded = this.activePhase === 'over' && this.phaseSteps >= GAME_OVER_DELAY_STEPS;
    return this.isSuspended || this.activePhase === 'ready' || hasEnded;
  }

  readonly emit: EmitSimEvent = (simEvent, x, z, value) => {
    if (simEvent === 'points') this.score += value;
    this.listener.emit(simEvent, x, z, value);
  };

  gainLife(): void {
    if (this.rules.lives > 0) this.lives = Math.min(MAX_LIVES, this.lives + 1);
  }

  /** Serves at once, whatever the phase. */
  start(): void {
    this.isSuspended = false;
    if (this.activePhase === 'over') this.restart();
    if (this.playfield.balls.length === 0) this.prepareServe();
    this.playfield.launch();
    if (this.activePhase !== 'playing') this.enter('playing');
  }

  /** The primary action: it starts, resumes, takes over from autoplay, or serves. */
  act(): void {
    if (this.isAutoplaying) this.takeOver();
    else if (this.isSuspended) this.isSuspended = false;
    else if (this.isWaiting || this.playfield.balls.length > 0) this.start();
  }

  /**
   * Ends autoplay. The score and lives start again. The ball stays in play, unless the visitor
   * could then win with the bricks that the game broke by itself.
   */
  takeOver(): void {
    if (!this.isAutoplaying) return;
    this.isTakenOver = true;
    this.score = this.paddle.steerX = 0;
    this.lives = this.rules.lives;
    if (this.hasGoal) this.enter('over');
    if (this.activePhase === 'over') this.start();
  }

  suspend(): void {
    if (!this.isAutoplaying && this.activePhase !== 'ready' && this.activePhase !== 'over')
      this.isSuspended = true;
  }

  /** Moves the paddle of a game that has not begun, with its ball. */
  placePaddle(x: number): void {
    this.paddle.place(x, this.rules.paddleWidth);
    this.playfield.placeBall();
  }

  /** If the game has not begun, lays it out again after a change to its levels, paddle or box. */
  relayout(): void {
    if (this.activePhase !== 'ready') return;
    this.paddle.place(this.paddle.x, this.rules.paddleWidth);
    this.restart();
  }

  /** Takes up a new `lives` rule. A game that is over keeps the lives that it ended with. */
  resetLives(): void {
    if (this.activePhase !== 'over') this.lives = this.rules.lives;
  }

  setForeshortening(foreshortening: number): void {
    if (foreshortening === this.foreshortening) return;
    this.foreshortening = foreshortening;
    this.playfield.refit();
  }

  step(): void {
    if (this.isWaiting) return;
    const { playfield, score } = this;
    this.phaseSteps++;
    if (this.isAutoplaying) this.autopilot.steer(playfield);
    if (this.activePhase !== 'playing') return this.stepBetweenRounds();
    playfield.step();
    if (this.score !== score) this.listener.onGameEvent('score');
    // A page may have no bricks yet, and that must not be a win.
    if (playfield.wall.remaining === 0 && playfield.wall.total > 0) this.clear();
    else if (playfield.balls.length === 0) this.miss();
  }

  private stepBetweenRounds(): void {
    const { activePhase, phaseSteps, playfield } = this;
    playfield.movePaddle();
    // Under classic rules a missed ball stays away until it is served.
    const preparesServe =
      activePhase === 'cleared' || (activePhase === 'missed' && !playfield.isClassic);
    if (phaseSteps === PREPARE_SERVE_STEPS && preparesServe) this.prepareServe();
    const waitFactor =
      activePhase === 'cleared' ? Math.max(1, this.rules.speed / MAX_WAIT_SPEED) : 1;
    if (phaseSteps >= SERVE_STEPS * waitFactor) this.start();
  }

  private restart(): void {
    this.score = this.clearedLevels = 0;
    this.lives = this.rules.lives;
    this.hasWon = false;
    this.load(this.rules.level <= this.levels.length ? this.rules.level : 1);
    this.playfield.placeBall();
  }

  private prepareServe(): void {
    if (this.activePhase === 'cleared') this.load(this.level + 1);
    this.playfield.placeBall();
  }

  private load(level: number): void {
    const { length } = this.levels;
    const index = (level - 1) % length;
    const speedFactor =
      1 +
      SPEEDUP_PER_CYCLE * Math.floor((level - 1) / length) +
      SPEEDUP_PER_LEVEL * Math.min(index, 10);
    this.level = level;
    this.playfield = new Playfield(
      this.levels[index],
      Math.min(MAX_SPEED_FACTOR, speedFactor),
      this,
    );
  }

  private clear(): void {
    const { length } = this.levels;
    const { winAfter, lives } = this.rules;
    this.clearedLevels++;
    const isLast = this.hasGoal
      ? this.clearedLevels >= (winAfter ?? 1)
      : length > 1 && this.level === length && lives > 0;
    this.hasWon = isLast && !this.isAutoplaying;
    this.endRound('clear', isLast ? 'over' : 'cleared');
  }

  private miss(): void {
    const isEndless = this.rules.lives === 0;
    if (!isEndless) this.lives--;
    this.endRound('miss', isEndless || this.lives > 0 ? 'missed' : 'over');
  }

  private endRound(event: GameEventName, activePhase: 'missed' | 'cleared' | 'over'): void {
    this.playfield.clearMovingObjects();
    this.enter(activePhase);
    this.listener.onGameEvent(event);
    if (activePhase === 'over') this.listener.onGameEvent('gameover');
  }

  private enter(activePhase: Game['activePhase']): void {
    this.activePhase = activePhase;
    this.phaseSteps = 0;
  }
}
