/** Hz. Above this, ambient motion skips frames: the eye gains little, and the battery pays in full. */
const AMBIENT_CEILING = 75;
const SAMPLE_COUNT = 15;

/** Estimates the display's frame interval from the times of animation frames. */
export class DisplayRate {
  intervalMs = 1000 / 60;
  private readonly samples = new Float64Array(SAMPLE_COUNT);
  private count = 0;

  observe(intervalMs: number): void {
    this.samples[this.count++] = intervalMs;
    if (this.count < SAMPLE_COUNT) return;
    this.count = 0;
    // The lower quartile: a dropped frame lengthens a sample, and timer jitter shortens only a few.
    this.intervalMs = this.samples.sort()[SAMPLE_COUNT >> 2];
  }
}

/** The time that a tag should leave between two frames. */
export function frameIntervalMs(
  displayMs: number,
  maxFps: number | null,
  engaged: boolean,
): number {
  if (maxFps !== null) return Math.max(displayMs, 1000 / maxFps);
  // The 3% keeps a 75 Hz display, measured a little fast, at its full rate.
  return engaged ? displayMs : displayMs * Math.ceil((0.97 * 1000) / AMBIENT_CEILING / displayMs);
}

/** Picks the animation frames on which one tag draws. */
export class Pacer {
  private dueMs = -Infinity;

  takes(nowMs: number, intervalMs: number, displayMs: number): boolean {
    if (intervalMs > displayMs && nowMs < this.dueMs - displayMs / 2) return false;
    // Counting from the due time keeps the mean rate exact; after a gap, the count starts afresh.
    this.dueMs = (Math.abs(nowMs - this.dueMs) > displayMs ? nowMs : this.dueMs) + intervalMs;
    return true;
  }
}

/** So many changes, each this soon after the last, are an animation. */
const FEWEST_CHANGES = 4;
const LONGEST_LULL_MS = 200;

/** Tells when the page animates a tag by changing it frame after frame, as a scroll library does. */
export class ChangeRate {
  private changes = 0;
  private hasChanged = false;
  private lastChangeMs = -Infinity;

  get isAnimated(): boolean {
    return this.changes >= FEWEST_CHANGES;
  }

  noteChange(): void {
    this.hasChanged = true;
  }

  noteFrame(nowMs: number): void {
    if (nowMs - this.lastChangeMs > LONGEST_LULL_MS) this.changes = 0;
    if (!this.hasChanged) return;
    this.hasChanged = false;
    this.lastChangeMs = nowMs;
    this.changes++;
  }
}
