import { MathUtils } from 'three';
import type { JumpPhase } from '../messages.js';

const { smoothstep } = MathUtils;

/** What a jump does to the picture at one moment. All are 0 outside a jump. */
export interface JumpPose {
  /** The blend from ordinary flight (0) to the jump (1). */
  weight: number;
  /** The stars slow down and the view widens before the acceleration. */
  windUp: number;
  /** The length of the streaks. */
  stretch: number;
  /** The speed of the stars, and the tunnel. */
  boost: number;
  /** The light that spreads from the vanishing point. At 1 the picture is opaque. */
  coverage: number;
}

export const PEAK: JumpPose = { weight: 1, windUp: 0, stretch: 1, boost: 1, coverage: 1 };

/** The timeline of a jump: wind-up, streaks, a peak that holds, arrival. */
export class JumpTimeline {
  phase: JumpPhase = 'none';
  /** Fractions of the phase. */
  private elapsed = 0;
  private perStep = 0;

  begin(phase: JumpPhase, steps: number): void {
    // A stage that restarted during a jump has nothing to arrive from.
    this.phase = phase === 'arrive' && this.phase === 'none' ? 'none' : phase;
    // A phase of no length is at its end at once, also before the next step.
    this.elapsed = steps ? 0 : 2;
    this.perStep = 1 / Math.max(1, steps);
  }

  step(): void {
    this.elapsed += this.perStep;
    if (this.phase !== 'depart' && this.elapsed >= 1) this.phase = 'none';
  }

  poseAt(blend: number): JumpPose {
    const elapsed = this.elapsed - (1 - blend) * this.perStep;
    const rise = (from: number, to: number): number =>
      this.phase === 'none' ? 0 : smoothstep(elapsed, from, to);
    if (this.phase === 'arrive' || this.phase === 'settle') {
      return {
        weight: 1 - rise(0.55, 1),
        windUp: 0,
        stretch: (1 - rise(0.05, 0.85)) ** 2,
        boost: 1 - rise(0, 0.5),
        coverage: this.phase === 'arrive' ? 1 - rise(0, 0.45) : 0,
      };
    }
    return {
      weight: rise(0, 0.3),
      windUp: rise(0, 0.3) - rise(0.3, 0.8),
      stretch: rise(0.15, 0.85) ** 2,
      boost: rise(0.5, 0.95),
      coverage: rise(0.62, 0.95),
    };
  }
}
