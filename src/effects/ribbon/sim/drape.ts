import { doubled, Polyline, SHARP_COSINE, turnBetween, type Run } from './polyline.js';

/** How much of the way to a bend's centre the cloth may reach. At 1, its ribs would meet there. */
const TIGHTEST = 0.85;
/** Band widths before and after a hairpin over which the cloth is gathered. */
const GATHER_LENGTH = 1.5;

export interface DrapeShape {
  /** CSS px. */
  thickness: number;
  /** The largest turn that shows no facet. */
  stepRadians: number;
  /** Sharp corners stay, for a mitre or a bevel. */
  keepsCorners: boolean;
}

/**
 * Lays cloth along a line. A stroke overlaps itself inside a tight bend, where a strand or a letter
 * would double back. Cloth is gathered there instead, and takes the bend in a smooth curve.
 */
export class Drape {
  readonly line = new Polyline();
  /** For each point of `line`: the shares of the half width that remain on its left and its right. */
  shares = new Float32Array(2048);
  // For each point of the source: its turn, and how deeply each side is gathered, from 0 to 1.
  private turns = new Float32Array(1024);
  private depths = new Float32Array(2048);

  lay(source: Polyline, shape: DrapeShape): Polyline {
    while (this.turns.length < source.count) {
      this.turns = doubled(this.turns);
      this.depths = doubled(this.depths);
    }
    this.line.clear();
    for (const run of source.runs) {
      this.measure(source, run, shape);
      this.spread(source, run, GATHER_LENGTH * shape.thickness);
      this.trace(source, run, shape);
    }
    return this.line;
  }

  private measure(source: Polyline, run: Run, { thickness, keepsCorners }: DrapeShape): void {
    const { xs, ys, distances } = source;
    const { first, last, closed } = run;
    this.turns.fill(0, first, last + 1);
    this.depths.fill(0, 2 * first, 2 * last + 2);
    for (let at = closed ? first : first + 1; at < last; at++) {
      const into = at === first ? last : at;
      const turn = turnBetween(
        xs[into] - xs[into - 1],
        ys[into] - ys[into - 1],
        xs[at + 1] - xs[at],
        ys[at + 1] - ys[at],
      );
      this.turns[at] = Math.abs(turn);
      if (keepsCorners && source.corners[at]) continue;
      const span = distances[into] - distances[into - 1] + distances[at + 1] - distances[at];
      const radius = span / (4 * Math.tan(Math.abs(turn) / 2));
      const excess = 1 - (TIGHTEST * radius) / (thickness / 2);
      // The share that is lost is the depth squared, so that a gather begins without a kink.
      if (excess > 0) this.depths[2 * at + Number(turn > 0)] = Math.sqrt(excess);
    }
  }

  /** Lets each gather run out along the line, both ways. A loop takes two laps, to cross its seam. */
  private spread({ distances }: Polyline, { first, last, closed }: Run, length: number): void {
    const { depths } = this;
    const pass = (from: number, to: number, fall: number): void => {
      depths[2 * to] = Math.max(depths[2 * to], depths[2 * from] - fall);
      depths[2 * to + 1] = Math.max(depths[2 * to + 1], depths[2 * from + 1] - fall);
    };
    const fallAfter = (at: number): number => (distances[at + 1] - distances[at]) / (length || 1);
    for (let lap = closed ? 2 : 1; lap > 0; lap--) {
      for (let at = first; at < last; at++) pass(at, at + 1, fallAfter(at));
      if (closed) pass(last, first, 0);
      if (closed) pass(first, last, 0);
      for (let at = last - 1; at >= first; at--) pass(at + 1, at, fallAfter(at));
    }
  }

  /** Samples the quadratic B-spline of the points, more closely where they turn more. */
  private trace(source: Polyline, run: Run, { stepRadians, keepsCorners }: DrapeShape): void {
    const { line, depths } = this;
    const { xs, ys } = source;
    const { first, last, closed } = run;
    const start = line.count;
    const add = (at: number, back: number, ahead: number, corner: number): void => {
      const before = back ? (at === first ? last : at) - 1 : at;
      const after = ahead ? at + 1 : at;
      const own = 1 - back - ahead;
      const x = back * xs[before] + own * xs[at] + ahead * xs[after];
      const y = back * ys[before] + own * ys[at] + ahead * ys[after];
      if (line.count === start) line.moveTo(x, y, closed);
      else line.lineTo(x, y, corner);
      if (2 * line.count > this.shares.length) this.shares = doubled(this.shares);
      for (let side = 0; side < 2; side++) {
        const depth =
          back * depths[2 * before + side] +
          own * depths[2 * at + side] +
          ahead * depths[2 * after + side];
        this.shares[2 * (line.count - 1) + side] = 1 - depth * depth;
      }
    };
    const addBend = (at: number, isWhole: boolean): void => {
      const turn = this.turns[at];
      if (keepsCorners && Math.cos(turn) < SHARP_COSINE) return add(at, 0, 0, 1);
      const count = Math.ceil(turn / stepRadians) || 1;
      for (let sample = 0; sample < (isWhole ? count : 1); sample++) {
        const share = (sample + 0.5) / count;
        add(at, (1 - share) ** 2 / 2, share ** 2 / 2, 0);
      }
    };
    const isLoop = closed && last > first;
    if (!isLoop) add(first, 0, 0, 1);
    for (let at = isLoop ? first : first + 1; at < last; at++) addBend(at, true);
    if (isLoop) addBend(first, false);
    else add(last, 0, 0, 1);
  }
}
