import { isBreakable, PLAIN_BRICK, type BrickKind } from './bricks.js';
import { STEP_SECONDS, type Announce } from './field.js';
import { Grid } from './grid.js';
import type { Level } from './level.js';
import type { Sweep } from './sweep.js';

const HEAL_SECONDS = 4;
/** Slow enough to watch a chain run. */
const FUSE_SECONDS = 0.07;
const CHIP_POINTS = 10;
const CLASSIC_GAP = 0.1;

export interface WallSurroundings {
  announce: Announce;
  /** A brick must not grow over a ball. */
  isVacant(cell: number): boolean;
  broke(cell: number): void;
}

/** The bricks of the level in play. A step's cost does not depend on how many there are. */
export class Wall {
  readonly grid: Grid;
  readonly bricks: (BrickKind | undefined)[];
  readonly hitsLeft: number[];
  readonly halfWidth: number;
  readonly halfDepth: number;
  /** Breakable bricks at the start, and now. */
  readonly total: number;
  remaining: number;
  /** Counts the damage that lasts. */
  progress = 0;
  private seconds = 0;
  /** From a cell to the time at which it heals, or blows up its neighbours. */
  private readonly healings = new Map<number, number>();
  private readonly fuses = new Map<number, number>();

  constructor(
    readonly level: Level,
    foreshortening: number,
    private readonly isClassic: boolean,
    private readonly surroundings: WallSurroundings,
  ) {
    this.grid = new Grid(level, foreshortening);
    this.bricks = [...level.bricks];
    this.hitsLeft = level.bricks.map((brick) => brick?.hits ?? 0);
    this.total = this.remaining = level.bricks.filter(isBreakable).length;
    // Without a gap, a row is one flat face, and no seam throws the ball off.
    const gap = isClassic ? CLASSIC_GAP : 0;
    this.halfWidth = (this.grid.cellWidth - gap) / 2;
    this.halfDepth = (this.grid.cellDepth - gap) / 2;
  }

  step(): void {
    this.seconds += STEP_SECONDS;
    if (this.healings.size) this.healings.forEach(this.healIfDue);
    if (this.fuses.size) this.fuses.forEach(this.explodeIfDue);
  }

  /** The cell that a sweep meets before anything it has met so far, or -1. */
  firstMet(sweep: Sweep): number {
    const { grid, bricks } = this;
    const { x, z, moveX, moveZ, radius } = sweep;
    const far = z + Math.min(0, moveZ) - radius;
    if (far > grid.near) return -1;
    const lastRow = grid.rowAt(z + Math.max(0, moveZ) + radius);
    const firstColumn = grid.columnAt(x + Math.min(0, moveX) - radius);
    const lastColumn = grid.columnAt(x + Math.max(0, moveX) + radius);
    let met = -1;
    for (let row = grid.rowAt(far); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = row * grid.columns + column;
        if (
          bricks[cell] &&
          sweep.meetsBox(grid.x(cell), grid.z(cell), this.halfWidth, this.halfDepth)
        )
          met = cell;
      }
    }
    return met;
  }

  /** The breakable brick nearest to a place, or -1. It looks at every cell, so ask seldom. */
  nearest(x: number, z: number): number {
    let nearest = -1;
    let least = Infinity;
    for (let cell = 0; cell < this.bricks.length; cell++) {
      if (!isBreakable(this.bricks[cell])) continue;
      const distanceSquared = (this.grid.x(cell) - x) ** 2 + (this.grid.z(cell) - z) ** 2;
      if (distanceSquared >= least) continue;
      least = distanceSquared;
      nearest = cell;
    }
    return nearest;
  }

  /** Deals one hit to a brick, and to all whose middles lie within `radius` of its own. */
  hit(cell: number, radius: number): void {
    const { grid } = this;
    if (radius === 0) return this.chip(cell);
    grid.around(cell, radius, radius, (other) => {
      if (Math.hypot(grid.x(other) - grid.x(cell), grid.z(other) - grid.z(cell)) <= radius)
        this.chip(other);
    });
  }

  destroy(cell: number): void {
    const brick = this.bricks[cell];
    if (!brick) return;
    this.announce('break', cell);
    this.bricks[cell] = undefined;
    this.healings.delete(cell);
    if (!isBreakable(brick)) return;
    this.remaining--;
    this.progress++;
    this.announce('points', cell, this.worth(cell));
    this.surroundings.broke(cell);
    if (brick.trait === 'explosive') this.fuses.set(cell, this.seconds + FUSE_SECONDS);
    if (brick.trait === 'growing') this.eachNeighbour(cell, (other) => this.grow(other));
  }

  /** From 80 in the far row to 20 in the near one. A mosaic's many bricks are all alike. */
  private worth(cell: number): number {
    if (this.level.mosaic && !this.isClassic) return CHIP_POINTS;
    return 80 - 10 * Math.floor((7 * this.grid.rowOf(cell)) / this.grid.rows);
  }

  private chip(cell: number): void {
    const brick = this.bricks[cell];
    if (!isBreakable(brick)) return;
    if (--this.hitsLeft[cell] === 0) return this.destroy(cell);
    if (brick?.trait === 'healing') this.healings.set(cell, this.seconds + HEAL_SECONDS);
    else this.progress++;
    this.announce('chip', cell);
    this.announce('points', cell, CHIP_POINTS);
  }

  private grow(cell: number): void {
    if (this.bricks[cell] || !this.surroundings.isVacant(cell)) return;
    this.bricks[cell] = PLAIN_BRICK;
    this.hitsLeft[cell] = 1;
    this.remaining++;
    this.announce('mend', cell);
  }

  private readonly healIfDue = (dueSeconds: number, cell: number): void => {
    if (dueSeconds > this.seconds) return;
    if (++this.hitsLeft[cell] === this.bricks[cell]?.hits) this.healings.delete(cell);
    else this.healings.set(cell, dueSeconds + HEAL_SECONDS);
    this.announce('mend', cell);
  };

  private readonly explodeIfDue = (dueSeconds: number, cell: number): void => {
    if (dueSeconds > this.seconds) return;
    this.fuses.delete(cell);
    this.announce('explode', cell);
    this.eachNeighbour(cell, (other) => isBreakable(this.bricks[other]) && this.destroy(other));
  };

  private eachNeighbour(cell: number, visit: (neighbour: number) => void): void {
    const { grid } = this;
    grid.around(cell, grid.cellWidth, grid.cellDepth, (other) => other !== cell && visit(other));
  }

  private announce(happening: Parameters<Announce>[0], cell: number, value = cell): void {
    this.surroundings.announce(happening, this.grid.x(cell), this.grid.z(cell), value);
  }
}
