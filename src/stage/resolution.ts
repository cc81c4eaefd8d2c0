/** Each step has about 0.7 of the last one's pixels, or half. */
const SCALES = [1, 0.85, 0.7, 0.5, 0.35, 0.25];
const WINDOW_MS = 500;
/** At 60 Hz, two frames dropped in a window, which is 56 fps. */
const SLOW_INTERVAL_MS = 17.2;
/** Below this scale the blur shows, so a step there waits for 51 fps. */
const LEAST_SHARP_SCALE = 0.7;
const SLOW_FOR_BLUR_MS = 19;
/** A longer gap is a stall, and says no more about the device. */
const LONGEST_COUNTED_MS = 100;
const FIRST_WAIT_WINDOWS = 6;
const LONGEST_WAIT_WINDOWS = 240;

/** Steps the resolution down while frames come slowly, and tries the way back ever more rarely. */
export class AdaptiveResolution {
  private level = 0;
  private windowMs = 0;
  private windowFrames = 0;
  private longestMs = 0;
  private slowWindows = 0;
  private goodWindows = 0;
  private waitWindows = FIRST_WAIT_WINDOWS;
  private onTrial = false;
  private slowAboveMs = SLOW_INTERVAL_MS;
  private fullResolutionMs = 0;

  get scale(): number {
    return SCALES[this.level];
  }

  observe(intervalMs: number): void {
    const countedMs = Math.min(intervalMs, LONGEST_COUNTED_MS);
    this.longestMs = Math.max(this.longestMs, countedMs);
    this.windowMs += countedMs;
    this.windowFrames++;
    if (this.windowMs < WINDOW_MS) return;
    // One long gap is a shader compiling, or the resize of the last step, and not a slow device.
    const meanMs = (this.windowMs - this.longestMs) / (this.windowFrames - 1);
    this.windowMs = this.windowFrames = this.longestMs = 0;
    if (this.level === 0) this.fullResolutionMs = meanMs;
    if (meanMs < SLOW_INTERVAL_MS) this.slowAboveMs = SLOW_INTERVAL_MS;
    const wouldBlur = this.scale === LEAST_SHARP_SCALE && meanMs < SLOW_FOR_BLUR_MS;
    if (meanMs <= this.slowAboveMs) this.goodWindow();
    else if (wouldBlur) this.goodWindows = 0;
    else this.slowWindow(meanMs);
  }

  private slowWindow(meanMs: number): void {
    this.goodWindows = 0;
    // A page that is still loading gets a second of grace at full resolution.
    if (++this.slowWindows < 2 && !this.onTrial) return;
    if (this.onTrial) this.waitWindows = Math.min(this.waitWindows * 3, LONGEST_WAIT_WINDOWS);
    this.onTrial = false;
    if (this.level < SCALES.length - 1) {
      this.level++;
    } else if (meanMs > this.fullResolutionMs * 0.9 && meanMs < LONGEST_COUNTED_MS) {
      // Fewer pixels bought nothing, so this is the device's own pace: a 30 Hz power saver, say.
      this.level = 0;
      this.slowAboveMs = meanMs * 1.2;
    }
  }

  private goodWindow(): void {
    this.slowWindows = 0;
    this.goodWindows++;
    if (this.onTrial && this.goodWindows >= FIRST_WAIT_WINDOWS) {
      this.onTrial = false;
      this.waitWindows = FIRST_WAIT_WINDOWS;
    }
    if (this.level === 0 || this.goodWindows < this.waitWindows) return;
    this.level--;
    this.goodWindows = 0;
    this.onTrial = true;
  }
}
