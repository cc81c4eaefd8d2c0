import type { Track } from './track.js';

const CELL_METRES = 6;

const cellOf = (metres: number): number => Math.floor(metres / CELL_METRES);
const keyOf = (column: number, row: number): number => column * 16384 + row;

/** Finds the steps of a track that pass over a patch of ground. */
export class PlanGrid {
  private readonly cells = new Map<number, number[]>();

  constructor(readonly track: Track) {
    const { steps, positions } = track.line;
    for (let step = 0; step <= steps; step++) {
      const key = keyOf(cellOf(positions[3 * step]), cellOf(positions[3 * step + 2]));
      const cell = this.cells.get(key);
      if (cell) cell.push(step);
      else this.cells.set(key, [step]);
    }
  }

  /** Whether `test` holds for any step within `reach` of a point, measured along the ground. */
  some(x: number, z: number, reach: number, test: (step: number) => boolean = () => true): boolean {
    const { positions } = this.track.line;
    const { min, max } = this.track.bounds;
    const lastColumn = cellOf(Math.min(x + reach, max.x));
    const lastRow = cellOf(Math.min(z + reach, max.z));
    for (let column = cellOf(Math.max(x - reach, min.x)); column <= lastColumn; column++) {
      for (let row = cellOf(Math.max(z - reach, min.z)); row <= lastRow; row++) {
        for (const step of this.cells.get(keyOf(column, row)) ?? []) {
          const squared = (positions[3 * step] - x) ** 2 + (positions[3 * step + 2] - z) ** 2;
          if (squared <= reach * reach && test(step)) return true;
        }
      }
    }
    return false;
  }
}
