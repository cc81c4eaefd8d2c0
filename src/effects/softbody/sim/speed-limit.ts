import type { Body } from './body.js';
import { STEP_SECONDS } from './physics.js';

/** CSS px. A square as large as WCAG's estimate of ten degrees of sight, which is 341 by 256. */
const FIELD_SIDE = 295;
/** How often in a real second the jelly may sweep over its own room, or a field if that is more. Fitted to films. */
const MOST_SWEEPS = 5;
/** Simulated seconds. A leap and its bounces share one limit, or they would slow down as they fell. */
const MEMORY_SECONDS = 2;
const KEEP = Math.exp(-STEP_SECONDS / MEMORY_SECONDS);

/** CSS px² that a body has newly covered in the last step: half of what its rim has crossed. */
function sweptBy({ positions, earlier, hubAt }: Body): number {
  let crossed = 0;
  for (let at = 0, before = hubAt - 2; at < hubAt; before = at, at += 2) {
    crossed += Math.abs(
      (positions[at] - earlier[at]) * (positions[at + 1] - positions[before + 1]) -
        (positions[at + 1] - earlier[at + 1]) * (positions[at] - positions[before]),
    );
  }
  return crossed / 2;
}

/** The highest `speed` at which the bodies' recent motion would not flash. It is never below 1. */
export class SpeedLimit {
  private peakSweeps = 0;

  get value(): number {
    return Math.max(1, MOST_SWEEPS / this.peakSweeps);
  }

  /** Call after each step. */
  watch(bodies: readonly Body[]): void {
    let swept = 0;
    let room = 0;
    for (const body of bodies) {
      swept += sweptBy(body);
      // The edge of a larger body has only to cross the field.
      room += body.size * Math.min(body.size, FIELD_SIDE);
    }
    const sweeps = swept / Math.max(room, FIELD_SIDE ** 2) / STEP_SECONDS;
    this.peakSweeps = Math.max(sweeps, KEEP * this.peakSweeps);
  }

  lift(): void {
    this.peakSweeps = 0;
  }
}
