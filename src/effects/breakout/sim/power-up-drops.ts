import type { PowerUp } from '../messages.js';
import { HALF_FIELD, STEP_SECONDS } from './constants.js';
import type { Bonus } from './level.js';
import type { PlayfieldState } from './playfield-state.js';

export const DROP_SPEED = 8;
const DROP_REACH = 1;
const MAX_DROPS = 24;
const DROPS_PER_LEVEL = 14;
const MAX_CHANCE = 0.14;
/** The minimum time between random drops. Without it, one explosion would release many at once. */
const SPACING_SECONDS = 1.2;
/** Relative probabilities. Most random drops are helpful. */
const WEIGHTS: Record<PowerUp, number> = {
  wide: 4,
  narrow: 1.5,
  multiball: 5,
  sticky: 1.5,
  laser: 3,
  fireball: 2.5,
  slow: 2,
  fast: 1.5,
  life: 1,
  floor: 3,
};

export interface Drop {
  readonly x: number;
  z: number;
  /** A number is a bonus of that many points. */
  readonly prize: PowerUp | number;
}

/**
 * Power-ups and bonuses that fall from broken bricks, until the paddle catches them or they leave
 * the field.
 */
export class PowerUpDrops {
  readonly falling: Drop[] = [];

  private nextChanceSeconds = 0;

  constructor(
    private readonly playfield: PlayfieldState,
    private readonly onCatch: (drop: Drop) => void,
  ) {}

  release(cell: number): void {
    const { wall, rules } = this.playfield;
    if (rules.powerUps.length === 0 || this.falling.length >= MAX_DROPS) return;
    const bonus = this.bonusOf(cell);
    const prize = bonus === 'random' ? this.pickRandom() : bonus;
    if (prize === undefined || (typeof prize === 'string' && !this.isAllowed(prize))) return;
    this.falling.push({ x: wall.x(cell), z: wall.z(cell), prize });
  }

  step(): void {
    const { falling, playfield } = this;
    const { paddle } = playfield;
    for (let index = falling.length - 1; index >= 0; index--) {
      const drop = falling[index];
      drop.z += DROP_SPEED * STEP_SECONDS;
      const isCaught =
        Math.abs(drop.z - paddle.z) < DROP_REACH &&
        Math.abs(drop.x - paddle.x) < paddle.width / 2 + DROP_REACH;
      if (isCaught || drop.z > HALF_FIELD) falling.splice(index, 1);
      if (isCaught) this.onCatch(drop);
    }
  }

  private bonusOf(cell: number): Bonus | undefined {
    const { level, total } = this.playfield.wall;
    if (level.bonuses) return level.bonuses[cell];
    const chance = Math.min(MAX_CHANCE, DROPS_PER_LEVEL / total);
    const { seconds, random } = this.playfield;
    if (seconds < this.nextChanceSeconds || random() >= chance) return undefined;
    this.nextChanceSeconds = seconds + SPACING_SECONDS;
    return 'random';
  }

  private isAllowed(power: PowerUp): boolean {
    const { powerUps, lives } = this.playfield.rules;
    return powerUps.includes(power) && (power !== 'life' || lives > 0);
  }

  private pickRandom(): PowerUp | undefined {
    const allowed = this.playfield.rules.powerUps.filter((power) => this.isAllowed(power));
    let ticket = this.playfield.random() * allowed.reduce((sum, power) => sum + WEIGHTS[power], 0);
    return allowed.find((power) => (ticket -= WEIGHTS[power]) < 0);
  }
}
