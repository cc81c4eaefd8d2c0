/** Closer than this, a spring has arrived: a tenth of a pixel on a wide screen. */
const AT_REST = 1e-4;

/** A critically damped follower: it starts and stops gently, and never overshoots from rest. */
export class Spring {
  value = 0;
  private before = 0;
  private velocity = 0;

  /** `rate` is in radians per second: the follower covers 95% of the way in 4.7 / rate seconds. */
  constructor(private readonly rate: number) {}

  snap(value: number): void {
    this.value = this.before = value;
    this.velocity = 0;
  }

  step(target: number, seconds: number): void {
    this.before = this.value;
    // The exact solution, x(t) = (x₀ + (v₀ + ωx₀)t)·e^(−ωt).
    const offset = this.value - target;
    const drive = this.velocity + this.rate * offset;
    const decay = Math.exp(-this.rate * seconds);
    this.value = target + (offset + drive * seconds) * decay;
    this.velocity = (this.velocity - this.rate * drive * seconds) * decay;
    if (Math.abs(offset) + Math.abs(this.velocity) < AT_REST) this.snap(target);
  }

  /** Between the value before the last step (0) and after it (1). */
  at(blend: number): number {
    return this.before + (this.value - this.before) * blend;
  }
}
