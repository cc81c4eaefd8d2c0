import { AdaptiveResolution } from './adaptive-resolution.js';
import type { AtlasRenderer, RenderJob } from './atlas-renderer.js';
import type { EffectInstance } from './effect-instance.js';
import { RefreshRate } from './refresh-rate.js';

/** Tags whose turn comes later than this in a frame go first in the next one. */
const TICK_BUDGET_MS = 40;

/** The one animation loop. It runs only while some tag wants a frame. */
export class Scheduler {
  readonly instances = new Set<EffectInstance>();
  isLooping = false;
  private readonly refreshRate = new RefreshRate();
  private readonly resolution = new AdaptiveResolution(this.refreshRate);
  private readonly stills = new Map<EffectInstance, () => void>();
  private lastFrameMs?: number;

  constructor(private readonly atlas: AtlasRenderer) {
    atlas.onRestored = () => {
      for (const instance of this.instances) instance.requestRedraw();
      this.drawStills();
    };
  }

  remove(instance: EffectInstance): void {
    this.instances.delete(instance);
    this.stills.get(instance)?.();
    this.stills.delete(instance);
    if (this.instances.size === 0) this.atlas.shrink();
  }

  wake(instance: EffectInstance): void {
    if (this.isLooping || !instance.wantsFrame || !this.atlas.isAvailable) return;
    this.isLooping = true;
    requestAnimationFrame(this.onFrame);
  }

  /** Draws a tag at full resolution, in or out of view. A hidden tab has no animation frames. */
  drawStill(instance: EffectInstance): Promise<void> {
    if (this.stills.size === 0) setTimeout(() => this.drawStills());
    return new Promise((resolve) => this.stills.set(instance, resolve));
  }

  private drawStills(): void {
    const { atlas, stills } = this;
    if (!atlas.isAvailable) return;
    const jobs = [...stills.keys()].flatMap((instance) => {
      // Whole, so that a still does not depend on the frames that came before it.
      instance.output.dirtyRegion.invalidate();
      return instance.createRenderJob(1, atlas.maxSide) ?? [];
    });
    atlas.render(jobs);
    if (!atlas.isAvailable) return;
    for (const resolve of stills.values()) resolve();
    stills.clear();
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
    const { resolution } = this;
    const { scale } = resolution;
    resolution.observe(intervalMs);
    // A snapshot of the old atlas would cost as much as before, and cause another step down.
    if (resolution.scale < scale) this.atlas.shrink();
  }

  private drawFrame(nowMs: number): void {
    const { atlas, instances } = this;
    const jobs: RenderJob[] = [];
    const deadlineMs = performance.now() + TICK_BUDGET_MS;
    for (const instance of [...instances]) {
      if (performance.now() > deadlineMs) break;
      // To the end of the queue. The order matters only after a frame that ran out of time.
      if (instances.delete(instance)) instances.add(instance);
      // A frame may come before the stills' timer, which is about to draw this tag.
      if (this.stills.has(instance)) continue;
      if (!instance.wantsFrame || !instance.tick(nowMs, this.refreshRate.intervalMs)) continue;
      const job = instance.createRenderJob(this.resolution.scale, atlas.maxSide);
      if (job) jobs.push(job);
    }
    atlas.render(jobs);
  }
}
