import { SHARP_COSINE, type Point, type Polyline } from './polyline.js';

const LEAST_SIDE_TAPS = 8;
const SAMPLE_BUDGET = 20_000;

const tap: Point = { x: 0, y: 0 };

/** The cosine of the turn at a point that is not the end of an open run. */
export function turnCosine(
  { xs, ys, distances }: Polyline,
  first: number,
  last: number,
  at: number,
): number {
  const [into, outOf] = at === first || at === last ? [last, first] : [at, at];
  const dot =
    (xs[into] - xs[into - 1]) * (xs[outOf + 1] - xs[outOf]) +
    (ys[into] - ys[into - 1]) * (ys[outOf + 1] - ys[outOf]);
  return dot / (distances[into] - distances[into - 1]) / (distances[outOf + 1] - distances[outOf]);
}

export function hasSharpCorner(line: Polyline): boolean {
  for (const { first, last, closed } of line.runs) {
    for (let at = closed ? first : first + 1; at < last; at++) {
      if (turnCosine(line, first, last, at) < SHARP_COSINE) return true;
    }
  }
  return false;
}

/**
 * Whether the line bends anywhere at a smaller radius than this. A sudden change in such a bend shows
 * as an elbow on its inner side. Rounded coordinates also count, though the eye sees a smooth curve.
 */
export function hasKink(line: Polyline, radius: number): boolean {
  const { distances } = line;
  for (const { first, last, closed } of line.runs) {
    for (let at = closed ? first : first + 1; at < last; at++) {
      const into = at === first ? last : at;
      const span = distances[into] - distances[into - 1] + distances[at + 1] - distances[at];
      if (Math.acos(turnCosine(line, first, last, at)) * radius > span / 2) return true;
    }
  }
  return false;
}

/**
 * Fills `line` with `source`, averaged under a bell curve that reaches `radius` CSS px to each side.
 * A corner becomes a bend with no kink at either end.
 */
export function soften(
  source: Polyline,
  radius: number,
  longestStep: number,
  line: Polyline,
): void {
  const spacing = Math.max(
    Math.min(radius / LEAST_SIDE_TAPS, longestStep),
    source.length / SAMPLE_BUDGET,
  );
  // On a very long line the samples lie too far apart to round anything.
  if (spacing > radius) return line.copy(source);
  line.clear();
  for (const run of source.runs) {
    const { first, last, closed } = run;
    const length = source.lengthOf(run);
    const samples = Math.max(4, Math.ceil(length / spacing));
    const sideTaps = Math.min(radius / spacing, samples / 8);
    for (let sample = 0; sample <= samples; sample++) {
      // The bell narrows towards an open end, so that the end stays where it is.
      const reach = closed ? sideTaps : Math.min(sideTaps, sample, samples - sample);
      let x = 0;
      let y = 0;
      let total = 0;
      for (let step = -Math.floor(reach); step <= reach; step++) {
        const share = (sample + step) / samples;
        source.locate(
          source.distances[first] + (closed ? (share + 1) % 1 : share) * length,
          tap,
          first,
          last,
        );
        const weight = (1 - (step / (reach + 1)) ** 2) ** 3;
        x += weight * tap.x;
        y += weight * tap.y;
        total += weight;
      }
      if (sample === 0) line.moveTo(x / total, y / total, closed);
      else line.lineTo(x / total, y / total);
    }
  }
}
