/**
 * A critically damped spring in one dimension: it starts and stops gently, and never overshoots
 * from rest. It is solved exactly, so it is stable at any step.
 */
export class Spring {
  value = 0;
  private previous = 0;
  private velocity = 0;

  /**
   * It covers 95% of the way in 0.75 / `hertz` seconds. Where its distance and speed add up to
   * less than `snapsWithin`, it snaps to the target.
   */
  constructor(
    private readonly hertz: number,
    private readonly snapsWithin = 0,
  ) {}

  snap(value: number): void {
    this.value = this.previous = value;
    this.velocity = 0;
  }

  step(target: number, seconds: number): void {
    // The gap closes as (gap + drive·t)·e^(−rate·t).
    const rate = 2 * Math.PI * this.hertz;
    const gap = this.value - target;
    const drive = this.velocity + rate * gap;
    const decay = Math.exp(-rate * seconds);
    this.previous = this.value;
    this.value = target + (gap + drive * seconds) * decay;
    this.velocity = (this.velocity - rate * drive * seconds) * decay;
    if (Math.abs(gap) + Math.abs(this.velocity) < this.snapsWithin) this.snap(target);
  }

  isSettledAt(target: number, tolerance: number): boolean {
    return Math.abs(this.value - target) + Math.abs(this.velocity) / this.hertz < tolerance;
  }

  /** Between the value before the last step (0) and after it (1). */
  at(blend: number): number {
    return this.previous + (this.value - this.previous) * blend;
  }
}
