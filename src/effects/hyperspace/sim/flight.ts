export const STEP_SECONDS = 1 / 60;

const CRUISE_PASS_SECONDS = 3;
const WARP_PASS_SECONDS = 1.6;
const WARP_EASE_SECONDS = 0.35;

/** How far the ship has flown, counted in passes of a star from birth to the viewer. */
export class Flight {
  passes = 0;
  warp = 0;

  step(targetWarp: number): void {
    this.warp += (targetWarp - this.warp) * (1 - Math.exp(-STEP_SECONDS / WARP_EASE_SECONDS));
    this.passes += STEP_SECONDS * this.passesPerSecond;
  }

  get passesPerSecond(): number {
    return (1 - this.warp) / CRUISE_PASS_SECONDS + this.warp / WARP_PASS_SECONDS;
  }
}
