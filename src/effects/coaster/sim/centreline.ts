import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { CubicSpline } from './spline.js';
import {
  distanceBetween,
  MAX_LENGTH_METRES,
  TrackError,
  type TrackLayout,
} from './track-layout.js';

const MAX_STEP_METRES = 0.5;
const MIN_STEPS = 512;
/** Two-point Gauss-Legendre quadrature samples this far to either side of an interval's middle. */
const GAUSS_OFFSET = 0.5 / Math.sqrt(3);

/** The curve at even steps of arc length. Each array has a last entry at the very end. */
export interface Centreline {
  readonly closed: boolean;
  readonly length: number;
  readonly steps: number;
  readonly stepMetres: number;
  /** Relative to the first knot, until `Track` centres them. */
  readonly positions: Float64Array;
  readonly tangents: Float64Array;
  /** dT/ds. */
  readonly curvatures: Float64Array;
  /** The spline parameter at each step: 2.5 is half-way from the third knot to the fourth. */
  readonly knotParameters: Float64Array;
  /** The distance along the curve to each knot. */
  readonly knotDistances: Float64Array;
  /** The straight distance from each knot to the next. */
  readonly chords: Float64Array;
}

function checkLength(metres: number): void {
  if (!(metres <= MAX_LENGTH_METRES))
    throw new TrackError(`the track is longer than the limit of ${MAX_LENGTH_METRES} m`);
}

class Curve {
  constructor(
    readonly axes: CubicSpline[],
    private readonly chords: Float64Array,
  ) {}

  /** Metres of arc per unit of `fraction`. */
  parametricSpeed(segment: number, fraction: number): number {
    const { axes } = this;
    const x = axes[0].derivative(segment, fraction);
    const y = axes[1].derivative(segment, fraction);
    const z = axes[2].derivative(segment, fraction);
    return Math.sqrt(x * x + y * y + z * z) * this.chords[segment];
  }

  arcLength(segment: number, from: number, to: number): number {
    const middle = (from + to) / 2;
    const offset = (to - from) * GAUSS_OFFSET;
    const sum =
      this.parametricSpeed(segment, middle - offset) +
      this.parametricSpeed(segment, middle + offset);
    return (sum * (to - from)) / 2;
  }
}

/** Uses chord-length parameters, because a uniform spline overshoots where the spacing is uneven. */
export async function sampleCentreline(layout: TrackLayout): Promise<Centreline> {
  const { closed } = layout;
  const knots = closed ? [...layout.knots, layout.knots[0]] : layout.knots;
  const chords = new Float64Array(knots.length - 1).map((_, at) =>
    distanceBetween(knots[at], knots[at + 1]),
  );
  const chordSum = chords.reduce((sum, chord) => sum + chord);
  checkLength(chordSum);
  const axes: CubicSpline[] = [];
  for (const [axis, start] of knots[0].position.entries()) {
    const values = new Float64Array(knots.length).map((_, at) => knots[at].position[axis] - start);
    axes.push(new CubicSpline(values, chords, closed));
    await yieldIfNeeded();
  }
  const curve = new Curve(axes, chords);

  const sliceMetres = Math.min(MAX_STEP_METRES, chordSum / MIN_STEPS) * 2;
  const sliceParameters = [0];
  const sliceDistances = [0];
  const knotDistances = new Float64Array(knots.length);
  let length = 0;
  for (let segment = 0; segment < chords.length; segment++) {
    const slices = Math.ceil(chords[segment] / sliceMetres);
    for (let slice = 1; slice <= slices; slice++) {
      length += curve.arcLength(segment, (slice - 1) / slices, slice / slices);
      sliceParameters.push(segment + slice / slices);
      sliceDistances.push(length);
    }
    knotDistances[segment + 1] = length;
    if (segment % 1024 === 1023) await yieldIfNeeded();
  }
  checkLength(length);

  const steps = Math.max(MIN_STEPS, Math.ceil(length / MAX_STEP_METRES));
  const vectors = (): Float64Array => new Float64Array(3 * (steps + 1));
  const line: Centreline = {
    closed,
    length,
    steps,
    stepMetres: length / steps,
    positions: vectors(),
    tangents: vectors(),
    curvatures: vectors(),
    knotParameters: new Float64Array(steps + 1),
    knotDistances,
    chords,
  };
  for (let step = 0, slice = 0; step <= steps; step++) {
    const distance = step * line.stepMetres;
    while (slice < sliceParameters.length - 2 && sliceDistances[slice + 1] < distance) slice++;
    const segment = Math.floor(sliceParameters[slice]);
    const from = sliceParameters[slice] - segment;
    const to = sliceParameters[slice + 1] - segment;
    const wanted = distance - sliceDistances[slice];
    const guess =
      from + ((to - from) * wanted) / (sliceDistances[slice + 1] - sliceDistances[slice]);
    // One Newton step takes the error from millimetres to microns.
    const error =
      (curve.arcLength(segment, from, guess) - wanted) / curve.parametricSpeed(segment, guess) || 0;
    writeSample(line, step, curve, segment, Math.min(to, Math.max(from, guess - error)));
    if (step % 1024 === 1023) await yieldIfNeeded();
  }
  return line;
}

const tangent = new Vector3();
const secondDerivative = new Vector3();

function writeSample(
  line: Centreline,
  step: number,
  curve: Curve,
  segment: number,
  fraction: number,
): void {
  for (let axis = 0; axis < 3; axis++) {
    const spline = curve.axes[axis];
    line.positions[3 * step + axis] = spline.value(segment, fraction);
    tangent.setComponent(axis, spline.derivative(segment, fraction));
    secondDerivative.setComponent(axis, spline.secondDerivative(segment, fraction));
  }
  // At a cusp the first derivative is zero, and the curve leaves along its second derivative.
  if (tangent.lengthSq() < 1e-12)
    tangent.copy(secondDerivative.lengthSq() ? secondDerivative : secondDerivative.setX(1));
  const speedSquared = tangent.lengthSq();
  tangent.normalize().toArray(line.tangents, 3 * step);
  secondDerivative
    .addScaledVector(tangent, -secondDerivative.dot(tangent))
    .divideScalar(speedSquared);
  secondDerivative.toArray(line.curvatures, 3 * step);
  line.knotParameters[step] = segment + fraction;
}
