import type { StageCanvas } from '../bridge/messages.js';
import type { Protocol } from '../bridge/protocol.js';
import { yieldIfNeeded } from '../bridge/yield.js';
import type { EffectHost } from './effect-host.js';
import { EffectRenderer, FULL_DETAIL, type DetailLevel } from './effect-renderer.js';
import type { Effect } from './effect.js';
import { FixedStepClock } from './fixed-step-clock.js';
import { AnimationDetector, FrameLimiter, targetIntervalMs } from './frame-rate.js';
import type { Output } from './output-factory.js';
import type { TileRenderer } from './tile-renderer.js';

/** After a stall the effect loses the time, and does not race to catch up. */
const MAX_DELTA_MS = 100;
/** A simulation that needs longer than this for one frame slows down, so that other tags need not. */
const STEP_BUDGET_MS = 30;

interface InstanceOwner {
  /** The instance may want a frame now. */
  wake(): void;
  fail(error: unknown): void;
  /** A canvas keeps its first kind of context, so this has the page replace the canvas. */
  createAtlasOutput(): Promise<Output>;
  createTileOutput(canvas: StageCanvas): Output;
}

/** Runs one tag's effect from frame to frame, and keeps what it throws away from the other tags. */
export class EffectInstance {
  readonly renderer: EffectRenderer;
  /** Set while the effect works on a change, a reset or `advance()`. */
  pendingWork?: Promise<void>;
  /** Draws the whole picture on the tag's own canvas although it has tiles, so that it can be read. */
  ignoresTiles = false;
  private tileRenderer?: TileRenderer;
  private needsRedraw = true;
  private isStopped = false;
  private lastTickMs?: number;
  private readonly limiter = new FrameLimiter();
  private readonly pageAnimation = new AnimationDetector();

  constructor(
    readonly effect: Effect<Protocol>,
    private readonly host: EffectHost,
    output: Output,
    private readonly owner: InstanceOwner,
  ) {
    host.clock = new FixedStepClock(effect.stepSeconds);
    this.renderer = new EffectRenderer(effect, host, output, (error) => this.stop(error));
    this.watchOutput();
  }

  /** It is in view, and moves or has changed. */
  get wantsFrame(): boolean {
    const { visible, hasChanges, hasDeferredProgress } = this.host;
    const isOutdated =
      hasChanges || hasDeferredProgress || this.needsRedraw || this.renderer.isReduced;
    return visible && !this.pendingWork && (isOutdated || this.isAnimating);
  }

  /** Real seconds after which the motion repeats, if it does. */
  get loopSeconds(): number | undefined {
    const { loopSeconds } = this.effect;
    return loopSeconds && this.speed ? loopSeconds / this.speed : undefined;
  }

  /** The page changes it frame after frame. */
  get isAnimatedByPage(): boolean {
    return this.pageAnimation.isAnimated && !this.host.settings.paused;
  }

  private get speed(): number {
    return Math.min(this.host.settings.speed, this.effect.speedLimit ?? Infinity);
  }

  private get isSimulating(): boolean {
    const { settings, view } = this.host;
    const { activity } = this.effect;
    if (settings.paused || settings.speed === 0) return false;
    return activity === 'interactive' || (activity === 'ambient' && !view.reducedMotion);
  }

  private get isMoving(): boolean {
    return this.isSimulating || (this.host.scroll.isMoving && !this.host.settings.paused);
  }

  /** It moves, or the page keeps changing it. Only such a picture may have reduced detail. */
  private get isAnimating(): boolean {
    return this.isMoving || this.isAnimatedByPage;
  }

  requestRedraw(): void {
    this.needsRedraw = true;
    this.owner.wake();
  }

  /** No part of the last picture may be kept. */
  requestFullRedraw(): void {
    this.renderer.dirtyRegion.invalidate();
    this.requestRedraw();
  }

  /** The time until the next frame will not count. */
  skipElapsedTime(): void {
    this.lastTickMs = undefined;
  }

  /** Changes wait for the next frame or call, so a burst of them costs one rebuild. */
  applyChanges(): void {
    const { host, effect } = this;
    if (!host.hasChanges) return;
    this.needsRedraw = true;
    this.renderer.dirtyRegion.invalidate();
    // A value that the page animates needs no new shaders, and a compile pass would double its cost.
    if (!this.pageAnimation.isAnimated) this.renderer.needsCompile = true;
    this.pageAnimation.noteChange();
    const sendErrors = (): void => host.sendErrors(effect.errors ?? []);
    const work = effect.configure(host.takeChanges());
    if (work) this.waitFor(work.then(sendErrors));
    else sendErrors();
  }

  reset(): void {
    this.host.clock.reset();
    const work = this.effect.reset();
    if (work) this.waitFor(work);
    this.requestFullRedraw();
  }

  async advance(seconds: number): Promise<void> {
    const run = async (): Promise<void> => {
      this.host.scroll.snapToTarget();
      for (let due = this.elapse(seconds); due > 0 && !this.isStopped; await yieldIfNeeded())
        due = this.step(due);
    };
    this.waitFor(run());
    await this.pendingWork;
  }

  /** Moves on to `nowMs`. Returns whether to draw in this frame. */
  tick(nowMs: number, displayMs: number): boolean {
    return this.guarded(() => this.update(nowMs, displayMs)) ?? false;
  }

  /**
   * Draws a frame, at `level` if it is part of an animation. Returns false where it must first wait
   * for `pendingWork`.
   */
  render(level: DetailLevel, maxSide: number): boolean {
    const { output } = this.renderer;
    const needsAtlas = output.kind === 'direct' && (output.isLost || this.host.settings.debug);
    const work = this.guarded(() =>
      needsAtlas ? this.moveToAtlas() : this.draw(this.isAnimating ? level : FULL_DETAIL, maxSide),
    );
    if (work) this.waitFor(work);
    else this.needsRedraw = false;
    return !work;
  }

  async dispose(): Promise<void> {
    this.isStopped = true;
    // Work in progress may still create what must be freed.
    await this.pendingWork;
    try {
      this.effect.dispose();
    } catch {
      // An effect that failed half-way through its set-up may lack some of its parts.
    }
    this.renderer.output.dispose();
    this.tileRenderer?.dispose();
  }

  private draw(level: DetailLevel, maxSide: number): Promise<void> | undefined {
    const { tiles } = this.host;
    if (!tiles.length) this.tileRenderer?.dispose();
    if (!tiles.length || this.ignoresTiles) return this.renderer.render(level, maxSide);
    if (this.tileRenderer) return this.tileRenderer.render(tiles, level, maxSide);
    return import('./tile-renderer.js').then(({ TileRenderer }) => {
      this.tileRenderer = new TileRenderer(
        this.renderer,
        (canvas) => this.owner.createTileOutput(canvas),
        () => this.requestFullRedraw(),
      );
    });
  }

  private stop(error: unknown): void {
    this.isStopped = true;
    this.owner.fail(error);
  }

  private watchOutput(): void {
    this.renderer.output.onInvalidated = () => this.requestFullRedraw();
  }

  private async moveToAtlas(): Promise<void> {
    const { renderer } = this;
    const output = await this.owner.createAtlasOutput();
    renderer.output.dispose();
    renderer.output = output;
    renderer.needsCompile = true;
    this.watchOutput();
  }

  private waitFor(work: Promise<void>): void {
    this.pendingWork = work
      .catch((error: unknown) => this.owner.fail(error))
      .then(() => {
        this.pendingWork = undefined;
        this.requestRedraw();
      });
  }

  /** Returns how many steps are due after so many real seconds. */
  private elapse(seconds: number): number {
    return this.host.clock.elapse(seconds * this.speed);
  }

  /** Takes the first of `due` steps, and returns how many are left. */
  private step(due: number): number {
    const { clock } = this.host;
    const { speed } = this;
    clock.count(speed);
    this.effect.step();
    return this.speed === speed ? due - 1 : clock.retime(due, this.speed / speed);
  }

  private update(nowMs: number, displayMs: number): boolean {
    const { settings, clock, scroll } = this.host;
    if (!this.host.hasChanges) this.host.mergeDeferredProgress();
    this.applyChanges();
    this.pageAnimation.noteFrame(nowMs);
    // Between two of the page's changes the loop runs with nothing to draw, so that it can be timed.
    const needsSharpening = this.renderer.isReduced && !this.isAnimating;
    if (this.pendingWork || !(this.isMoving || this.needsRedraw || needsSharpening)) return false;
    const isInteractive = this.effect.activity === 'interactive';
    const intervalMs = targetIntervalMs(displayMs, settings.maxFps, isInteractive);
    if (!this.limiter.shouldDraw(nowMs, intervalMs, displayMs)) return false;
    const elapsedMs = this.lastTickMs === undefined ? displayMs : nowMs - this.lastTickMs;
    const seconds = Math.min(elapsedMs, intervalMs - displayMs + MAX_DELTA_MS) / 1000;
    if (!settings.paused) scroll.update(seconds);
    if (this.isSimulating) {
      const deadlineMs = performance.now() + STEP_BUDGET_MS;
      let due = this.elapse(seconds);
      while (due > 0 && performance.now() < deadlineMs) due = this.step(due);
      if (due > 0 || this.effect.activity === 'idle') clock.align();
    }
    this.lastTickMs = this.isMoving ? nowMs : undefined;
    return true;
  }

  /** After one failure, nothing more is run. */
  private guarded<Result>(run: () => Result): Result | undefined {
    try {
      if (!this.isStopped) return run();
    } catch (error) {
      this.stop(error);
    }
    return undefined;
  }
}
