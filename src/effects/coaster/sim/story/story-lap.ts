import { MathUtils } from 'three';
import { Lap, type LapPosition } from '../lap.js';

/** Metres per second squared, for braking and for speeding up again. */
const ACCELERATION = 6.5;
/** The train passes this much track at `READING_SPEED` while a sign is read. */
export const READING_METRES = 12;
const READING_SPEED = 4.5;
/** A stop is shown from this long before the train halts, and until this long after it leaves. */
const [FADE_IN_SECONDS, FADE_OUT_SECONDS] = [1, 0.5];
/** The largest share of `progress` for one stop, and for all of them. */
const [MAX_STOP_SHARE, MAX_STOPS_SHARE] = [0.14, 0.45];

/** A stretch of the lap, in metres from the station. At a stop, both ends are the same step. */
export interface StorySection {
  readonly from: number;
  readonly to: number;
  /** How long the train waits. It is 0 for a sign. */
  readonly dwellSeconds: number;
}

/** A lap that halts at each stop and slows down before each sign. */
export class StoryLap extends Lap {
  /** For each section, the seconds at which the train enters and leaves it. */
  private readonly intervals: { enter: number; leave: number }[] = [];
  /** The corners of the piecewise linear map between `progress` and seconds. */
  private readonly keyframes = [{ progress: 0, seconds: 0 }];

  /** `sections` are in the order of the ride. */
  constructor(
    physical: Lap,
    private readonly sections: readonly StorySection[],
  ) {
    super(physical.track, physical.physics);
    this.limitSpeeds(physical);
    let waited = 0;
    for (const { from, to, dwellSeconds } of sections) {
      const enter = super.timeAt(from) + waited;
      waited += dwellSeconds;
      this.intervals.push({ enter, leave: super.timeAt(to) + waited });
    }
    this.shareOutProgress();
  }

  override get seconds(): number {
    return this.sections.reduce((sum, { dwellSeconds }) => sum + dwellSeconds, super.seconds);
  }

  override speedAt(distance: number): number {
    const step = this.stepAt(distance);
    const fraction = MathUtils.clamp(distance / this.stepMetres - step, 0, 1);
    const squared = MathUtils.lerp(this.speeds[step] ** 2, this.speeds[step + 1] ** 2, fraction);
    // Rounding must not leave a halted train creeping.
    return squared < 1e-9 ? 0 : Math.sqrt(squared);
  }

  override timeAt(distance: number): number {
    return this.sections.reduce(
      (sum, { to, dwellSeconds }) => (to < distance ? sum + dwellSeconds : sum),
      super.timeAt(distance),
    );
  }

  override distanceAt(seconds: number): number {
    let waited = 0;
    for (const [index, { to, dwellSeconds }] of this.sections.entries()) {
      const { enter, leave } = this.intervals[index];
      if (seconds < enter) break;
      if (dwellSeconds && seconds <= leave) return to;
      waited += dwellSeconds;
    }
    return super.distanceAt(seconds - waited);
  }

  override seek(progress: number, result: LapPosition): void {
    result.seconds = this.interpolate('progress', progress, 'seconds');
    result.distance = this.distanceAt(result.seconds);
  }

  /** The time and the `progress` at which the train is in the middle of a section. */
  middleOf(index: number): { seconds: number; progress: number } {
    const { enter, leave } = this.intervals[index];
    const seconds = (enter + leave) / 2;
    return { seconds, progress: this.interpolate('seconds', seconds, 'progress') };
  }

  /** How many sections the train has entered by this time. */
  countEntered(seconds: number): number {
    return this.intervals.findLastIndex(({ enter }) => enter < seconds) + 1;
  }

  /** The index of the stop that is shown at this time, or -1. */
  stopAt(seconds: number): number {
    const find = (before: number, after: number): number =>
      this.intervals.findIndex(
        ({ enter, leave }, index) =>
          this.sections[index].dwellSeconds > 0 &&
          seconds >= enter - before &&
          seconds <= leave + after,
      );
    const halted = find(0, 1e-9);
    return halted < 0 ? find(FADE_IN_SECONDS, FADE_OUT_SECONDS) : halted;
  }

  /** Lowers the speed in each section, and then limits the acceleration in a pass each way. */
  private limitSpeeds(physical: Lap): void {
    const { steps, stepMetres, speeds, times } = this;
    const limits = new Float64Array(steps + 1).fill(Infinity);
    for (const { from, to, dwellSeconds } of this.sections)
      for (let step = Math.round(from / stepMetres); step <= Math.round(to / stepMetres); step++)
        limits[step] = Math.min(limits[step], dwellSeconds ? 0 : READING_SPEED ** 2);
    const gain = 2 * ACCELERATION * stepMetres;
    // A second round carries the limits across the seam of a circuit.
    for (let round = 0; round < 2; round++) {
      for (let step = 1; step <= steps; step++)
        limits[step] = Math.min(limits[step], limits[step - 1] + gain);
      for (let step = steps - 1; step >= 0; step--)
        limits[step] = Math.min(limits[step], limits[step + 1] + gain);
      if (this.track.closed) limits[0] = limits[steps] = Math.min(limits[0], limits[steps]);
    }
    for (let step = 0; step <= steps; step++) {
      speeds[step] = Math.min(physical.speeds[step], Math.sqrt(limits[step]));
      if (step)
        times[step] = times[step - 1] + (2 * stepMetres) / (speeds[step - 1] + speeds[step]);
    }
  }

  /** Each stop gets the same share of `progress`, and the ride between them gets the rest. */
  private shareOutProgress(): void {
    const stops = this.intervals.filter((_, index) => this.sections[index].dwellSeconds);
    const share = Math.min(MAX_STOP_SHARE, MAX_STOPS_SHARE / stops.length);
    const perSecond = (1 - share * stops.length) / super.seconds;
    let last = this.keyframes[0];
    for (const { enter, leave } of stops) {
      const progress = last.progress + (enter - last.seconds) * perSecond;
      last = { progress: progress + share, seconds: leave };
      this.keyframes.push({ progress, seconds: enter }, last);
    }
    this.keyframes.push({ progress: 1, seconds: this.seconds });
  }

  private interpolate(
    input: 'progress' | 'seconds',
    value: number,
    output: 'progress' | 'seconds',
  ): number {
    const { keyframes } = this;
    const next = keyframes.findIndex((keyframe) => keyframe[input] > value);
    if (next < 1) return keyframes[next ? keyframes.length - 1 : 0][output];
    const [from, to] = [keyframes[next - 1], keyframes[next]];
    return MathUtils.mapLinear(value, from[input], to[input], from[output], to[output]);
  }
}
