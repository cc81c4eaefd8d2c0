import { seededRandom } from '../../../geometry/random.js';

export const STEP_SECONDS = 1 / 60;

const NAMES = ['gradient', 'texture', 'text', 'spin', 'wave'] as const;
type Name = (typeof NAMES)[number];
type Cycles = Record<Name, number>;

/**
 * Chosen for a good first frame: the strands are spread out, with no fold in the middle of the
 * box.
 */
const DEFAULT_PHASES = { spin: 0.41, wave: 0.93 };

const zeroPhases = (): Cycles => ({ gradient: 0, texture: 0, text: 0, spin: 0, wave: 0 });

function fract(cycles: number): number {
  return cycles - Math.floor(cycles);
}

/** A motion that would make less than this of a cycle in one loop swings to and fro instead. */
const MIN_WHOLE_CYCLES = 0.65;

/** The phase, `share` of the way through a loop, of a motion that makes `cycles` in that time without one. */
function loopedPhase(name: Name, cycles: number, share: number): number {
  const size = Math.abs(cycles);
  // Text and images must keep their direction.
  if (size >= MIN_WHOLE_CYCLES || name === 'text' || name === 'texture')
    return Math.sign(cycles) * Math.max(1, Math.round(size)) * share;
  // The swing keeps the mean speed. The spin's is a quarter out of step, so all never stop at once.
  const angle = 2 * Math.PI * share;
  return (cycles / 4) * (name === 'spin' ? 1 - Math.cos(angle) : Math.sin(angle));
}

/**
 * The phase of each periodic motion, in cycles from 0 to 1. Each is integrated from its rate, so a
 * new rate causes no jump. Each is wrapped, so shaders keep their precision after a week.
 */
export class AnimationPhases {
  /** Cycles per second. */
  readonly rates = zeroPhases();
  loopSeconds: number | null = null;
  private steps = 0;
  private cycles = zeroPhases();
  private readonly starts = zeroPhases();

  get isMoving(): boolean {
    return NAMES.some((name) => this.rates[name] !== 0);
  }

  /** Seed 1 starts at `DEFAULT_PHASES`. */
  seed(seed: number): void {
    const [random, defaultRandom] = [seededRandom(seed), seededRandom(1)];
    this.starts.spin = DEFAULT_PHASES.spin + random() - defaultRandom();
    this.starts.wave = DEFAULT_PHASES.wave + random() - defaultRandom();
  }

  step(): void {
    this.steps++;
    for (const name of NAMES) {
      this.cycles[name] = fract(this.cycles[name] + this.rates[name] * STEP_SECONDS);
    }
  }

  at(name: Name, blend: number): number {
    const { loopSeconds } = this;
    if (loopSeconds) {
      const share = fract(((this.steps - 1 + blend) * STEP_SECONDS) / loopSeconds);
      return fract(this.starts[name] + loopedPhase(name, this.rates[name] * loopSeconds, share));
    }
    const lag = (1 - blend) * this.rates[name] * STEP_SECONDS;
    return fract(this.starts[name] + this.cycles[name] - lag);
  }

  reset(): void {
    this.steps = 0;
    this.cycles = zeroPhases();
  }
}
