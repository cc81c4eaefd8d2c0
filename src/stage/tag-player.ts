import type { WebGLRenderer } from 'three';
import type { Protocol } from '../bridge/protocol.js';
import type { Effect, Frame } from './effect.js';
import { frameIntervalMs, Pacer } from './pacing.js';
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
  private lastTickMs?: number;
  private readonly pacer = new Pacer();

  constructor(
    readonly effect: Effect<Protocol>,
    private readonly state: TagState,
    private readonly surface: Surface,
    private readonly owner: PlayerOwner,
  ) {}

  private get isRunning(): boolean {
    const { settings, view } = this.state;
    const { activity } = this.effect;
    if (settings.paused || settings.speed === 0) return false;
    return activity === 'engaged' || (activity === 'ambient' && !view.reducedMotion);
  }

  private get isMoving(): boolean {
    return this.isRunning || (this.state.scroll.isMoving && !this.state.settings.paused);
  }

  get wantsFrame(): boolean {
    const { visible, hasChanges } = this.state;
    return visible && !this.work && (hasChanges || this.isStale || this.isCoarse || this.isMoving);
  }

  redraw(): void {
    this.isStale = true;
    this.owner.wake();
  }

  /** The time until the next frame will not count. */
  suspend(): void {
    this.lastTickMs = undefined;
  }

  /** Changes wait for the next frame or call, so a burst of them costs one rebuild. */
  applyChanges(): void {
    if (!this.state.hasChanges) return;
    this.isStale = true;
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

  step(): void {
    this.state.clock.steps++;
    this.effect.step();
  }

  tick(nowMs: number, displayMs: number): boolean {
    const { settings, clock, scroll } = this.state;
    try {
      const intervalMs = frameIntervalMs(
        displayMs,
        settings.maxFps,
        this.effect.activity === 'engaged',
      );
      if (this.isMoving && !this.pacer.takes(nowMs, intervalMs, displayMs)) return false;
      this.applyChanges();
      if (this.work) return false;
      const elapsedMs = this.lastTickMs === undefined ? displayMs : nowMs - this.lastTickMs;
      const seconds = Math.min(elapsedMs, intervalMs - displayMs + LONGEST_TICK_MS) / 1000;
      if (!settings.paused) scroll.follow(seconds);
      if (this.isRunning) {
        for (let due = clock.elapse(seconds * settings.speed); due > 0; due--) this.step();
        if (this.effect.activity === 'resting') clock.align();
      }
      this.lastTickMs = this.isMoving ? nowMs : undefined;
      return true;
    } catch (error) {
      this.owner.fail(error);
      return false;
    }
  }

  painting(scale: number, maxSide: number): Painting {
    const { view, settings, clock } = this.state;
    const fullRatio = affordableRatio(view, maxSide);
    const floor = Math.min(fullRatio, settings.minPixelRatio);
    const pixelRatio = this.isMoving ? Math.max(floor, fullRatio * scale) : fullRatio;
    const pixels = (length: number): number =>
      Math.max(1, Math.round((length + 2 * view.bleed) * pixelRatio));
    let frame: Frame;
    const painting: Painting = {
      x: 0,
      y: 0,
      width: pixels(view.width),
      height: pixels(view.height),
      render: (renderer: WebGLRenderer) => {
        const { width: widthPixels, height: heightPixels } = painting;
        frame = {
          renderer,
          blend: clock.blend,
          time: clock.pictureTime,
          pixelRatio,
          widthPixels,
          heightPixels,
        };
        this.isStale = false;
        try {
          this.effect.draw(frame);
        } catch (error) {
          renderer.setRenderTarget(null);
          painting.present = () => undefined;
          this.owner.fail(error);
        }
      },
      present: (snapshot) => {
        try {
          this.present(snapshot, painting, frame);
          this.isCoarse = pixelRatio < fullRatio;
        } catch (error) {
          this.owner.fail(error);
        }
      },
    };
    return painting;
  }

  private present(snapshot: CanvasImageSource, painting: Painting, frame: Frame): void {
    const { surface, state } = this;
    surface.copy(snapshot, painting);
    this.frames++;
    this.pixelRatio = frame.pixelRatio;
    if (!state.settings.debug) return;
    surface.annotate(state.view, frame.pixelRatio, () =>
      this.effect.drawSkeleton(surface.pen, frame),
    );
  }
}
