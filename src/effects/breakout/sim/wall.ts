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
  grid!: Grid;
  readonly bricks: (BrickKind | undefined)[];
  readonly hitsLeft: Float32Array;
  halfWidth = 0;
  halfDepth = 0;
  /** Breakable bricks at the start, and now. */
  readonly total: number;
  remaining = 0;
  /** Counts the damage that lasts. */
  progress = 0;
  private readonly remainingInRow: number[];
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
    this.fit(foreshortening);
    this.bricks = [...level.bricks];
    this.hitsLeft = new Float32Array(level.bricks.length);
    this.remainingInRow = Array<number>(level.rows).fill(0);
    for (let row = 0, cell = 0; row < level.rows; row++) {
      for (let column = 0; column < level.columns; column++, cell++) {
        this.hitsLeft[cell] = this.bricks[cell]?.hits ?? 0;
        if (isBreakable(this.bricks[cell])) this.remainingInRow[row]++;
      }
      this.remaining += this.remainingInRow[row];
    }
    this.total = this.remaining;
  }

  /** Lays the cells out on the field. Only a mosaic's layout depends on `foreshortening`. */
  fit(foreshortening: number): void {
    this.grid = new Grid(this.level, foreshortening);
    // Without a gap, a row is one flat face, and no seam throws the ball off.
    const gap = this.isClassic ? CLASSIC_GAP : 0;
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
          sweep.meetsBox(grid.columnX(column), grid.rowZ(row), this.halfWidth, this.halfDepth)
        )
          met = cell;
      }
    }
    return met;
  }

  /** The breakable brick nearest to a place, or -1. It searches outwards, row by row. */
  nearest(x: number, z: number): number {
    const { grid, bricks } = this;
    const middleRow = grid.rowAt(z);
    let nearest = -1;
    let least = Infinity;
    for (let turn = 0; turn < 2 * grid.rows; turn++) {
      const row = middleRow + (turn & 1 ? -(turn + 1) / 2 : turn / 2);
      if (row < 0 || row >= grid.rows || this.remainingInRow[row] === 0) continue;
      const first = row * grid.columns;
      const depthSquared = (grid.rowZ(row) - z) ** 2;
      if (depthSquared >= least) continue;
      const reach = Math.sqrt(least - depthSquared);
      const lastColumn = grid.columnAt(x + reach);
      for (let column = grid.columnAt(x - reach); column <= lastColumn; column++) {
        if (!isBreakable(bricks[first + column])) continue;
        const distanceSquared = (grid.columnX(column) - x) ** 2 + depthSquared;
        if (distanceSquared >= least) continue;
        least = distanceSquared;
        nearest = first + column;
      }
    }
    return nearest;
  }

  /** Deals one hit to a brick, and to all whose middles lie within `radius` of its own. */
  hit(cell: number, radius: number): void {
    const { grid } = this;
    if (radius === 0) return this.chip(cell);
    const x = grid.x(cell);
    const z = grid.z(cell);
    grid.around(cell, radius, radius, (other, otherX, otherZ) => {
      if ((otherX - x) ** 2 + (otherZ - z) ** 2 <= radius ** 2) this.chip(other);
    });
  }

  destroy(cell: number): void {
    const brick = this.bricks[cell];
    if (!brick) return;
    this.announce('break', cell);
    this.bricks[cell] = undefined;
    if (brick.trait === 'healing') this.healings.delete(cell);
    if (!isBreakable(brick)) return;
    this.count(cell, -1);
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

  private count(cell: number, change: number): void {
    this.remaining += change;
    this.remainingInRow[this.grid.rowOf(cell)] += change;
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
    this.count(cell, 1);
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
