import { growArray, Polyline, SHARP_COSINE, angleBetween, type SubpathRange } from './polyline.js';

/**
 * The largest offset of the inner edge, as a fraction of the bend's radius. At 1 the normals would
 * meet.
 */
const MAX_INNER_OFFSET = 0.85;
/** The length before and after a hairpin over which the band narrows, in band widths. */
const FALLOFF_LENGTH = 1.5;

export interface BendOptions {
  /** CSS px. */
  thickness: number;
  /** The largest turn that shows no facet. */
  stepRadians: number;
  /** Sharp corners stay, for a mitre or a bevel. */
  keepsCorners: boolean;
}

/**
 * Smooths a centre line, and narrows the band on the inside of tight bends. Otherwise the inner
 * edge would intersect itself, and a strand or a letter there would run backwards.
 */
export class BendNarrower {
  readonly line = new Polyline();
  /** For each point of `line`: the fractions of the half width that remain on its left and its right. */
  widthScales = new Float32Array(2048);
  // For each point of the source: its turning angle, and how much each side narrows, from 0 to 1.
  private turns = new Float32Array(1024);
  private narrowing = new Float32Array(2048);

  apply(source: Polyline, options: BendOptions): Polyline {
    while (this.turns.length < source.count) {
      this.turns = growArray(this.turns);
      this.narrowing = growArray(this.narrowing);
    }
    this.line.clear();
    for (const subpath of source.subpaths) {
      this.measureBends(source, subpath, options);
      this.applyFalloff(source, subpath, FALLOFF_LENGTH * options.thickness);
      this.sampleSpline(source, subpath, options);
    }
    return this.line;
  }

  private measureBends(
    source: Polyline,
    subpath: SubpathRange,
    { thickness, keepsCorners }: BendOptions,
  ): void {
    const { xs, ys, distances } = source;
    const { first, last, closed } = subpath;
    this.turns.fill(0, first, last + 1);
    this.narrowing.fill(0, 2 * first, 2 * last + 2);
    for (let i = closed ? first : first + 1; i < last; i++) {
      const into = i === first ? last : i;
      const turn = angleBetween(
        xs[into] - xs[into - 1],
        ys[into] - ys[into - 1],
        xs[i + 1] - xs[i],
        ys[i + 1] - ys[i],
      );
      this.turns[i] = Math.abs(turn);
      if (keepsCorners && source.corners[i]) continue;
      const span = distances[into] - distances[into - 1] + distances[i + 1] - distances[i];
      const radius = span / (4 * Math.tan(Math.abs(turn) / 2));
      const excess = 1 - (MAX_INNER_OFFSET * radius) / (thickness / 2);
      // The lost width is the square of this value, so that the narrowing begins smoothly.
      if (excess > 0) this.narrowing[2 * i + Number(turn > 0)] = Math.sqrt(excess);
    }
  }

  /**
   * Fades each narrowing out along the line, in both directions. A loop needs two rounds, to cross
   * its seam.
   */
  private applyFalloff(
    { distances }: Polyline,
    { first, last, closed }: SubpathRange,
    length: number,
  ): void {
    const { narrowing } = this;
    const propagate = (from: number, to: number, falloff: number): void => {
      narrowing[2 * to] = Math.max(narrowing[2 * to], narrowing[2 * from] - falloff);
      narrowing[2 * to + 1] = Math.max(narrowing[2 * to + 1], narrowing[2 * from + 1] - falloff);
    };
    const falloffAfter = (i: number): number => (distances[i + 1] - distances[i]) / (length || 1);
    for (let round = closed ? 2 : 1; round > 0; round--) {
      for (let i = first; i < last; i++) propagate(i, i + 1, falloffAfter(i));
      if (closed) propagate(last, first, 0);
      if (closed) propagate(first, last, 0);
      for (let i = last - 1; i >= first; i--) propagate(i + 1, i, falloffAfter(i));
    }
  }

  /** Samples the quadratic B-spline of the points, more closely where they turn more. */
  private sampleSpline(
    source: Polyline,
    subpath: SubpathRange,
    { stepRadians, keepsCorners }: BendOptions,
  ): void {
    const { line, narrowing } = this;
    const { xs, ys } = source;
    const { first, last, closed } = subpath;
    const start = line.count;
    const add = (i: number, back: number, ahead: number, corner: number): void => {
      const before = back ? (i === first ? last : i) - 1 : i;
      const after = ahead ? i + 1 : i;
      const own = 1 - back - ahead;
      const x = back * xs[before] + own * xs[i] + ahead * xs[after];
      const y = back * ys[before] + own * ys[i] + ahead * ys[after];
      if (line.count === start) line.moveTo(x, y, closed);
      else line.lineTo(x, y, corner);
      if (2 * line.count > this.widthScales.length) this.widthScales = growArray(this.widthScales);
      for (let side = 0; side < 2; side++) {
        const amount =
          back * narrowing[2 * before + side] +
          own * narrowing[2 * i + side] +
          ahead * narrowing[2 * after + side];
        this.widthScales[2 * (line.count - 1) + side] = 1 - amount * amount;
      }
    };
    const addBend = (i: number, isWhole: boolean): void => {
      const turn = this.turns[i];
      if (keepsCorners && Math.cos(turn) < SHARP_COSINE) return add(i, 0, 0, 1);
      const count = Math.ceil(turn / stepRadians) || 1;
      for (let sample = 0; sample < (isWhole ? count : 1); sample++) {
        const fraction = (sample + 0.5) / count;
        add(i, (1 - fraction) ** 2 / 2, fraction ** 2 / 2, 0);
      }
    };
    const isLoop = closed && last > first;
    if (!isLoop) add(first, 0, 0, 1);
    for (let i = isLoop ? first : first + 1; i < last; i++) addBend(i, true);
    if (isLoop) addBend(first, false);
    else add(last, 0, 0, 1);
  }
}
