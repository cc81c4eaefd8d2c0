import { SHARP_COSINE, type Point, type Polyline } from './polyline.js';

const MIN_SIDE_TAPS = 8;
const SAMPLE_BUDGET = 20_000;

const tap: Point = { x: 0, y: 0 };

/** The cosine of the turn at a point that is not the end of an open subpath. */
export function turnCosine(
  { xs, ys, distances }: Polyline,
  first: number,
  last: number,
  i: number,
): number {
  const [into, outOf] = i === first || i === last ? [last, first] : [i, i];
  const dot =
    (xs[into] - xs[into - 1]) * (xs[outOf + 1] - xs[outOf]) +
    (ys[into] - ys[into - 1]) * (ys[outOf + 1] - ys[outOf]);
  return dot / (distances[into] - distances[into - 1]) / (distances[outOf + 1] - distances[outOf]);
}

export function hasSharpCorner(line: Polyline): boolean {
  for (const { first, last, closed } of line.subpaths) {
    for (let i = closed ? first : first + 1; i < last; i++) {
      if (turnCosine(line, first, last, i) < SHARP_COSINE) return true;
    }
  }
  return false;
}

/**
 * Whether the line bends anywhere at a smaller radius than this. A sudden change in such a bend shows
 * as an elbow on its inner side. Rounded coordinates also count, though the eye sees a smooth curve.
 */
export function hasTightBend(line: Polyline, radius: number): boolean {
  const { distances } = line;
  for (const { first, last, closed } of line.subpaths) {
    for (let i = closed ? first : first + 1; i < last; i++) {
      const into = i === first ? last : i;
      const span = distances[into] - distances[into - 1] + distances[i + 1] - distances[i];
      if (Math.acos(turnCosine(line, first, last, i)) * radius > span / 2) return true;
    }
  }
  return false;
}

/**
 * Fills `line` with `source`, convolved with a bell-shaped kernel of `radius` CSS px. A corner
 * becomes a bend with continuous curvature.
 */
export function smoothLine(
  source: Polyline,
  radius: number,
  longestStep: number,
  line: Polyline,
): void {
  const spacing = Math.max(
    Math.min(radius / MIN_SIDE_TAPS, longestStep),
    source.length / SAMPLE_BUDGET,
  );
  // On a very long line the samples lie too far apart to round anything.
  if (spacing > radius) return line.copy(source);
  line.clear();
  for (const subpath of source.subpaths) {
    const { first, last, closed } = subpath;
    const length = source.lengthOf(subpath);
    const samples = Math.max(4, Math.ceil(length / spacing));
    const sideTaps = Math.min(radius / spacing, samples / 8);
    for (let sample = 0; sample <= samples; sample++) {
      // The kernel narrows towards an open end, so that the end does not move.
      const taps = closed ? sideTaps : Math.min(sideTaps, sample, samples - sample);
      let x = 0;
      let y = 0;
      let total = 0;
      for (let step = -Math.floor(taps); step <= taps; step++) {
        const fraction = (sample + step) / samples;
        source.pointAtLength(
          source.distances[first] + (closed ? (fraction + 1) % 1 : fraction) * length,
          tap,
          first,
          last,
        );
        const weight = (1 - (step / (taps + 1)) ** 2) ** 3;
        x += weight * tap.x;
        y += weight * tap.y;
        total += weight;
      }
      if (sample === 0) line.moveTo(x / total, y / total, closed);
      else line.lineTo(x / total, y / total);
    }
  }
}
