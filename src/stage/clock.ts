/** In steps. Absorbs the rounding of sums such as 120 × (1/60). */
const TOLERANCE = 1e-6;
/** Real seconds in which the pace covers most of the way to a new speed. */
const PACE_SECONDS = 0.2;

/**
 * Turns elapsed time into fixed steps. The simulation runs up to one step ahead of the picture, so
 * the picture never lags, and shows a whole step exactly.
 */
export class StepClock {
  steps = 0;
  /** The speed of the steps, eased in from rest. */
  pace = 0;
  /** How far the simulation is ahead of the picture, in steps. */
  private lead = 0;

  constructor(private readonly stepSeconds: number) {}

  get time(): number {
    return this.steps * this.stepSeconds;
  }

  get blend(): number {
    return this.lead < TOLERANCE ? 1 : 1 - this.lead;
  }

  get pictureTime(): number {
    return (this.steps - 1 + this.blend) * this.stepSeconds;
  }

  /** Returns how many steps have fallen due. The caller reports each to `count` as it takes it. */
  elapse(seconds: number): number {
    const behind = seconds / this.stepSeconds - this.lead;
    const due = Math.max(0, Math.ceil(behind - TOLERANCE));
    this.lead = due - behind;
    return due;
  }

  count(speed: number): void {
    this.steps++;
    this.pace = speed + (this.pace - speed) * Math.exp(-this.stepSeconds / speed / PACE_SECONDS);
  }

  /** Brings the picture up to the last whole step. */
  align(): void {
    this.lead = 0;
  }

  reset(): void {
    this.steps = this.lead = this.pace = 0;
  }
}
