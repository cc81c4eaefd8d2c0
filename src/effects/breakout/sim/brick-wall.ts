import { isBreakable, PLAIN_BRICK, type BrickKind } from './brick-kinds.js';
import { STEP_SECONDS } from './constants.js';
import type { EmitSimEvent } from './sim-events.js';
import { BrickGrid } from './brick-grid.js';
import type { Level } from './level.js';
import type { SweptCircle } from './swept-circle.js';
import type { Wall, WallCallbacks } from './wall.js';

const HEAL_SECONDS = 4;
/** The delay before a brick explodes, long enough to see a chain reaction spread. */
const FUSE_SECONDS = 0.07;
const CHIP_POINTS = 10;
const CLASSIC_GAP = 0.1;
const CLASSIC_RADIUS = 0.5;
const RADIUS_PER_ROW_DEPTH = 0.3;
/** With smaller cells, the ball keeps its size and no longer fits between rows. */
const FINE_CELL = 0.75;
/** No run of cells is exactly twice this long. A ball would jam in such a gap. */
const FINE_RADIUS = 0.38;
/**
 * A level with too many bricks to break one by one gets a blast radius, so that about this many
 * hits clear it.
 */
const HITS_PER_LEVEL = 70;
const MAX_SINGLE_BRICKS = 14 * 18;

/** The bricks of the level in play. A step's cost does not depend on how many there are. */
export class BrickWall implements Wall {
  readonly speedFactor = 1;
  grid!: BrickGrid;
  readonly bricks: (BrickKind | undefined)[];
  readonly hitsLeft: Float32Array;
  halfWidth = 0;
  halfDepth = 0;
  readonly total: number;
  remaining = 0;
  progress = 0;
  private readonly remainingInRow: number[];
  private seconds = 0;
  /** Maps a cell to the time at which it heals, or explodes. */
  private readonly healTimes = new Map<number, number>();
  private readonly explosionTimes = new Map<number, number>();

  constructor(
    readonly level: Level,
    foreshortening: number,
    private readonly isClassic: boolean,
    private readonly callbacks: WallCallbacks,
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

  get near(): number {
    return this.grid.near;
  }

  get ballRadius(): number {
    const cell = Math.min(this.grid.cellWidth, this.grid.cellDepth);
    const fitting = cell < FINE_CELL ? FINE_RADIUS : RADIUS_PER_ROW_DEPTH * cell;
    return this.isClassic ? CLASSIC_RADIUS : Math.min(CLASSIC_RADIUS, fitting);
  }

  get blastRadius(): number {
    const { total, level, grid } = this;
    if (this.isClassic || total <= (level.mosaic ? HITS_PER_LEVEL : MAX_SINGLE_BRICKS)) return 0;
    // A hit comes from outside, so about half of its disc holds bricks.
    const areaPerHit = (total / HITS_PER_LEVEL) * grid.cellWidth * grid.cellDepth;
    return Math.sqrt((2 * areaPerHit) / Math.PI);
  }

  x(cell: number): number {
    return this.grid.x(cell);
  }

  z(cell: number): number {
    return this.grid.z(cell);
  }

  sizeOf(): this {
    return this;
  }

  refit(foreshortening: number): boolean {
    if (this.level.mosaic) this.fit(foreshortening);
    return !!this.level.mosaic;
  }

  /** Lays the cells out on the field. Only a mosaic's layout depends on `foreshortening`. */
  private fit(foreshortening: number): void {
    this.grid = new BrickGrid(this.level, foreshortening);
    // Without a gap, a row is one flat face, and no seam throws the ball off.
    const gap = this.isClassic ? CLASSIC_GAP : 0;
    this.halfWidth = (this.grid.cellWidth - gap) / 2;
    this.halfDepth = (this.grid.cellDepth - gap) / 2;
  }

  step(): void {
    this.seconds += STEP_SECONDS;
    if (this.healTimes.size) this.healTimes.forEach(this.healIfDue);
    if (this.explosionTimes.size) this.explosionTimes.forEach(this.explodeIfDue);
  }

  firstHit(sweep: SweptCircle): number {
    const { grid, bricks } = this;
    const { x, z, moveX, moveZ, radius } = sweep;
    const far = z + Math.min(0, moveZ) - radius;
    if (far > grid.near) return -1;
    const lastRow = grid.rowAt(z + Math.max(0, moveZ) + radius);
    const firstColumn = grid.columnAt(x + Math.min(0, moveX) - radius);
    const lastColumn = grid.columnAt(x + Math.max(0, moveX) + radius);
    let hitCell = -1;
    for (let row = grid.rowAt(far); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = row * grid.columns + column;
        if (
          bricks[cell] &&
          sweep.intersectBox(grid.columnX(column), grid.rowZ(row), this.halfWidth, this.halfDepth)
        )
          hitCell = cell;
      }
    }
    return hitCell;
  }

  /** It searches outwards, row by row. */
  nearest(x: number, z: number): number {
    const { grid, bricks } = this;
    const middleRow = grid.rowAt(z);
    let nearest = -1;
    let minDistanceSquared = Infinity;
    for (let attempt = 0; attempt < 2 * grid.rows; attempt++) {
      const row = middleRow + (attempt & 1 ? -(attempt + 1) / 2 : attempt / 2);
      if (row < 0 || row >= grid.rows || this.remainingInRow[row] === 0) continue;
      const first = row * grid.columns;
      const depthSquared = (grid.rowZ(row) - z) ** 2;
      if (depthSquared >= minDistanceSquared) continue;
      const reach = Math.sqrt(minDistanceSquared - depthSquared);
      const lastColumn = grid.columnAt(x + reach);
      for (let column = grid.columnAt(x - reach); column <= lastColumn; column++) {
        if (!isBreakable(bricks[first + column])) continue;
        const distanceSquared = (grid.columnX(column) - x) ** 2 + depthSquared;
        if (distanceSquared >= minDistanceSquared) continue;
        minDistanceSquared = distanceSquared;
        nearest = first + column;
      }
    }
    return nearest;
  }

  hit(cell: number, radius: number): void {
    const { grid } = this;
    if (radius === 0) return this.chip(cell);
    const x = grid.x(cell);
    const z = grid.z(cell);
    grid.forEachCellNear(cell, radius, radius, (other, otherX, otherZ) => {
      if ((otherX - x) ** 2 + (otherZ - z) ** 2 <= radius ** 2) this.chip(other);
    });
  }

  destroy(cell: number): void {
    const brick = this.bricks[cell];
    if (!brick) return;
    this.emit('break', cell);
    this.bricks[cell] = undefined;
    if (brick.trait === 'healing') this.healTimes.delete(cell);
    if (!isBreakable(brick)) return;
    this.count(cell, -1);
    this.progress++;
    this.emit('points', cell, this.pointsFor(cell));
    this.callbacks.onDestroyed(cell);
    if (brick.trait === 'explosive') this.explosionTimes.set(cell, this.seconds + FUSE_SECONDS);
    if (brick.trait === 'growing') this.forEachNeighbor(cell, (other) => this.grow(other));
  }

  /** From 80 in the far row to 20 in the near one. A mosaic's many bricks are all alike. */
  private pointsFor(cell: number): number {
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
    if (brick?.trait === 'healing') this.healTimes.set(cell, this.seconds + HEAL_SECONDS);
    else this.progress++;
    this.emit('chip', cell);
    this.emit('points', cell, CHIP_POINTS);
  }

  private grow(cell: number): void {
    if (this.bricks[cell] || !this.callbacks.isVacant(cell)) return;
    this.bricks[cell] = PLAIN_BRICK;
    this.hitsLeft[cell] = 1;
    this.count(cell, 1);
    this.emit('restore', cell);
  }

  private readonly healIfDue = (dueSeconds: number, cell: number): void => {
    if (dueSeconds > this.seconds) return;
    if (++this.hitsLeft[cell] === this.bricks[cell]?.hits) this.healTimes.delete(cell);
    else this.healTimes.set(cell, dueSeconds + HEAL_SECONDS);
    this.emit('restore', cell);
  };

  private readonly explodeIfDue = (dueSeconds: number, cell: number): void => {
    if (dueSeconds > this.seconds) return;
    this.explosionTimes.delete(cell);
    this.emit('explode', cell);
    this.forEachNeighbor(cell, (other) => isBreakable(this.bricks[other]) && this.destroy(other));
  };

  private forEachNeighbor(cell: number, visit: (neighbor: number) => void): void {
    const { grid } = this;
    grid.forEachCellNear(
      cell,
      grid.cellWidth,
      grid.cellDepth,
      (other) => other !== cell && visit(other),
    );
  }

  private emit(simEvent: Parameters<EmitSimEvent>[0], cell: number, value = cell): void {
    this.callbacks.emit(simEvent, this.grid.x(cell), this.grid.z(cell), value);
  }
}
