import { MathUtils } from 'three';
import type { Lap } from './lap.js';
import type { Ride } from './ride.js';

export const STEP_SECONDS = 1 / 60;
const FADE_SECONDS = 0.5;

/** Where the train's middle is at one instant. */
export class TrainState {
  /** Laps completed. */
  laps = 0;
  seconds = 0;
  /** From the station. */
  distance = 0;
  /** From 0 to 1: how far the picture has faded at the ends of an open track. */
  fade = 0;

  constructor(public lap: Lap) {}
}

/** The train's progress round a ride. */
export class Train {
  laps = 0;
  /** Since the start of this lap. */
  seconds = 0;
  private readonly state: TrainState;

  constructor(private ride: Ride) {
    this.state = new TrainState(ride.firstLap);
  }

  /** Keeps the train at the same fraction of its lap. */
  changeRide(ride: Ride): void {
    const { distance, lap: before } = this.stateAt(1, null);
    this.ride = ride;
    const lap = this.lapAfter(this.laps);
    // A train that waits at a stop must not start its wait again.
    if (lap.seconds !== before.seconds || lap.length !== before.length)
      this.seconds = lap.timeAt((distance / before.length) * lap.length);
  }

  step(): void {
    this.seconds += STEP_SECONDS;
    while (this.seconds >= this.lapAfter(this.laps).seconds)
      this.seconds -= this.lapAfter(this.laps++).seconds;
  }

  reset(): void {
    this.laps = this.seconds = 0;
  }

  /** `blend` is 1 at the last step and 0 at the one before. The result is reused by the next call. */
  stateAt(blend: number, progress: number | null): TrainState {
    const { state } = this;
    let laps = progress === null ? this.laps : 0;
    let seconds = this.seconds - (1 - blend) * STEP_SECONDS;
    if (seconds < 0 && laps > 0) seconds += this.lapAfter(--laps).seconds;
    const lap = (state.lap = this.lapAfter(laps));
    state.laps = laps;
    if (progress === null) state.distance = lap.distanceAt((state.seconds = Math.max(0, seconds)));
    else lap.seek(progress, state);
    const fromEnds = Math.min(laps ? seconds : Infinity, lap.seconds - seconds);
    const fades = progress === null && !this.ride.track.closed;
    const fadeSeconds = Math.min(FADE_SECONDS, lap.seconds / 4);
    state.fade = fades ? 1 - MathUtils.smoothstep(fromEnds, 0, fadeSeconds) : 0;
    return state;
  }

  private lapAfter(laps: number): Lap {
    return laps ? this.ride.laterLap : this.ride.firstLap;
  }
}
