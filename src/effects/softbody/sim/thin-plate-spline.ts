import type { RestShape } from './rest-shape.js';
import type { Point } from './polygon.js';

/** More would cost time and show nothing: the rim's springs smooth out finer ripples. */
const MAX_CONTROL_POINTS = 40;
/** Lets the spline miss control points that lie close together, so that it does not kink. */
const REGULARIZATION = 4e-4;
/** A hub that is nearer to the edge than this would only pucker the image. */
const MIN_HUB_DEPTH = 0.2;

/** r² log r, the shape of a thin plate that is pressed at one point. */
function radialBasis([x, y]: Point, [controlX, controlY]: Point): number {
  const square = (x - controlX) ** 2 + (y - controlY) ** 2;
  return square && (square * Math.log(square)) / 2;
}

/** Gauss-Jordan elimination with row pivoting. */
function invert(matrix: number[][]): number[][] {
  const order = matrix.length;
  const rows = matrix.map((row, i) => [...row, ...row.map((_, column) => Number(column === i))]);
  for (let column = 0; column < order; column++) {
    let best = column;
    for (let i = column; i < order; i++) {
      if (Math.abs(rows[i][column]) > Math.abs(rows[best][column])) best = i;
    }
    const pivot = rows[best].map((entry) => entry / rows[best][column]);
    rows[best] = rows[column];
    rows[column] = pivot;
    for (const row of rows) {
      const factor = row[column];
      if (row !== pivot) for (let i = column; i < row.length; i++) row[i] -= factor * pivot[i];
    }
  }
  return rows.map((row) => row.slice(order));
}

/**
 * Maps any point of the rest shape to the deformed body, with the particles as control points. It is the
 * smoothest such map. It leaves no creases, and is exact when the body is only moved,
 * rotated or evenly stretched, so separate pieces and holes keep their places.
 */
export class ThinPlateSpline {
  /** The array offsets of the particles that are control points. */
  readonly controlOffsets: Uint16Array;
  private readonly controlPoints: Point[];
  private readonly inverse: number[][];

  constructor({ rest, points, hub, hubDepth }: RestShape) {
    const count = Math.min(points, MAX_CONTROL_POINTS);
    const controlOffsets = Array.from(
      { length: count },
      (_, control) => 2 * Math.floor((control * points) / count),
    );
    const controlPoints = controlOffsets.map((i): Point => [
      hub[0] + rest[i],
      hub[1] + rest[i + 1],
    ]);
    if (hubDepth > MIN_HUB_DEPTH) {
      controlOffsets.push(2 * points);
      controlPoints.push(hub);
    }
    this.controlOffsets = Uint16Array.from(controlOffsets);
    this.controlPoints = controlPoints;
    const rows = controlPoints.map((controlPoint) => this.termsAt(controlPoint));
    rows.forEach((row, i) => (row[i] = REGULARIZATION));
    const moments = [0, 1, 2].map((term) => [
      ...rows.map((row) => row[controlOffsets.length + term]),
      0,
      0,
      0,
    ]);
    this.inverse = invert([...rows, ...moments]);
  }

  /** Writes each control point's weight for a point of the silhouette. */
  writeWeights(point: Point, weights: Float32Array, start: number): void {
    const terms = this.termsAt(point);
    for (let control = 0; control < this.controlOffsets.length; control++) {
      const row = this.inverse[control];
      let weight = 0;
      for (let term = 0; term < terms.length; term++) weight += row[term] * terms[term];
      weights[start + control] = weight;
    }
  }

  private termsAt(point: Point): number[] {
    return [
      ...this.controlPoints.map((controlPoint) => radialBasis(point, controlPoint)),
      1,
      ...point,
    ];
  }
}
