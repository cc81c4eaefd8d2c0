import { FULL_DETAIL, type DetailLevel } from './effect-renderer.js';
import { INTERVAL_AT_60_HZ_MS, type RefreshRate } from './refresh-rate.js';

/** Quality goes first. Each later step has about 0.7 of the last one's pixels, or half. */
const LEVELS: readonly DetailLevel[] = [
  FULL_DETAIL,
  ...[1, 0.85, 0.7, 0.5, 0.35, 0.25].map((scale) => ({ quality: 'low', scale }) as const),
];
const WINDOW_MS = 500;
/** As a multiple of the display's interval. At 60 Hz, two frames dropped in a window, or 56 fps. */
const SLOW = 1.035;
/** Below this scale the blur shows, so a step there waits for a slower rate: 51 fps at 60 Hz. */
const LOWEST_SHARP_SCALE = 0.7;
const SLOW_ENOUGH_TO_BLUR = 1.14;
/** The share by which a slow clock's measured interval may be too short, from timer rounding. */
const SLOW_CLOCK_TOLERANCE = 0.1;
/** A longer gap is a stall, and says no more about the device. */
const MAX_COUNTED_MS = 100;
const FIRST_WAIT_WINDOWS = 6;
const MAX_WAIT_WINDOWS = 240;

/**
 * Steps the quality and then the resolution down while frames come more slowly than the display's own rate, or than
 * 60 Hz on a faster display. It tries the next higher step again, with exponential backoff.
 */
export class AdaptiveDetail {
  private readonly bestIndex: number;
  private index: number;
  private windowMs = 0;
  private windowFrames = 0;
  private longestMs = 0;
  private slowWindows = 0;
  private goodWindows = 0;
  private waitWindows = FIRST_WAIT_WINDOWS;
  private isTryingHigher = false;
  /** The mean interval of a slow window, while the refresh rate is measured to judge it. */
  private suspectMs?: number;

  constructor(
    private readonly refreshRate: RefreshRate,
    isSoftwareRenderer: boolean,
  ) {
    this.index = this.bestIndex = isSoftwareRenderer ? 1 : 0;
  }

  get level(): DetailLevel {
    return LEVELS[this.index];
  }

  /** Takes the time between two animation frames. */
  observe(intervalMs: number): void {
    const { refreshRate } = this;
    const wasMeasuring = refreshRate.isMeasuring;
    refreshRate.observe(intervalMs);
    if (!wasMeasuring) return this.addToWindow(Math.min(intervalMs, MAX_COUNTED_MS));
    if (refreshRate.isMeasuring || this.suspectMs === undefined) return;
    if (this.slowdown(this.suspectMs) > SLOW) this.stepDown();
    this.suspectMs = undefined;
  }

  /** How many times longer than the display's interval a frame took. */
  private slowdown(meanMs: number): number {
    const { intervalMs } = this.refreshRate;
    const isSlowClock = intervalMs > INTERVAL_AT_60_HZ_MS + 1;
    return meanMs / (isSlowClock ? intervalMs * (1 + SLOW_CLOCK_TOLERANCE) : INTERVAL_AT_60_HZ_MS);
  }

  private addToWindow(intervalMs: number): void {
    this.longestMs = Math.max(this.longestMs, intervalMs);
    this.windowMs += intervalMs;
    this.windowFrames++;
    if (this.windowMs < WINDOW_MS) return;
    // One long gap is a shader compiling, or the resize of the last step, and not a slow device.
    const meanMs = (this.windowMs - this.longestMs) / (this.windowFrames - 1);
    this.windowMs = this.windowFrames = this.longestMs = 0;
    const slowdown = this.slowdown(meanMs);
    if (slowdown <= SLOW) return this.onGoodWindow();
    this.goodWindows = 0;
    if (this.level.scale !== LOWEST_SHARP_SCALE || slowdown >= SLOW_ENOUGH_TO_BLUR)
      this.onSlowWindow(meanMs);
  }

  private onSlowWindow(meanMs: number): void {
    this.slowWindows++;
    if (this.isTryingHigher) {
      this.waitWindows = Math.min(this.waitWindows * 3, MAX_WAIT_WINDOWS);
      this.stepDown();
    } else if (this.slowWindows === 2 && this.index < LEVELS.length - 1) {
      // The first slow window may be the page loading. The second may be a power saver turned on.
      this.suspectMs = meanMs;
      this.refreshRate.measure();
    } else if (this.slowWindows > 2) {
      this.stepDown();
    }
  }

  private stepDown(): void {
    this.isTryingHigher = false;
    this.index = Math.min(this.index + 1, LEVELS.length - 1);
  }

  private onGoodWindow(): void {
    this.slowWindows = 0;
    this.goodWindows++;
    if (this.isTryingHigher && this.goodWindows >= FIRST_WAIT_WINDOWS) {
      this.isTryingHigher = false;
      this.waitWindows = FIRST_WAIT_WINDOWS;
    }
    if (this.index === this.bestIndex || this.goodWindows < this.waitWindows) return;
    this.index--;
    this.goodWindows = 0;
    this.isTryingHigher = true;
  }
}
