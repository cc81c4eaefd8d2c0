import { DisplayRate } from './pacing.js';
import type { Painter, Painting } from './painter.js';
import { AdaptiveResolution } from './resolution.js';

/** A tag, as the scheduler sees it. */
export interface Performer {
  /** It is in view, and moves or has changed. */
  readonly wantsFrame: boolean;
  /** Moves on to `nowMs`. Returns false where it sits this frame out. */
  tick(nowMs: number, displayIntervalMs: number): boolean;
  /** `scale` is the share of full resolution that the device can afford. */
  painting(scale: number, maxSide: number): Painting | undefined;
  redraw(): void;
  /** No part of the last picture may be kept. */
  spoil(): void;
}

/** The one animation loop. It runs only while some tag wants a frame. */
export class Scheduler {
  readonly performers = new Set<Performer>();
  private readonly display = new DisplayRate();
  private readonly resolution = new AdaptiveResolution();
  private readonly stills = new Map<Performer, () => void>();
  private isLooping = false;
  private lastFrameMs?: number;

  constructor(private readonly painter: Painter) {
    painter.onRestored = () => {
      for (const performer of this.performers) performer.redraw();
      this.paintStills();
    };
  }

  remove(performer: Performer): void {
    this.performers.delete(performer);
    this.stills.get(performer)?.();
    this.stills.delete(performer);
    if (this.performers.size === 0) this.painter.shrink();
  }

  wake(performer: Performer): void {
    if (this.isLooping || !performer.wantsFrame || !this.painter.isAvailable) return;
    this.isLooping = true;
    requestAnimationFrame(this.frame);
  }

  /** Draws a tag at full resolution, in or out of view. A hidden tab has no animation frames. */
  drawStill(performer: Performer): Promise<void> {
    if (this.stills.size === 0) setTimeout(() => this.paintStills());
    return new Promise((resolve) => this.stills.set(performer, resolve));
  }

  private paintStills(): void {
    const { painter, stills } = this;
    if (!painter.isAvailable) return;
    const performers = [...stills.keys()];
    // Whole, so that a still does not depend on the frames that came before it.
    for (const performer of performers) performer.spoil();
    painter.paint(performers.flatMap((performer) => performer.painting(1, painter.maxSide) ?? []));
    if (!painter.isAvailable) return;
    for (const resolve of stills.values()) resolve();
    stills.clear();
  }

  private readonly frame = (nowMs: number): void => {
    const { painter, display, resolution } = this;
    if (this.lastFrameMs !== undefined) {
      display.observe(nowMs - this.lastFrameMs);
      const { scale } = resolution;
      resolution.observe(nowMs - this.lastFrameMs);
      // A snapshot of the old atlas would cost as much as before, and bring on another step.
      if (resolution.scale < scale) painter.shrink();
    }
    this.isLooping = false;
    if (painter.isAvailable) {
      const paintings: Painting[] = [];
      for (const performer of this.performers) {
        // A frame may come before the stills' timer, which is about to draw this tag.
        if (this.stills.has(performer)) continue;
        if (!performer.wantsFrame || !performer.tick(nowMs, display.intervalMs)) continue;
        const painting = performer.painting(resolution.scale, painter.maxSide);
        if (painting) paintings.push(painting);
      }
      painter.paint(paintings);
      for (const performer of this.performers) this.wake(performer);
    }
    this.lastFrameMs = (this.isLooping as boolean) ? nowMs : undefined;
  };
}
