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

  /** Three box blurs along each axis, which is nearly a Gaussian of √(r² + r) cells. Beyond the border is 0. */
  blur(radius: number): this {
    const { values, columns, rows } = this;
    const line = new Float32Array(Math.max(columns, rows) + 2 * radius + 1);
    for (let pass = 0; pass < 6; pass++) {
      const [count, length, lineStep, step] =
        pass % 2 ? [columns, rows, 1, columns] : [rows, columns, columns, 1];
      for (let start = 0; start < count * lineStep; start += lineStep) {
        line.fill(0);
        for (let i = 0; i < length; i++) line[i + radius] = values[start + i * step];
        let sum = 0;
        for (let i = 0; i < 2 * radius; i++) sum += line[i];
        for (let i = 0; i < length; i++) {
          sum += line[i + 2 * radius];
          values[start + i * step] = sum / (2 * radius + 1);
          sum -= line[i];
        }
      }
    }
    return this;
  }

  map(valueOf: (value: number, index: number) => number): ScalarField {
    const result = this.blank();
    result.values.set(this.values.map(valueOf));
    return result;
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
