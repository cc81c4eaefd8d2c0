export const INTERVAL_AT_60_HZ_MS = 1000 / 60;
/** No display is slower than 24 Hz. Longer intervals mean a busy device. */
const MAX_INTERVAL_MS = 1000 / 24;
/** Empty frames in one measurement. The first two may still wait for the GPU's earlier work. */
const IDLE_FRAMES = 5;
const SAMPLE_COUNT = 15;

/**
 * Estimates the interval of the display's frame clock. Frames with work in them only show that it is
 * at least as fast as they are, so a slow clock, as under a power saver, is measured on empty frames.
 */
export class RefreshRate {
  intervalMs = INTERVAL_AT_60_HZ_MS;
  /** The first measurement runs while the first picture fades in. */
  private idleFramesLeft = IDLE_FRAMES;
  private shortestIdleMs = MAX_INTERVAL_MS;
  private readonly samples = new Float64Array(SAMPLE_COUNT);
  private count = 0;

  /** Nothing may be drawn meanwhile. */
  get isMeasuring(): boolean {
    return this.idleFramesLeft > 0;
  }

  measure(): void {
    this.idleFramesLeft = IDLE_FRAMES;
    this.shortestIdleMs = MAX_INTERVAL_MS;
  }

  observe(intervalMs: number): void {
    if (this.isMeasuring) return this.observeIdle(intervalMs);
    this.samples[this.count++] = intervalMs;
    if (this.count < SAMPLE_COUNT) return;
    this.count = 0;
    // The lower quartile: a dropped frame lengthens a sample, and timer jitter shortens only a few.
    const typicalMs = this.samples.sort()[SAMPLE_COUNT >> 2];
    this.intervalMs = Math.min(typicalMs, Math.max(this.intervalMs, INTERVAL_AT_60_HZ_MS));
  }

  private observeIdle(intervalMs: number): void {
    this.shortestIdleMs = Math.min(this.shortestIdleMs, intervalMs);
    // One interval of 60 Hz, give or take a rounded clock, shows that the clock is not slow.
    const isFast = intervalMs < INTERVAL_AT_60_HZ_MS + 1;
    this.idleFramesLeft = isFast ? 0 : this.idleFramesLeft - 1;
    if (this.isMeasuring) return;
    this.count = 0;
    this.intervalMs = isFast
      ? Math.min(this.intervalMs, INTERVAL_AT_60_HZ_MS)
      : this.shortestIdleMs;
  }
}
