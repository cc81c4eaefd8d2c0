import { MathUtils } from 'three';

const { clamp } = MathUtils;

/** The space around a shape for its outline, as a fraction of the shape's mean side. */
const MARGIN = 0.14;

/** A grid of values over a shape. The shape is centred on the origin, and its longer side is 1. */
export class ScalarField {
  readonly values: Float32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
    /** The side of one cell. Values stand at the cells' centres. */
    readonly spacing: number,
  ) {
    this.values = new Float32Array(columns * rows);
  }

  /** A grid of about `resolution`² cells. */
  static around(width: number, height: number, resolution: number): ScalarField {
    const margin = ScalarField.marginAround(width, height);
    const [across, down] = [width + 2 * margin, height + 2 * margin];
    const spacing = Math.sqrt(across * down) / resolution;
    return new ScalarField(Math.ceil(across / spacing), Math.ceil(down / spacing), spacing);
  }

  static marginAround(width: number, height: number): number {
    return Math.max(0.05, MARGIN * Math.sqrt(width * height));
  }

  get width(): number {
    return this.columns * this.spacing;
  }

  get height(): number {
    return this.rows * this.spacing;
  }

  xOf(column: number): number {
    return (column + 0.5) * this.spacing - this.width / 2;
  }

  yOf(row: number): number {
    return (row + 0.5) * this.spacing - this.height / 2;
  }

  /** Nearest-neighbour sampling. */
  sample(x: number, y: number): number {
    const column = clamp(Math.floor((x + this.width / 2) / this.spacing), 0, this.columns - 1);
    const row = clamp(Math.floor((y + this.height / 2) / this.spacing), 0, this.rows - 1);
    return this.values[row * this.columns + column];
  }

  blank(): ScalarField {
    return new ScalarField(this.columns, this.rows, this.spacing);
  }

  fill(valueAt: (x: number, y: number) => number): this {
    for (let row = 0, i = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        this.values[i++] = valueAt(this.xOf(column), this.yOf(row));
      }
    }
    return this;
  }
}
