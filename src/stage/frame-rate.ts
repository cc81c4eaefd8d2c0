/** Hz. Ambient motion skips frames down to this: the eye gains little above it, and the battery pays. */
const MIN_AMBIENT_RATE = 60;

/** The time that a tag should leave between two frames. */
export function targetIntervalMs(
  displayMs: number,
  maxFps: number | null,
  isInteractive: boolean,
): number {
  if (maxFps !== null) return Math.max(displayMs, 1000 / maxFps);
  // The 5% lets a 120 Hz display that is measured a little slow still skip every other frame.
  const divisor = Math.floor((1.05 * 1000) / MIN_AMBIENT_RATE / displayMs);
  return isInteractive ? displayMs : displayMs * Math.max(1, divisor);
}

/** Picks the animation frames on which one tag draws. */
export class FrameLimiter {
  private dueMs = -Infinity;

  shouldDraw(nowMs: number, intervalMs: number, displayMs: number): boolean {
    if (intervalMs > displayMs && nowMs < this.dueMs - displayMs / 2) return false;
    // Counting from the due time keeps the mean rate exact; after a gap, the count starts afresh.
    this.dueMs = (Math.abs(nowMs - this.dueMs) > displayMs ? nowMs : this.dueMs) + intervalMs;
    return true;
  }
}

/** So many changes, each this soon after the last, are an animation. */
const MIN_CHANGES = 4;
const MAX_GAP_MS = 200;

/** Tells when the page animates a tag by changing it frame after frame, as a scroll library does. */
export class AnimationDetector {
  private changes = 0;
  private hasChanged = false;
  private lastChangeMs = -Infinity;

  get isAnimated(): boolean {
    return this.changes >= MIN_CHANGES;
  }

  noteChange(): void {
    this.hasChanged = true;
  }

  noteFrame(nowMs: number): void {
    if (nowMs - this.lastChangeMs > MAX_GAP_MS) this.changes = 0;
    if (!this.hasChanged) return;
    this.hasChanged = false;
    this.lastChangeMs = nowMs;
    this.changes++;
  }
}
