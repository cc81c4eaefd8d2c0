import type { Protocol } from '../bridge/protocol.js';
import type { Cell } from './atlas.js';
import type { Effect, FrameInfo } from './effect.js';
import { ChangeRate, frameIntervalMs, Pacer } from './pacing.js';
import type { Painting } from './painter.js';
import type { Performer } from './scheduler.js';
import { affordableRatio, type Surface } from './surface.js';
import type { TagState } from './tag-state.js';

/** After a stall the effect loses the time, rather than racing to catch up. */
const LONGEST_TICK_MS = 100;

interface PlayerOwner {
  wake(): void;
  fail(error: unknown): void;
}

/** Runs one effect from frame to frame, and keeps what it throws away from the other tags. */
export class TagPlayer implements Performer {
  frames = 0;
  pixelRatio = 0;
  /** Pending while the effect works on a change, or on `advance()`. */
  work?: Promise<void>;
  private isStale = true;
  private isCoarse = false;
  private hasFailed = false;
  private lastTickMs?: number;
  private readonly pacer = new Pacer();
  private readonly changeRate = new ChangeRate();

  constructor(
    readonly effect: Effect<Protocol>,
    private readonly state: TagState,
    private readonly surface: Surface,
    private readonly owner: PlayerOwner,
  ) {}

  private get speed(): number {
    return Math.min(this.state.settings.speed, this.effect.speedLimit ?? Infinity);
  }

  private get isRunning(): boolean {
    const { settings, view } = this.state;
    const { activity } = this.effect;
    if (settings.paused || settings.speed === 0) return false;
    return activity === 'interactive' || (activity === 'ambient' && !view.reducedMotion);
  }

  private get isMoving(): boolean {
    return this.isRunning || (this.state.scroll.isMoving && !this.state.settings.paused);
  }

  /** A picture that is soon replaced may be coarse. */
  private get isFleeting(): boolean {
    return this.isMoving || (this.changeRate.isAnimated && !this.state.settings.paused);
  }

  get wantsFrame(): boolean {
    const { visible, hasChanges } = this.state;
    return (
      visible && !this.work && (hasChanges || this.isStale || this.isCoarse || this.isFleeting)
    );
  }

  redraw(): void {
    this.isStale = true;
    this.owner.wake();
  }

  spoil(): void {
    this.surface.damage.isTotal = true;
  }

  /** The time until the next frame will not count. */
  suspend(): void {
    this.lastTickMs = undefined;
  }

  /** Changes wait for the next frame or call, so a burst of them costs one rebuild. */
  applyChanges(): void {
    if (!this.state.hasChanges) return;
    this.isStale = true;
    this.spoil();
    this.changeRate.noteChange();
    const work = this.effect.configure(this.state.takeChanges());
    if (work) this.holdDuring(work);
  }

  holdDuring(work: Promise<void>): void {
    this.work = work
      .catch((error: unknown) => this.owner.fail(error))
      .then(() => {
        this.work = undefined;
        this.redraw();
      });
  }

  /** Returns how many steps fall due in so many real seconds. */
  elapse(seconds: number): number {
    return this.state.clock.elapse(seconds * this.speed);
  }

  /** Takes the first of `due` steps, and returns how many are left. */
  step(due: number): number {
    const { clock } = this.state;
    const { speed } = this;
    clock.count(speed);
    this.effect.step();
    return this.speed === speed ? due - 1 : clock.retime(due, this.speed / speed);
  }

  tick(nowMs: number, displayMs: number): boolean {
    return this.guarded(() => this.moveOn(nowMs, displayMs)) ?? false;
  }

  painting(scale: number, maxSide: number): Painting | undefined {
    const { effect, surface, state } = this;
    const fullRatio = affordableRatio(state.view, maxSide);
    const floor = Math.min(fullRatio, state.settings.minPixelRatio);
    const frame = this.momentAt(this.isFleeting ? Math.max(floor, fullRatio * scale) : fullRatio);
    const patch = this.guarded(() => surface.patchFor(effect, frame, state.view.bleed));
    if (!patch) return undefined;
    return {
      ...patch,
      patch,
      frame,
      render: (renderer) => {
        this.isStale = false;
        this.guarded(() =>
          effect.draw({ ...frame, renderer, isFullRedraw: surface.damage.isTotal }),
        );
        if (this.hasFailed) renderer.setRenderTarget(null);
      },
      present: (snapshot, cell) => {
        this.guarded(() => this.present(snapshot, cell, patch, frame));
        this.isCoarse = frame.pixelRatio < fullRatio;
      },
    };
  }

  private moveOn(nowMs: number, displayMs: number): boolean {
    const { settings, clock, scroll } = this.state;
    this.applyChanges();
    this.changeRate.noteFrame(nowMs);
    // Between two of the page's changes the loop runs on with nothing to draw, so that the scheduler can time it.
    const needsPicture = this.isMoving || this.isStale || (this.isCoarse && !this.isFleeting);
    if (this.work || !needsPicture) return false;
    const isEngaged = this.effect.activity === 'interactive';
    const intervalMs = frameIntervalMs(displayMs, settings.maxFps, isEngaged);
    if (!this.pacer.takes(nowMs, intervalMs, displayMs)) return false;
    const elapsedMs = this.lastTickMs === undefined ? displayMs : nowMs - this.lastTickMs;
    const seconds = Math.min(elapsedMs, intervalMs - displayMs + LONGEST_TICK_MS) / 1000;
    if (!settings.paused) scroll.follow(seconds);
    if (this.isRunning) {
      for (let due = this.elapse(seconds); due > 0;) due = this.step(due);
      if (this.effect.activity === 'idle') clock.align();
    }
    this.lastTickMs = this.isMoving ? nowMs : undefined;
    return true;
  }

  private momentAt(pixelRatio: number): FrameInfo {
    const { view, clock } = this.state;
    const pixels = (length: number): number =>
      Math.max(1, Math.round((length + 2 * view.bleed) * pixelRatio));
    return {
      blend: clock.blend,
      time: clock.pictureTime,
      pixelRatio,
      widthPixels: pixels(view.width),
      heightPixels: pixels(view.height),
    };
  }

  private present(snapshot: CanvasImageSource, cell: Cell, patch: Cell, frame: FrameInfo): void {
    const { surface, state } = this;
    surface.copy(snapshot, cell, patch, frame);
    this.frames++;
    this.pixelRatio = frame.pixelRatio;
    if (!state.settings.debug) return;
    surface.annotate(state.view, frame.pixelRatio, () =>
      this.effect.drawDebugOverlay(surface.context, frame),
    );
  }

  /** After one failure, nothing more is run. */
  private guarded<Result>(run: () => Result): Result | undefined {
    try {
      if (!this.hasFailed) return run();
    } catch (error) {
      this.hasFailed = true;
      this.owner.fail(error);
    }
    return undefined;
  }
}
