/** The time constant: enough to hide the notches of a mouse wheel, too short to feel like lag. */
const SMOOTHING_SECONDS = 0.09;
const CLOSE_ENOUGH = 1e-4;

/** Eases towards where the page has scrolled to. */
export class ScrollSmoother {
  value: number | null = null;
  target: number | null = null;

  get isMoving(): boolean {
    return this.value !== this.target;
  }

  update(seconds: number): void {
    const gap = (this.value ?? NaN) - (this.target ?? NaN);
    if (this.target === null || !(Math.abs(gap) > CLOSE_ENOUGH)) this.snapToTarget();
    else this.value = this.target + gap * Math.exp(-seconds / SMOOTHING_SECONDS);
  }

  snapToTarget(): void {
    this.value = this.target;
  }
}
