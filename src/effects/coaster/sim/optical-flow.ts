import { MathUtils } from 'three';
import type { Track } from './track.js';
import type { TrainState } from './train.js';

/** Travelling this far changes the view about as much as turning by one radian. */
const METRES_PER_RADIAN = 25;
/** A bend this tight counts twice, since the track and the train then fill the view. */
const TIGHT_RADIUS_METRES = 2;
/** The flow added by the jump from the end of an open track to its start. */
const RESTART_RADIANS = 3;
/** Radians a second. Even a slow chain lift passes close to other parts of the ride. */
const MIN_OPTICAL_FLOW = 0.45;
/** Longer than the second in which flashes are counted, so that the reduction cannot itself flash. */
const WINDOW_SECONDS = 1.5;

function squaredChange(vectors: Float64Array, step: number): number {
  let sum = 0;
  for (let at = 3 * step; at < 3 * step + 3; at++) sum += (vectors[at + 3] - vectors[at]) ** 2;
  return sum;
}

/** Estimates how fast the scenery moves across a rider's view. */
export class OpticalFlow {
  /** The flow from the track's start to each step, in radians. */
  private readonly cumulative: Float64Array;

  constructor(private readonly track: Track) {
    const { tangents, steps, stepMetres } = track.line;
    const { ups } = track;
    const cumulative = (this.cumulative = new Float64Array(steps + 1));
    for (let step = 0; step < steps; step++) {
      const turnSquared = squaredChange(tangents, step);
      const tightness = 1 + turnSquared * (TIGHT_RADIUS_METRES / stepMetres) ** 2;
      const turn = Math.sqrt(turnSquared + squaredChange(ups, step));
      cumulative[step + 1] = cumulative[step] + turn * tightness + stepMetres / METRES_PER_RADIAN;
    }
  }

  /** The mean around this time, `aheadMetres` from the train's middle, in radians per real second. */
  at({ lap, seconds }: TrainState, aheadMetres: number, timeScale: number): number {
    const start = lap.start + aheadMetres;
    const restart = this.track.closed ? 0 : RESTART_RADIANS;
    const perLap = this.cumulativeAt(start + lap.length) - this.cumulativeAt(start);
    const cumulativeAtTime = (time: number): number => {
      const laps = Math.floor(time / lap.seconds);
      const within = this.cumulativeAt(start + lap.distanceAt(time - laps * lap.seconds));
      // The restart is spread over the lap, or the result would jump.
      return within + laps * perLap + (restart * time) / lap.seconds;
    };
    const span = timeScale * WINDOW_SECONDS;
    const around = cumulativeAtTime(seconds + span / 2) - cumulativeAtTime(seconds - span / 2);
    // Flashes add up over a second, so a fast section still counts just after it.
    const radians = Math.max(around, cumulativeAtTime(seconds) - cumulativeAtTime(seconds - span));
    return Math.max(radians / WINDOW_SECONDS, MIN_OPTICAL_FLOW * timeScale);
  }

  private cumulativeAt(distance: number): number {
    const { cumulative } = this;
    const { steps, stepMetres } = this.track.line;
    const fractionalStep = distance / stepMetres;
    const whole = Math.floor(fractionalStep);
    const step = MathUtils.euclideanModulo(whole, steps);
    const within = MathUtils.lerp(cumulative[step], cumulative[step + 1], fractionalStep - whole);
    return within + Math.floor(whole / steps) * cumulative[steps];
  }
}
