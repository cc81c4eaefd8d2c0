/** A critically damped spring along one axis, solved exactly, so that it is stable at any step. */
export class Spring {
  value = 0;
  velocity = 0;
  private previous = 0;

  constructor(private readonly hertz: number) {}

  jumpTo(value: number): void {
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
  }

  isSettledAt(target: number, tolerance: number): boolean {
    return Math.abs(this.value - target) + Math.abs(this.velocity) / this.hertz < tolerance;
  }

  /** Between the last two steps. */
  blended(blend: number): number {
    return this.previous + (this.value - this.previous) * blend;
  }
}
