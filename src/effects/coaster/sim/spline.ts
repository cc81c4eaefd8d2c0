/** The system is diagonally dominant, so each iteration at least halves the error. */
const MAX_ITERATIONS = 60;

/**
 * A cubic spline of one coordinate, with a continuous second derivative. Segment `i` runs from
 * `values[i]` to `values[i + 1]` while its parameter goes from 0 to `spans[i]`.
 */
export class CubicSpline {
  /** The second derivative at each knot. It is zero at the ends of an open spline. */
  private readonly secondDerivatives: Float64Array;

  /** When `closed`, the last value stands for the first knot again, and may differ by whole turns. */
  constructor(
    private readonly values: Float64Array,
    private readonly spans: Float64Array,
    closed: boolean,
  ) {
    const count = spans.length;
    const secondDerivatives = (this.secondDerivatives = new Float64Array(count + 1));
    const slopes = spans.map((span, at) => (values[at + 1] - values[at]) / span);
    // Gauss-Seidel solves the open and the cyclic system alike.
    for (let iteration = 0, change = 1; iteration < MAX_ITERATIONS && change > 1e-11; iteration++) {
      change = 0;
      for (let at = closed ? 0 : 1; at < count; at++) {
        const before = (at || count) - 1;
        const neighbourSum =
          spans[before] * secondDerivatives[before] + spans[at] * secondDerivatives[at + 1];
        const secondDerivative =
          (6 * (slopes[at] - slopes[before]) - neighbourSum) / (2 * (spans[before] + spans[at]));
        change = Math.max(change, Math.abs(secondDerivative - secondDerivatives[at]));
        secondDerivatives[at] = secondDerivative;
        if (at === 0) secondDerivatives[count] = secondDerivative;
      }
    }
  }

  /** `fraction` goes from 0 to 1 along the segment. */
  value(segment: number, fraction: number): number {
    const { values, secondDerivatives } = this;
    const remainder = 1 - fraction;
    const correction =
      secondDerivatives[segment] * (1 + remainder) +
      secondDerivatives[segment + 1] * (1 + fraction);
    const linear = values[segment] * remainder + values[segment + 1] * fraction;
    return linear - (this.spans[segment] ** 2 * fraction * remainder * correction) / 6;
  }

  derivative(segment: number, fraction: number): number {
    const { values, secondDerivatives } = this;
    const span = this.spans[segment];
    const remainder = 1 - fraction;
    const correction =
      secondDerivatives[segment + 1] * (3 * fraction * fraction - 1) -
      secondDerivatives[segment] * (3 * remainder * remainder - 1);
    return (values[segment + 1] - values[segment]) / span + (span * correction) / 6;
  }

  secondDerivative(segment: number, fraction: number): number {
    return (
      this.secondDerivatives[segment] * (1 - fraction) +
      this.secondDerivatives[segment + 1] * fraction
    );
  }
}
