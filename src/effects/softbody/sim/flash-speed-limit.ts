import type { Body } from './body.js';
import { STEP_SECONDS } from './physics-config.js';

/** CSS px. A square as large as WCAG's estimate of ten degrees of sight, which is 341 by 256. */
const VISUAL_FIELD_SIDE = 295;
/** How often per real second the bodies may sweep their own area, or the visual field if larger. Tuned with the flash tests. */
const MAX_SWEEPS_PER_SECOND = 5;
/** In simulated seconds. Long enough for a jump and its bounces to share one limit, so that a fall does not slow down. */
const DECAY_SECONDS = 2;
const DECAY_PER_STEP = Math.exp(-STEP_SECONDS / DECAY_SECONDS);

/** CSS px² that a body has newly covered in the last step: half of what its rim has crossed. */
function sweptArea({ positions, previousPositions, hubOffset }: Body): number {
  let crossed = 0;
  for (let i = 0, before = hubOffset - 2; i < hubOffset; before = i, i += 2) {
    crossed += Math.abs(
      (positions[i] - previousPositions[i]) * (positions[i + 1] - positions[before + 1]) -
        (positions[i + 1] - previousPositions[i + 1]) * (positions[i] - positions[before]),
    );
  }
  return crossed / 2;
}

/** The highest `speed` at which the bodies' recent motion would not flash. It is never below 1. */
export class SpeedLimit {
  private peakSweeps = 0;

  get value(): number {
    return Math.max(1, MAX_SWEEPS_PER_SECOND / this.peakSweeps);
  }

  /** Call after each step. */
  update(bodies: readonly Body[]): void {
    let swept = 0;
    let room = 0;
    for (const body of bodies) {
      swept += sweptArea(body);
      // The edge of a larger body has only to cross the field.
      room += body.size * Math.min(body.size, VISUAL_FIELD_SIDE);
    }
    const sweeps = swept / Math.max(room, VISUAL_FIELD_SIDE ** 2) / STEP_SECONDS;
    this.peakSweeps = Math.max(sweeps, DECAY_PER_STEP * this.peakSweeps);
  }

  reset(): void {
    this.peakSweeps = 0;
  }
}
