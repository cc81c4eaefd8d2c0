import { MathUtils } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Track } from './track.js';

const { clamp } = MathUtils;

export const GRAVITY = 9.8;
export const CAR_PITCH_METRES = 2.6;
const BRAKING = 0.6 * GRAVITY;
const LAUNCHING = 1.3 * GRAVITY;

export interface PhysicsOptions {
  readonly minSpeed: number;
  readonly liftSpeed: number;
  readonly launchSpeed: number;
  readonly station: number;
  readonly friction: number;
  readonly airDrag: number;
  readonly cars: number;
}

export interface LapPosition {
  seconds: number;
  distance: number;
}

/**
 * Lookup tables of the train's speed and time over one lap. Speed depends only on position, so the
 * lap is simulated once, and no error builds up however long the ride runs.
 */
export class Lap {
  /** The station's distance along the track. Every other distance here counts from the station. */
  readonly start: number;
  readonly length: number;
  readonly steps: number;
  readonly stepMetres: number;
  readonly speeds: Float64Array;
  readonly times: Float64Array;
  /** v²/2 + g·y at each step. */
  private readonly energies: Float64Array;
  private readonly speedFloor: number;

  constructor(
    readonly track: Track,
    readonly physics: PhysicsOptions,
  ) {
    const { station, launchSpeed, liftSpeed, minSpeed } = physics;
    this.start = track.length * (track.closed ? station : Math.min(station, 0.99));
    this.length = track.closed ? track.length : track.length - this.start;
    this.steps = track.line.steps;
    this.stepMetres = this.length / this.steps;
    this.speeds = new Float64Array(this.steps + 1);
    this.times = this.speeds.slice();
    this.energies = this.speeds.slice();
    this.speedFloor = launchSpeed ? minSpeed : Math.max(minSpeed, liftSpeed);
  }

  get seconds(): number {
    return this.times[this.steps];
  }

  /** Fills the tables. `arrivalSpeed` is what the lap before ended with. */
  async simulate(arrivalSpeed?: number): Promise<this> {
    const { steps, stepMetres, speeds, times, energies } = this;
    const { minSpeed, liftSpeed, launchSpeed, friction, airDrag } = this.physics;
    const potentials = new Float64Array(steps + 1);
    let highest = 0;
    for (let step = 0; step <= steps; step++) {
      potentials[step] = this.potentialAt(step * stepMetres);
      highest = Math.max(highest, potentials[step]);
      if (step % 2048 === 2047) await yieldIfNeeded();
    }
    const stationSpeed = Math.max(minSpeed, liftSpeed);
    const toCrest = Math.sqrt(minSpeed ** 2 + 2 * (highest - potentials[0]));
    const startSpeed = liftSpeed ? stationSpeed : (arrivalSpeed ?? (launchSpeed || toCrest));
    const launched = launchSpeed ** 2 / 2;
    const dragFactor = Math.exp(-2 * airDrag * stepMetres);
    let kinetic = startSpeed ** 2 / 2;
    let isLaunching = kinetic < launched;
    for (let step = 0; step <= steps; step++) {
      if (step > 0 && isLaunching) {
        kinetic = Math.min(launched, kinetic + LAUNCHING * stepMetres);
        isLaunching = kinetic < launched;
      } else if (step > 0) {
        const climb = potentials[step] - potentials[step - 1];
        kinetic = kinetic * dragFactor - climb - friction * GRAVITY * stepMetres;
      }
      const stoppable = stationSpeed ** 2 / 2 + BRAKING * (steps - step) * stepMetres;
      kinetic = Math.max(
        this.speedFloor ** 2 / 2,
        liftSpeed ? Math.min(kinetic, stoppable) : kinetic,
      );
      // A launched train may arrive slowly, so drive tyres bring it up to the station speed.
      if (liftSpeed) kinetic = Math.max(kinetic, stationSpeed ** 2 - stoppable);
      energies[step] = kinetic + potentials[step];
      speeds[step] = Math.sqrt(2 * kinetic);
      if (step > 0)
        times[step] = times[step - 1] + (2 * stepMetres) / (speeds[step - 1] + speeds[step]);
    }
    return this;
  }

  speedAt(distance: number): number {
    const step = this.stepAt(distance);
    const fraction = distance / this.stepMetres - step;
    const energy = this.energies[step] * (1 - fraction) + this.energies[step + 1] * fraction;
    return Math.sqrt(Math.max(this.speedFloor ** 2, 2 * (energy - this.potentialAt(distance))));
  }

  /** dv/dt, which is d(v²/2)/ds. */
  accelerationAt(distance: number): number {
    if (!this.speedAt(distance)) return 0;
    const from = Math.max(0, distance - this.stepMetres / 2);
    const to = Math.min(this.length, distance + this.stepMetres / 2);
    return (this.speedAt(to) ** 2 - this.speedAt(from) ** 2) / (2 * (to - from));
  }

  timeAt(distance: number): number {
    const step = this.stepAt(distance);
    const metres = distance - step * this.stepMetres;
    const speed = this.speeds[step];
    const reached = Math.sqrt(Math.abs(speed ** 2 + 2 * this.stepAcceleration(step) * metres));
    return this.times[step] + (2 * metres) / (speed + reached || 1);
  }

  distanceAt(seconds: number): number {
    let step = 0;
    for (let after = this.steps; after - step > 1;) {
      const middle = (step + after) >> 1;
      if (this.times[middle] <= seconds) step = middle;
      else after = middle;
    }
    const elapsed = seconds - this.times[step];
    const meanSpeed = this.speeds[step] + (this.stepAcceleration(step) * elapsed) / 2;
    return step * this.stepMetres + meanSpeed * elapsed;
  }

  /** Finds the train's place for a value of `progress`. */
  seek(progress: number, result: LapPosition): void {
    result.distance = progress * this.length;
    result.seconds = this.timeAt(result.distance);
  }

  protected stepAt(distance: number): number {
    return clamp(Math.floor(distance / this.stepMetres), 0, this.steps - 1);
  }

  private stepAcceleration(step: number): number {
    return (this.speeds[step + 1] ** 2 - this.speeds[step] ** 2) / (2 * this.stepMetres);
  }

  /** g times the cars' mean height. */
  private potentialAt(distance: number): number {
    const { cars } = this.physics;
    const rear = this.start + distance - ((cars - 1) / 2) * CAR_PITCH_METRES;
    let sum = 0;
    for (let car = 0; car < cars; car++) sum += this.track.heightAt(rear + car * CAR_PITCH_METRES);
    return (GRAVITY * sum) / cars;
  }
}
