import type { PowerUp } from '../messages.js';
import { HALF_FIELD, STEP_SECONDS } from './field.js';
import type { Bonus } from './level.js';
import type { Rally } from './rally.js';

export const DROP_SPEED = 8;
const DROP_REACH = 1;
const MOST_DROPS = 24;
const DROPS_PER_LEVEL = 14;
const HIGHEST_CHANCE = 0.14;
/** Between two drops by chance, which would otherwise leave a blast in a heap. */
const SPACING_SECONDS = 1.2;
/** Most of what falls by chance is welcome. */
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
  /** A number is so many points. */
  readonly prize: PowerUp | number;
}

/** What falls from broken bricks, until the paddle catches it or it is gone. */
export class Drops {
  readonly falling: Drop[] = [];

  private nextChanceSeconds = 0;

  constructor(private readonly rally: Rally) {}

  release(cell: number): void {
    const { wall, rules } = this.rally;
    if (rules.powerUps.length === 0 || this.falling.length >= MOST_DROPS) return;
    const bonus = this.bonusOf(cell);
    const prize = bonus === 'random' ? this.draw() : bonus;
    if (prize === undefined || (typeof prize === 'string' && !this.isAllowed(prize))) return;
    this.falling.push({ x: wall.grid.x(cell), z: wall.grid.z(cell), prize });
  }

  step(): void {
    const { falling, rally } = this;
    const { paddle } = rally;
    for (let at = falling.length - 1; at >= 0; at--) {
      const drop = falling[at];
      drop.z += DROP_SPEED * STEP_SECONDS;
      const isCaught =
        Math.abs(drop.z - paddle.z) < DROP_REACH &&
        Math.abs(drop.x - paddle.x) < paddle.width / 2 + DROP_REACH;
      if (isCaught || drop.z > HALF_FIELD) falling.splice(at, 1);
      if (isCaught) rally.award(drop);
    }
  }

  private bonusOf(cell: number): Bonus | undefined {
    const { level, total } = this.rally.wall;
    if (level.bonuses) return level.bonuses[cell];
    const chance = Math.min(HIGHEST_CHANCE, DROPS_PER_LEVEL / total);
    const { seconds, random } = this.rally;
    if (seconds < this.nextChanceSeconds || random() >= chance) return undefined;
    this.nextChanceSeconds = seconds + SPACING_SECONDS;
    return 'random';
  }

  private isAllowed(power: PowerUp): boolean {
    const { powerUps, lives } = this.rally.rules;
    return powerUps.includes(power) && (power !== 'life' || lives > 0);
  }

  private draw(): PowerUp | undefined {
    const allowed = this.rally.rules.powerUps.filter((power) => this.isAllowed(power));
    let ticket = this.rally.random() * allowed.reduce((sum, power) => sum + WEIGHTS[power], 0);
    return allowed.find((power) => (ticket -= WEIGHTS[power]) < 0);
  }
}
