import { MathUtils } from 'three';
import { STEP_SECONDS } from './phases.js';
import { Polyline, type Point, type Run } from './polyline.js';
import type { Figure } from './style.js';

const { lerp, smoothstep } = MathUtils;

/** CSS px between samples, which is how much of a corner may be cut while it moves. */
const SAMPLE_STEP = 3;
const SAMPLE_BUDGET = 20_000;
const ALIGNMENT_SAMPLES = 16;
const MAX_ALIGNED_PAIRS = 200;

/** The numbers that blend together with the line. */
export interface Bearing extends Figure {
  /** CSS px. */
  thickness: number;
  /** 1 for a line that is all loops, and 0 for any other. */
  looping: number;
}

/** The point at a share of the new run comes from `offset + direction × share` of the old one. */
interface Pair {
  old: Run;
  next: Run;
  offset: number;
  direction: number;
}

const start: Point = { x: 0, y: 0 };
const end: Point = { x: 0, y: 0 };

/** A share outside 0 to 1 goes round the run. */
function locateShare(line: Polyline, run: Run, share: number, point: Point): void {
  const along = share === 1 ? 1 : share - Math.floor(share);
  line.locate(line.distances[run.first] + along * line.lengthOf(run), point, run.first, run.last);
}

/** Two loops may start anywhere and run either way. Matched badly, one collapses through itself. */
function alignLoops(from: Polyline, to: Polyline, pair: Pair): void {
  let leastTravel = Infinity;
  for (const direction of [1, -1]) {
    for (let turn = 0; turn < ALIGNMENT_SAMPLES; turn++) {
      const offset = turn / ALIGNMENT_SAMPLES - 0.5;
      let travel = 0;
      for (let share = 0; share < 1; share += 1 / ALIGNMENT_SAMPLES) {
        locateShare(from, pair.old, offset + direction * share, start);
        locateShare(to, pair.next, share, end);
        travel += (start.x - end.x) ** 2 + (start.y - end.y) ** 2;
      }
      if (travel >= leastTravel) continue;
      leastTravel = travel;
      Object.assign(pair, { offset, direction });
    }
  }
}

/** Where one line has more runs than the other, several share a partner. */
function pairRuns(from: Polyline, to: Polyline): Pair[] {
  const length = Math.max(from.runs.length, to.runs.length);
  return Array.from({ length }, (_, index) => {
    const [old, next] = [from, to].map(
      ({ runs }) => runs[Math.floor((index * runs.length) / length)],
    );
    const pair = { old, next, offset: 0, direction: 1 };
    if (old.closed && next.closed && index < MAX_ALIGNED_PAIRS) alignLoops(from, to, pair);
    return pair;
  });
}

/** Blends from the line that was on show to `target`, point by point at equal shares of their lengths. */
export class Morph {
  private readonly from = new Polyline();
  private readonly line = new Polyline();
  private pairs: Pair[] = [];
  private fromBearing?: Bearing;
  private seconds = 0;
  private steps = 0;
  private wasUnderWay = false;

  constructor(private readonly target: Polyline) {}

  get isRunning(): boolean {
    return this.steps * STEP_SECONDS < this.seconds;
  }

  /** Call it before the target changes, and `aim()` after. */
  begin(seconds: number, oldBearing: Bearing, clothStep: number): void {
    const shown = this.lineAt(1, clothStep);
    if (shown !== this.from) this.from.copy(shown);
    this.fromBearing = this.bearingAt(1, oldBearing);
    this.wasUnderWay = this.isRunning;
    this.seconds = this.from.count ? seconds : 0;
    this.steps = 0;
  }

  aim(): void {
    if (this.isRunning) this.pairs = pairRuns(this.from, this.target);
  }

  finish(): void {
    this.seconds = 0;
  }

  step(): void {
    this.steps++;
  }

  bearingAt(blend: number, target: Bearing): Bearing {
    const { fromBearing } = this;
    if (!this.isRunning || !fromBearing) return target;
    const bearing = { ...target };
    for (const name of Object.keys(bearing) as (keyof Bearing)[])
      bearing[name] = lerp(fromBearing[name], target[name], this.eased(blend));
    return bearing;
  }

  /**
   * Cloth is sampled every `clothStep` CSS px: any closer, the ends of the two lines' own steps would
   * count as tight bends. The result is valid until the next call.
   */
  lineAt(blend: number, clothStep: number): Polyline {
    const { from, line, pairs, target: to } = this;
    const share = this.eased(blend);
    if (share === 1) return to;
    if (share === 0) return from;
    const step = Math.max(SAMPLE_STEP, clothStep, (from.length + to.length) / SAMPLE_BUDGET);
    line.clear();
    for (const { old, next, offset, direction } of pairs) {
      const wanted = Math.max(from.lengthOf(old), to.lengthOf(next)) / step;
      const samples = Math.ceil(Math.min(wanted, (4 * SAMPLE_BUDGET) / pairs.length)) || 1;
      // The start slides from the old loop's to the new one's, and the gradient with it.
      const slide = -direction * offset * (1 - share);
      for (let index = 0; index <= samples; index++) {
        const along = index / samples + slide;
        locateShare(from, old, offset + direction * along, start);
        locateShare(to, next, along, end);
        const x = start.x + (end.x - start.x) * share;
        const y = start.y + (end.y - start.y) * share;
        if (index === 0) line.moveTo(x, y, old.closed && next.closed);
        else line.lineTo(x, y);
      }
    }
    return line;
  }

  private eased(blend: number): number {
    if (!this.isRunning) return 1;
    const share = (Math.max(0, this.steps - 1 + blend) * STEP_SECONDS) / this.seconds;
    // Starting from rest each time, a path that changes on every frame would never be followed.
    return this.wasUnderWay ? share * (2 - share) : smoothstep(share, 0, 1);
  }
}
