import type { PowerUp } from '../messages.js';
import { STEP_SECONDS } from './constants.js';

export type TimedPowerUp = Exclude<PowerUp, 'multiball' | 'life'>;

const SECONDS: Record<TimedPowerUp, number> = {
  wide: 16,
  narrow: 9,
  sticky: 12,
  laser: 7,
  fireball: 5,
  slow: 10,
  fast: 8,
  floor: 14,
};
const OPPOSITES: Partial<Record<PowerUp, TimedPowerUp>> = {
  wide: 'narrow',
  narrow: 'wide',
  slow: 'fast',
  fast: 'slow',
};

/** The active power-ups. */
export class ActivePowerUps {
  readonly secondsLeft = new Map<TimedPowerUp, number>();

  get widthFactor(): number {
    return this.has('wide') ? 1.5 : this.has('narrow') ? 0.65 : 1;
  }

  get speedFactor(): number {
    return this.has('fast') ? 1.25 : this.has('slow') ? 0.7 : 1;
  }

  has(power: TimedPowerUp): boolean {
    return this.secondsLeft.has(power);
  }

  /** From 1 when it is caught to 0 when it ends. */
  fractionLeft(power: TimedPowerUp): number {
    return (this.secondsLeft.get(power) ?? 0) / SECONDS[power];
  }

  grant(power: TimedPowerUp): void {
    const opposite = OPPOSITES[power];
    if (opposite) this.secondsLeft.delete(opposite);
    this.secondsLeft.set(power, SECONDS[power]);
  }

  step(): void {
    if (this.secondsLeft.size) this.secondsLeft.forEach(this.countDown);
  }

  private readonly countDown = (seconds: number, power: TimedPowerUp): void => {
    if (seconds > STEP_SECONDS) this.secondsLeft.set(power, seconds - STEP_SECONDS);
    else this.secondsLeft.delete(power);
  };
}
