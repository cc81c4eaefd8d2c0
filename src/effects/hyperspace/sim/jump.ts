import { MathUtils } from 'three';
import type { JumpLeg } from '../messages.js';

const { smoothstep } = MathUtils;

/** What a jump does to the picture at one moment. All are 0 outside a jump. */
export interface JumpPose {
  /** How far the jump has taken over from ordinary flight. */
  presence: number;
  /** The stars hang and draw back before the leap. */
  windUp: number;
  /** The length of the streaks. */
  stretch: number;
  /** The speed of the stars, and the tunnel. */
  rush: number;
  /** The light that spreads from the vanishing point. At 1 the picture is opaque. */
  cover: number;
}

/** The course of a jump: wind-up, streaks, a peak that holds, arrival. */
export class Jump {
  leg: JumpLeg = 'none';
  /** Shares of the leg. */
  private done = 0;
  private perStep = 0;

  begin(leg: JumpLeg, steps: number): void {
    // A stage that restarted under a jump has nothing to arrive from.
    this.leg = leg === 'arrive' && this.leg === 'none' ? 'none' : leg;
    this.done = 0;
    this.perStep = 1 / Math.max(1, steps);
  }

  step(): void {
    this.done += this.perStep;
    if (this.leg === 'arrive' && this.done >= 1) this.leg = 'none';
  }

  poseAt(blend: number): JumpPose {
    const done = this.done - (1 - blend) * this.perStep;
    const rise = (from: number, to: number): number =>
      this.leg === 'none' ? 0 : smoothstep(done, from, to);
    if (this.leg === 'arrive') {
      return {
        presence: 1 - rise(0.55, 1),
        windUp: 0,
        stretch: (1 - rise(0.05, 0.85)) ** 2,
        rush: 1 - rise(0, 0.5),
        cover: 1 - rise(0, 0.45),
      };
    }
    return {
      presence: rise(0, 0.3),
      windUp: rise(0, 0.3) - rise(0.3, 0.8),
      stretch: rise(0.15, 0.85) ** 2,
      rush: rise(0.5, 0.95),
      cover: rise(0.62, 0.95),
    };
  }
}
