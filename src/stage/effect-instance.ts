import type { Protocol } from '../bridge/protocol.js';
import { yieldIfNeeded } from '../bridge/yield.js';
import type { RenderJob } from './atlas-renderer.js';
import type { EffectHost } from './effect-host.js';
import type { Effect, FrameInfo } from './effect.js';
import { FixedStepClock } from './fixed-step-clock.js';
import { AnimationDetector, FrameLimiter, targetIntervalMs } from './frame-rate.js';
import { maxPixelRatio, type OutputCanvas } from './output-canvas.js';

/** After a stall the effect loses the time, and does not race to catch up. */
const MAX_DELTA_MS = 100;
/** A simulation that needs longer than this for one frame slows down, so that other tags need not. */
const STEP_BUDGET_MS = 30;

interface InstanceOwner {
  /** The instance may want a frame now. */
  wake(): void;
  fail(error: unknown): void;
}

/** Runs one tag's effect from frame to frame, and keeps what it throws away from the other tags. */
export class EffectInstance {
  frames = 0;
  pixelRatio = 0;
  /** Set while the effect works on a change, a reset or `advance()`. */
  pendingWork?: Promise<void>;
  private needsRedraw = true;
  private isLowResolution = false;
  private isStopped = false;
  private lastTickMs?: number;
  private readonly limiter = new FrameLimiter();
  private readonly pageAnimation = new AnimationDetector();

  constructor(
    readonly effect: Effect<Protocol>,
    private readonly host: EffectHost,
    readonly output: OutputCanvas,
    private readonly owner: InstanceOwner,
  ) {
    host.clock = new FixedStepClock(effect.stepSeconds);
    output.onRestored = () => this.requestFullRedraw();
  }

  /** It is in view, and moves or has changed. */
  get wantsFrame(): boolean {
    const { visible, hasChanges } = this.host;
    const isOutdated = hasChanges || this.needsRedraw || this.isLowResolution;
    return visible && !this.pendingWork && (isOutdated || this.isAnimating);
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

  /** It moves, or the page keeps changing it. Only such a picture may be of low resolution. */
  private get isAnimating(): boolean {
    return this.isMoving || (this.pageAnimation.isAnimated && !this.host.settings.paused);
  }

  requestRedraw(): void {
    this.needsRedraw = true;
    this.owner.wake();
  }

  /** No part of the last picture may be kept. */
  requestFullRedraw(): void {
    this.output.dirtyRegion.invalidate();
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
    this.output.dirtyRegion.invalidate();
    this.pageAnimation.noteChange();
    const sendErrors = (): void =>
      host.sendErrors(
        effect.errors ?? [...host.refused].map(([input, reason]) => ({ input, reason })),
      );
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

  /** `scale` is the share of full resolution that the device can afford. */
  createRenderJob(scale: number, maxSide: number): RenderJob | undefined {
    const { effect, output, host } = this;
    const fullRatio = maxPixelRatio(host.view, maxSide);
    const minRatio = Math.min(fullRatio, host.settings.minPixelRatio);
    const ratio = this.isAnimating ? Math.max(minRatio, fullRatio * scale) : fullRatio;
    const frame = this.frameInfo(ratio);
    const region = this.guarded(() => output.regionToDraw(effect, frame, host.view.bleed));
    if (!region) return undefined;
    return {
      ...region,
      region,
      frame,
      render: (renderer) => {
        this.needsRedraw = false;
        const isFullRedraw = output.dirtyRegion.isFull;
        this.guarded(() => effect.draw({ ...frame, renderer, isFullRedraw }));
        if (this.isStopped) renderer.setRenderTarget(null);
      },
      present: (snapshot, cell) =>
        this.guarded(() => {
          output.copy(snapshot, cell, region, frame);
          this.frames++;
          this.pixelRatio = ratio;
          this.isLowResolution = ratio < fullRatio;
          if (!host.settings.debug) return;
          output.drawDebugOverlay(host.view, ratio, (context) =>
            effect.drawDebugOverlay(context, frame),
          );
        }),
      fail: (error) => this.owner.fail(error),
    };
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
    this.applyChanges();
    this.pageAnimation.noteFrame(nowMs);
    // Between two of the page's changes the loop runs with nothing to draw, so that it can be timed.
    const needsSharpening = this.isLowResolution && !this.isAnimating;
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

  private frameInfo(pixelRatio: number): FrameInfo {
    const { view, clock } = this.host;
    const pixels = (length: number): number =>
      Math.max(1, Math.round((length + 2 * view.bleed) * pixelRatio));
    return {
      blend: clock.blend,
      time: clock.renderTime,
      pixelRatio,
      widthPixels: pixels(view.width),
      heightPixels: pixels(view.height),
    };
  }

  /** After one failure, nothing more is run. */
  private guarded<Result>(run: () => Result): Result | undefined {
    try {
      if (!this.isStopped) return run();
    } catch (error) {
      this.isStopped = true;
      this.owner.fail(error);
    }
    return undefined;
  }
}
