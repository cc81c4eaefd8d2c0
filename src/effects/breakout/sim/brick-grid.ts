import { MathUtils } from 'three';
import { HALF_FIELD } from './constants.js';
import type { Level } from './level.js';

const { clamp } = MathUtils;

/** Leaves a lane behind the bricks, where a ball that breaks through can bounce many times. */
const FAR_Z = -13.5;
const MAX_DEPTH = 18;
const MOSAIC_WIDTH = 28;
const MAX_MOSAIC_CELL = 4;
/** The depth that a mosaic may fill, and the range of its cells' height over width on screen. */
const IMAGE_LIMITS = { maxDepth: MAX_DEPTH, minCellAspect: 1, maxCellAspect: 1 };
const TEXT_LIMITS = { maxDepth: 15, minCellAspect: 0.85, maxCellAspect: 1.35 };
const ROW_DEPTHS = { wall: 1, layout: 1.4, levelset: 1.1 };

/** Where a level's cells lie on the field. */
export class BrickGrid {
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellDepth: number;
  readonly left: number;
  readonly far: number;
  readonly near: number;

  /** `foreshortening` is the length on screen of a unit of z, divided by that of a unit of x. */
  constructor({ form, columns, rows, mosaic }: Level, foreshortening: number) {
    this.columns = columns;
    this.rows = rows;
    if (form === 'mosaic') {
      const { maxDepth, minCellAspect, maxCellAspect } =
        mosaic?.text === undefined ? IMAGE_LIMITS : TEXT_LIMITS;
      const depthPerRow = (maxDepth * foreshortening) / rows;
      this.cellWidth = Math.min(
        MOSAIC_WIDTH / columns,
        depthPerRow / minCellAspect,
        MAX_MOSAIC_CELL,
      );
      this.cellDepth = Math.min(depthPerRow, maxCellAspect * this.cellWidth) / foreshortening;
      this.far = FAR_Z + (maxDepth - rows * this.cellDepth) / 3;
    } else {
      this.cellWidth = (2 * HALF_FIELD) / columns;
      this.cellDepth =
        form === 'levelset' ? ROW_DEPTHS[form] : Math.min(ROW_DEPTHS[form], MAX_DEPTH / rows);
      this.far = form === 'levelset' ? -HALF_FIELD : FAR_Z;
    }
    this.left = (-columns * this.cellWidth) / 2;
    this.near = this.far + rows * this.cellDepth;
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  x(cell: number): number {
    return this.columnX(cell % this.columns);
  }

  z(cell: number): number {
    return this.rowZ(this.rowOf(cell));
  }

  columnX(column: number): number {
    return this.left + (column + 0.5) * this.cellWidth;
  }

  rowZ(row: number): number {
    return this.far + (row + 0.5) * this.cellDepth;
  }

  /** A position outside the grid gives the nearest column. */
  columnAt(x: number): number {
    return clamp(Math.floor((x - this.left) / this.cellWidth), 0, this.columns - 1);
  }

  rowAt(z: number): number {
    return clamp(Math.floor((z - this.far) / this.cellDepth), 0, this.rows - 1);
  }

  /** Visits every cell within a rectangle around a cell's centre, including that cell. */
  forEachCellNear(
    cell: number,
    reachX: number,
    reachZ: number,
    visit: (cell: number, x: number, z: number) => void,
  ): void {
    const x = this.x(cell);
    const z = this.z(cell);
    const firstColumn = this.columnAt(x - reachX);
    const lastColumn = this.columnAt(x + reachX);
    const lastRow = this.rowAt(z + reachZ);
    for (let row = this.rowAt(z - reachZ); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++)
        visit(row * this.columns + column, this.columnX(column), this.rowZ(row));
    }
  }
}
