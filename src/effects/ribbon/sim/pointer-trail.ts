import { Spring } from '../../../geometry/spring.js';
import { ribbonParams } from '../params.js';
import { STEP_SECONDS } from './animation-phases.js';
import { Polyline, type Point } from './polyline.js';

/** A fast pointer covers 50 px in a step, so the head is sampled more often than that. */
const SAMPLES_PER_STEP = 6;
const SAMPLE_SECONDS = STEP_SECONDS / SAMPLES_PER_STEP;
const CAPACITY = Math.ceil(((ribbonParams.trailLength.max ?? 0) + 1) / SAMPLE_SECONDS);
const HEAD_HERTZ = 3.5;
/** CSS px from the pointer at which the head counts as resting. */
const REST_DISTANCE = 1;
/** CSS px. With closer samples, the jitter of a hand would make joins. */
const SHORTEST_STEP = 1.5;

/** The recent positions of a point that follows the pointer on a spring. */
export class PointerTrail {
  /** How long a sample stays. */
  seconds = 1;
  private readonly line = new Polyline();
  private readonly headX = new Spring(HEAD_HERTZ);
  private readonly headY = new Spring(HEAD_HERTZ);
  private readonly pointer: Point = { x: 0, y: 0 };
  private readonly xs = new Float32Array(CAPACITY);
  private readonly ys = new Float32Array(CAPACITY);
  /** 1 where the pointer came back after leaving, which starts a new stroke. */
  private readonly breaks = new Uint8Array(CAPACITY);
  private samples = 0;
  private restingSeconds = Infinity;
  private hasLeft = true;

  get isActive(): boolean {
    return this.restingSeconds < this.seconds;
  }

  /** From 1 while the head moves to 0 when the tail has caught up with it. */
  get opacity(): number {
    return Math.max(0, 1 - this.restingSeconds / this.seconds);
  }

  moveTo(x: number, y: number): void {
    if (!this.isActive) this.samples = 0;
    if (this.hasLeft) {
      this.headX.snap(x);
      this.headY.snap(y);
    }
    if (this.hasLeft || this.samples === 0) this.record(1);
    this.hasLeft = false;
    this.pointer.x = x;
    this.pointer.y = y;
    if (!this.isActive) this.restingSeconds = 0;
  }

  leave(): void {
    this.hasLeft = true;
  }

  reset(): void {
    this.restingSeconds = Infinity;
    this.hasLeft = true;
  }

  step(): void {
    if (!this.isActive) return;
    const { headX, headY, pointer } = this;
    for (let sample = 0; sample < SAMPLES_PER_STEP; sample++) {
      headX.step(pointer.x, SAMPLE_SECONDS);
      headY.step(pointer.y, SAMPLE_SECONDS);
      this.record(0);
    }
    const isResting = Math.hypot(headX.value - pointer.x, headY.value - pointer.y) < REST_DISTANCE;
    // A fading trail that moves again recovers quickly, but not at once.
    this.restingSeconds = isResting
      ? this.restingSeconds + STEP_SECONDS
      : this.restingSeconds * 0.7;
    if (!this.isActive) this.restingSeconds = Infinity;
  }

  /** From tail to head. The result is valid until the next call. */
  lineAt(blend: number): Polyline {
    const { line, xs, ys, breaks } = this;
    line.clear();
    if (!this.isActive) return line;
    const head = this.samples - 1 - Math.round((1 - blend) * SAMPLES_PER_STEP);
    const tail = Math.max(0, head - Math.round(this.seconds / SAMPLE_SECONDS));
    for (let sample = tail; sample <= head; sample++) {
      const i = sample % CAPACITY;
      const last = line.count - 1;
      if (sample === tail || breaks[i]) line.moveTo(xs[i], ys[i], false);
      else if (Math.abs(xs[i] - line.xs[last]) + Math.abs(ys[i] - line.ys[last]) > SHORTEST_STEP) {
        line.lineTo(xs[i], ys[i]);
      }
    }
    return line;
  }

  private record(isBreak: number): void {
    const i = this.samples++ % CAPACITY;
    this.xs[i] = this.headX.value;
    this.ys[i] = this.headY.value;
    this.breaks[i] = isBreak;
  }
}
