/** The system is diagonally dominant, so each sweep at least halves the error. */
const MOST_SWEEPS = 60;

/**
 * A cubic spline of one coordinate, with a continuous second derivative. Segment `i` runs from
 * `values[i]` to `values[i + 1]` while its parameter goes from 0 to `spans[i]`.
 */
export class Spline {
  /** The second derivative at each knot. It is zero at the ends of an open spline. */
  private readonly bends: Float64Array;

  /** When `closed`, the last value stands for the first knot again, and may differ by whole turns. */
  constructor(
    private readonly values: Float64Array,
    private readonly spans: Float64Array,
    closed: boolean,
  ) {
    const count = spans.length;
    const bends = (this.bends = new Float64Array(count + 1));
    const slopes = spans.map((span, at) => (values[at + 1] - values[at]) / span);
    // Gauss-Seidel solves the open and the cyclic system alike.
    for (let sweep = 0, change = 1; sweep < MOST_SWEEPS && change > 1e-11; sweep++) {
      change = 0;
      for (let at = closed ? 0 : 1; at < count; at++) {
        const before = (at || count) - 1;
        const pull = spans[before] * bends[before] + spans[at] * bends[at + 1];
        const bend = (6 * (slopes[at] - slopes[before]) - pull) / (2 * (spans[before] + spans[at]));
        change = Math.max(change, Math.abs(bend - bends[at]));
        bends[at] = bend;
        if (at === 0) bends[count] = bend;
      }
    }
  }

  /** `part` goes from 0 to 1 along the segment. */
  value(segment: number, part: number): number {
    const { values, bends } = this;
    const rest = 1 - part;
    const sag = bends[segment] * (1 + rest) + bends[segment + 1] * (1 + part);
    const straight = values[segment] * rest + values[segment + 1] * part;
    return straight - (this.spans[segment] ** 2 * part * rest * sag) / 6;
  }

  slope(segment: number, part: number): number {
    const { values, bends } = this;
    const span = this.spans[segment];
    const rest = 1 - part;
    const sag = bends[segment + 1] * (3 * part * part - 1) - bends[segment] * (3 * rest * rest - 1);
    return (values[segment + 1] - values[segment]) / span + (span * sag) / 6;
  }

  bend(segment: number, part: number): number {
    return this.bends[segment] * (1 - part) + this.bends[segment + 1] * part;
  }
}
