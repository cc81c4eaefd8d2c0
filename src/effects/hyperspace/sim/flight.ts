import { MathUtils } from 'three';
import { Spring } from '../../../geometry/spring.js';
import { Jump, type JumpPose } from './jump.js';

const { clamp, lerp, degToRad } = MathUtils;

export const STEP_SECONDS = 1 / 60;

// Passes per second. One pass takes a star from its birth to the viewer.
const CRUISE_RATE = 1 / 3;
const WARP_RATE = 1 / 1.4;
const JUMP_RATE = 1 / 0.8;
const WIND_UP_RATE = 0.04;

const WARP_HERTZ = 4.5 / (2 * Math.PI);
const STEERING_HERTZ = 4 / (2 * Math.PI);
/** Closer than this, a spring has arrived: a tenth of a pixel on a wide screen. */
const AT_REST = 1e-4;

export interface Controls {
  warp: boolean;
  /** Where set, the amount of warp, with no easing. */
  progress: number | null;
  reverse: boolean;
  rollDegreesPerSecond: number;
  /** Where the view should lean, in shares of the box. */
  leanAcross: number;
  leanDown: number;
  /** The streaks may grow and shrink, but the ship stays where it is. */
  moored: boolean;
}

/** The ship at one moment. */
export interface Pose {
  passes: number;
  /** The part of `passes` that was flown at warp, which moves the tunnel. */
  warpPasses: number;
  warp: number;
  /** From 1, ahead, to −1, astern. */
  heading: number;
  rollRadians: number;
  leanAcross: number;
  leanDown: number;
  jump: JumpPose;
}

/** The ship's motion. The stars have no state: a shader works each out from the pose. */
export class Flight {
  readonly jump = new Jump();
  readonly warp = new Spring(WARP_HERTZ, AT_REST);
  private readonly heading = new Spring(STEERING_HERTZ, AT_REST);
  private readonly leanAcross = new Spring(STEERING_HERTZ, AT_REST);
  private readonly leanDown = new Spring(STEERING_HERTZ, AT_REST);
  private readonly now = { passes: 0, warpPasses: 0, rollRadians: 0 };
  private readonly before = { ...this.now };

  constructor(controls: Controls) {
    this.settle(controls);
  }

  /** Takes up the controls at once. */
  settle({ warp, progress, reverse }: Controls): void {
    this.warp.snap(progress ?? Number(warp));
    this.heading.snap(reverse ? -1 : 1);
  }

  step(controls: Controls): void {
    const { now } = this;
    Object.assign(this.before, now);
    if (controls.progress === null) this.warp.step(Number(controls.warp), STEP_SECONDS);
    else this.warp.snap(controls.progress);
    this.jump.step();
    if (controls.moored) return;

    this.heading.step(controls.reverse ? -1 : 1, STEP_SECONDS);
    this.leanAcross.step(controls.leanAcross, STEP_SECONDS);
    this.leanDown.step(controls.leanDown, STEP_SECONDS);
    const { presence, rush } = this.jump.poseAt(1);
    // Squared, so that the stars stretch first and rush after.
    const ownRate = lerp(CRUISE_RATE, WARP_RATE, this.warp.value ** 2);
    const slowest = lerp(WIND_UP_RATE, WARP_RATE, this.warp.value);
    const rate = lerp(ownRate, lerp(slowest, JUMP_RATE, rush), presence);
    const passes = STEP_SECONDS * rate * this.heading.value;
    now.passes += passes;
    now.warpPasses += passes * Math.max(this.warp.value, rush);
    now.rollRadians += STEP_SECONDS * degToRad(controls.rollDegreesPerSecond);
  }

  poseAt(blend: number, progress: number | null): Pose {
    const { before, now } = this;
    return {
      passes: lerp(before.passes, now.passes, blend),
      warpPasses: lerp(before.warpPasses, now.warpPasses, blend),
      warp: progress ?? clamp(this.warp.at(blend), 0, 1),
      heading: this.heading.at(blend),
      rollRadians: lerp(before.rollRadians, now.rollRadians, blend) % (2 * Math.PI),
      leanAcross: this.leanAcross.at(blend),
      leanDown: this.leanDown.at(blend),
      jump: this.jump.poseAt(blend),
    };
  }
}
