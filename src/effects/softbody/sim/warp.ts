import type { Mould } from './mould.js';
import type { Point } from './plane.js';

/** More would cost time and show nothing: the rim's springs smooth out finer ripples. */
const MOST_PINS = 40;
/** Lets the sheet pass a little beside pins that lie close together, rather than kink. */
const SLACK = 4e-4;
/** A hub that is nearer to the edge than this would only pucker the picture. */
const SHALLOWEST_HUB = 0.2;

/** r² log r, the shape of a thin plate that is pressed at one point. */
function bend([x, y]: Point, [pinX, pinY]: Point): number {
  const square = (x - pinX) ** 2 + (y - pinY) ** 2;
  return square && (square * Math.log(square)) / 2;
}

/** Gauss-Jordan elimination with row pivoting. */
function invert(matrix: number[][]): number[][] {
  const order = matrix.length;
  const rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
  for (let column = 0; column < order; column++) {
    let best = column;
    for (let at = column; at < order; at++) {
      if (Math.abs(rows[at][column]) > Math.abs(rows[best][column])) best = at;
    }
    const pivot = rows[best].map((entry) => entry / rows[best][column]);
    rows[best] = rows[column];
    rows[column] = pivot;
    for (const row of rows) {
      const factor = row[column];
      if (row !== pivot) for (let at = column; at < row.length; at++) row[at] -= factor * pivot[at];
    }
  }
  return rows.map((row) => row.slice(order));
}

/**
 * Carries any point of a picture along with a body's particles, by a thin-plate spline: the
 * smoothest sheet through them. It leaves no creases, and is exact when the body is only moved,
 * turned or evenly stretched, so separate pieces and holes keep their places.
 */
export class Warp {
  /** The offsets of the particles that the sheet is pinned to. */
  readonly pins: Uint16Array;
  private readonly places: Point[];
  private readonly inverse: number[][];

  constructor({ rest, points, hub, hubDepth }: Mould) {
    const count = Math.min(points, MOST_PINS);
    const pins = Array.from({ length: count }, (_, pin) => 2 * Math.floor((pin * points) / count));
    const places = pins.map((at): Point => [hub[0] + rest[at], hub[1] + rest[at + 1]]);
    if (hubDepth > SHALLOWEST_HUB) {
      pins.push(2 * points);
      places.push(hub);
    }
    this.pins = Uint16Array.from(pins);
    this.places = places;
    const rows = places.map((place) => this.termsAt(place));
    rows.forEach((row, at) => (row[at] = SLACK));
    const moments = [0, 1, 2].map((term) => [
      ...rows.map((row) => row[pins.length + term]),
      0,
      0,
      0,
    ]);
    this.inverse = invert([...rows, ...moments]);
  }

  /** Writes each pin's share in a point of the silhouette. */
  writeShares(point: Point, shares: Float32Array, start: number): void {
    const terms = this.termsAt(point);
    for (let pin = 0; pin < this.pins.length; pin++) {
      const row = this.inverse[pin];
      let share = 0;
      for (let term = 0; term < terms.length; term++) share += row[term] * terms[term];
      shares[start + pin] = share;
    }
  }

  private termsAt(point: Point): number[] {
    return [...this.places.map((place) => bend(point, place)), 1, ...point];
  }
}
