import { MathUtils } from 'three';
import { Spring } from '../../../geometry/spring.js';
import { LOOP_WARP_RATIO, loopedAngle, loopedPhasesAt, phasesAt, type Phases } from './phases.js';
import { BATCHES_PER_CYCLE } from './star-batches.js';
import { JumpTimeline, type JumpPose } from './jump-timeline.js';

const { clamp, lerp, degToRad } = MathUtils;

export const STEP_SECONDS = 1 / 60;

// Cycles per second. In one cycle a star travels from its spawn point to the camera.
const CRUISE_RATE = 1 / 3;
const WARP_RATE = 1 / 1.4;
const JUMP_RATE = 1 / 0.8;
const WIND_UP_RATE = 0.04;

/** The amount of warp at which the nebula has gone and the tunnel begins: only one is ever drawn. */
export const TUNNEL_START_WARP = 0.25;

const WARP_HERTZ = 4.5 / (2 * Math.PI);
const STEERING_HERTZ = 4 / (2 * Math.PI);
/** Closer than this, a spring is at rest: a tenth of a pixel on a wide screen. */
const AT_REST = 1e-4;

export interface FlightControls {
  warp: boolean;
  /** Where set, the amount of warp, with no easing. */
  progress: number | null;
  reverse: boolean;
  rollDegreesPerSecond: number;
  /** The target offset of the vanishing point, in fractions of the box. */
  steerX: number;
  steerY: number;
  /** The streaks may grow and shrink, but the camera stays where it is. */
  holdsPosition: boolean;
  /** Simulated seconds after which the picture repeats. */
  loopSeconds?: number;
}

/** The camera's state at one moment. */
export interface FlightPose {
  cycles: number;
  phases: Phases;
  /** In a loop, the stars repeat after this many batches. */
  loopBatches?: number;
  warp: number;
  /** From 1 (forwards) to −1 (in reverse). */
  heading: number;
  rollRadians: number;
  steerX: number;
  steerY: number;
  jump: JumpPose;
}

/** The batches of stars that pass in one loop at cruise. */
const batchesInLoop = (seconds: number): number =>
  Math.max(1, Math.round(seconds * CRUISE_RATE * BATCHES_PER_CYCLE));

/** Cycles per second. In a loop, a whole number of batches must pass at any steady amount of warp. */
function flightRate(warp: number, { progress, loopSeconds }: FlightControls): number {
  // Squared, so that the stars stretch first and speed up after.
  if (!loopSeconds) return lerp(CRUISE_RATE, WARP_RATE, warp ** 2);
  const fraction = progress === null ? warp ** 2 : Number(progress > TUNNEL_START_WARP);
  return (
    (lerp(1, LOOP_WARP_RATIO, fraction) * batchesInLoop(loopSeconds)) /
    BATCHES_PER_CYCLE /
    loopSeconds
  );
}

/** The camera's motion. The stars have no state: a shader computes each from the pose. */
export class Flight {
  readonly jump = new JumpTimeline();
  readonly warp = new Spring(WARP_HERTZ, AT_REST);
  private readonly heading = new Spring(STEERING_HERTZ, AT_REST);
  private readonly steerX = new Spring(STEERING_HERTZ, AT_REST);
  private readonly steerY = new Spring(STEERING_HERTZ, AT_REST);
  /** `warpCycles` is the part of `cycles` that was flown at warp, which moves the tunnel. */
  private readonly now = { cycles: 0, warpCycles: 0, rollRadians: 0 };
  private readonly before = { ...this.now };

  constructor(controls: FlightControls) {
    this.snapTo(controls);
  }

  /** Applies the controls at once, with no easing. */
  snapTo({ warp, progress, reverse }: FlightControls): void {
    this.warp.snap(progress ?? Number(warp));
    this.heading.snap(reverse ? -1 : 1);
  }

  step(controls: FlightControls): void {
    const { now } = this;
    Object.assign(this.before, now);
    if (controls.progress === null) this.warp.step(Number(controls.warp), STEP_SECONDS);
    else this.warp.snap(controls.progress);
    this.jump.step();
    if (controls.holdsPosition) return;

    this.heading.step(controls.reverse ? -1 : 1, STEP_SECONDS);
    this.steerX.step(controls.steerX, STEP_SECONDS);
    this.steerY.step(controls.steerY, STEP_SECONDS);
    const { weight, boost } = this.jump.poseAt(1);
    const ownRate = flightRate(this.warp.value, controls);
    const slowest = lerp(WIND_UP_RATE, WARP_RATE, this.warp.value);
    const rate = lerp(ownRate, lerp(slowest, JUMP_RATE, boost), weight);
    const cycles = STEP_SECONDS * rate * this.heading.value;
    now.cycles += cycles;
    now.warpCycles += cycles * Math.max(this.warp.value, boost);
    now.rollRadians += STEP_SECONDS * degToRad(controls.rollDegreesPerSecond);
  }

  poseAt(
    blend: number,
    { progress, loopSeconds, rollDegreesPerSecond }: FlightControls,
  ): FlightPose {
    const { before, now } = this;
    const cycles = lerp(before.cycles, now.cycles, blend);
    const loopBatches = loopSeconds ? batchesInLoop(loopSeconds) : undefined;
    const roll = lerp(before.rollRadians, now.rollRadians, blend);
    const loopRoll = degToRad(rollDegreesPerSecond) * (loopSeconds ?? 0);
    return {
      cycles,
      loopBatches,
      phases: loopBatches
        ? loopedPhasesAt(cycles, loopBatches / BATCHES_PER_CYCLE)
        : phasesAt(cycles, lerp(before.warpCycles, now.warpCycles, blend)),
      warp: progress ?? clamp(this.warp.at(blend), 0, 1),
      heading: this.heading.at(blend),
      rollRadians: (loopRoll ? loopedAngle(loopRoll, roll / loopRoll) : roll) % (2 * Math.PI),
      steerX: this.steerX.at(blend),
      steerY: this.steerY.at(blend),
      jump: this.jump.poseAt(blend),
    };
  }
}
