/** In steps. Absorbs the rounding of sums such as 120 × (1/60). */
const TOLERANCE = 1e-6;
/** The time constant of `smoothedSpeed`, in real seconds. */
const SPEED_SMOOTHING_SECONDS = 0.2;

/**
 * Turns elapsed time into fixed steps. The simulation runs up to one step ahead of the picture, so
 * the picture never lags, and shows a whole step exactly.
 */
export class FixedStepClock {
  steps = 0;
  /** The speed of the steps, eased in from rest. */
  smoothedSpeed = 0;
  /** How far the simulation is ahead of the picture, in steps. */
  private lead = 0;

  constructor(private readonly stepSeconds: number) {}

  get time(): number {
    return this.steps * this.stepSeconds;
  }

  get blend(): number {
    return this.lead < TOLERANCE ? 1 : 1 - this.lead;
  }

  get renderTime(): number {
    return (this.steps - 1 + this.blend) * this.stepSeconds;
  }

  /** Returns how many steps have fallen due. The caller reports each to `count` as it takes it. */
  elapse(seconds: number): number {
    return this.catchUp(seconds / this.stepSeconds - this.lead);
  }

  /**
   * The speed has changed by `factor` with the first of `due` steps. Returns how many more fit into
   * the real time that they had.
   */
  retime(due: number, factor: number): number {
    return this.catchUp((due - this.lead) * factor - 1);
  }

  count(speed: number): void {
    this.steps++;
    this.smoothedSpeed =
      speed +
      (this.smoothedSpeed - speed) * Math.exp(-this.stepSeconds / speed / SPEED_SMOOTHING_SECONDS);
  }

  /** Brings the picture up to the last whole step. */
  align(): void {
    this.lead = 0;
  }

  reset(): void {
    this.steps = this.lead = this.smoothedSpeed = 0;
  }

  private catchUp(stepsBehind: number): number {
    const due = Math.max(0, Math.ceil(stepsBehind - TOLERANCE));
    this.lead = due - stepsBehind;
    return due;
  }
}
