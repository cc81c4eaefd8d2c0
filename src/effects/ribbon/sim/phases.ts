import { seededRandom } from '../../../geometry/random.js';

export const STEP_SECONDS = 1 / 60;

const NAMES = ['gradient', 'texture', 'text', 'spin', 'ripple'] as const;
type Name = (typeof NAMES)[number];
type Cycles = Record<Name, number>;

/** Chosen for the still picture: the strands fan open, with no fold in the middle of the box. */
const COMPOSED = { spin: 0.41, ripple: 0.93 };

const none = (): Cycles => ({ gradient: 0, texture: 0, text: 0, spin: 0, ripple: 0 });

function wrapped(cycles: number): number {
  return cycles - Math.floor(cycles);
}

/**
 * How far each periodic motion has come, in cycles from 0 to 1. Each is summed from its rate, so a
 * new rate causes no jump, and is wrapped, so a shader is as precise after a week as at the start.
 */
export class Phases {
  /** Cycles per second. */
  readonly rates = none();
  private cycles = none();
  private readonly starts = none();

  get isMoving(): boolean {
    return NAMES.some((name) => this.rates[name] !== 0);
  }

  /** Seed 1 starts at the composed pose. */
  seed(seed: number): void {
    const [random, composed] = [seededRandom(seed), seededRandom(1)];
    this.starts.spin = COMPOSED.spin + random() - composed();
    this.starts.ripple = COMPOSED.ripple + random() - composed();
  }

  step(): void {
    for (const name of NAMES) {
      this.cycles[name] = wrapped(this.cycles[name] + this.rates[name] * STEP_SECONDS);
    }
  }

  at(name: Name, blend: number): number {
    const lag = (1 - blend) * this.rates[name] * STEP_SECONDS;
    return wrapped(this.starts[name] + this.cycles[name] - lag);
  }

  reset(): void {
    this.cycles = none();
  }
}
