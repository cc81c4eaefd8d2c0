import { AdaptiveDetail } from './adaptive-detail.js';
import type { AtlasRenderer } from './atlas-renderer.js';
import type { EffectInstance } from './effect-instance.js';
import { FULL_DETAIL } from './effect-renderer.js';
import { isSoftwareRenderer } from './gl-context.js';
import { RefreshRate } from './refresh-rate.js';

/** Tags whose turn comes later than this in a frame go first in the next one. */
const TICK_BUDGET_MS = 40;

interface StillRequest {
  /** It is drawn with the animation's quality, so that it needs no other shaders. */
  isAnimationFrame: boolean;
  resolve(): void;
}

/** The one animation loop. It runs only while some tag wants a frame. */
export class Scheduler {
  readonly instances = new Set<EffectInstance>();
  isLooping = false;
  private readonly refreshRate = new RefreshRate();
  private readonly detail: AdaptiveDetail;
  private readonly stills = new Map<EffectInstance, StillRequest>();
  private stillsTimer?: ReturnType<typeof setTimeout>;
  private lastFrameMs?: number;

  constructor(private readonly atlas: AtlasRenderer) {
    this.detail = new AdaptiveDetail(this.refreshRate, isSoftwareRenderer(atlas.rendererName));
    atlas.onRestored = () => {
      for (const instance of this.instances) {
        instance.renderer.needsCompile = true;
        instance.requestRedraw();
      }
      this.scheduleStills();
    };
  }

  remove(instance: EffectInstance): void {
    this.instances.delete(instance);
    this.stills.get(instance)?.resolve();
    this.stills.delete(instance);
    if (this.instances.size === 0) this.atlas.shrink();
  }

  wake(instance: EffectInstance): void {
    if (this.isLooping || !instance.wantsFrame || !this.atlas.isAvailable) return;
    this.isLooping = true;
    requestAnimationFrame(this.onFrame);
  }

  /** Draws a tag in full detail, in or out of view. A hidden tab has no animation frames. */
  drawStill(instance: EffectInstance, isAnimationFrame: boolean): Promise<void> {
    this.scheduleStills();
    return new Promise((resolve) => this.stills.set(instance, { isAnimationFrame, resolve }));
  }

  /** A timer, so that the requests of many tags are drawn together. */
  private scheduleStills(): void {
    this.stillsTimer ??= setTimeout(() => this.drawStills());
  }

  private drawStills(): void {
    const { atlas, stills } = this;
    this.stillsTimer = undefined;
    if (!atlas.isAvailable) return;
    const drawn: EffectInstance[] = [];
    const deadlineMs = performance.now() + TICK_BUDGET_MS;
    for (const [instance, { isAnimationFrame }] of stills) {
      if (performance.now() > deadlineMs) {
        this.scheduleStills();
        break;
      }
      // Whole, so that a still does not depend on the frames that came before it.
      instance.renderer.dirtyRegion.invalidate();
      const level = isAnimationFrame ? { ...this.detail.level, scale: 1 } : FULL_DETAIL;
      if (!instance.pendingWork && instance.render(level, atlas.maxSide)) drawn.push(instance);
      else void instance.pendingWork?.then(() => this.scheduleStills());
    }
    atlas.flush();
    if (!atlas.isAvailable) return;
    for (const instance of drawn) {
      stills.get(instance)?.resolve();
      stills.delete(instance);
    }
  }

  private readonly onFrame = (nowMs: number): void => {
    if (this.lastFrameMs !== undefined) this.observeInterval(nowMs - this.lastFrameMs);
    try {
      if (this.atlas.isAvailable && !this.refreshRate.isMeasuring) this.drawFrame(nowMs);
    } finally {
      this.isLooping = false;
      for (const instance of this.instances) this.wake(instance);
      this.lastFrameMs = (this.isLooping as boolean) ? nowMs : undefined;
    }
  };

  private observeInterval(intervalMs: number): void {
    const { detail } = this;
    const { scale } = detail.level;
    detail.observe(intervalMs);
    // A snapshot of the old atlas would cost as much as before, and cause another step down.
    if (detail.level.scale < scale) this.atlas.shrink();
  }

  private drawFrame(nowMs: number): void {
    const { atlas, instances } = this;
    const deadlineMs = performance.now() + TICK_BUDGET_MS;
    for (const instance of [...instances]) {
      if (performance.now() > deadlineMs) break;
      // To the end of the queue. The order matters only after a frame that ran out of time.
      if (instances.delete(instance)) instances.add(instance);
      // A frame may come before the stills' timer, which is about to draw this tag.
      if (this.stills.has(instance)) continue;
      if (instance.wantsFrame && instance.tick(nowMs, this.refreshRate.intervalMs))
        instance.render(this.detail.level, atlas.maxSide);
    }
    atlas.flush();
  }
}
