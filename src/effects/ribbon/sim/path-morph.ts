import { MathUtils } from 'three';
import { STEP_SECONDS } from './animation-phases.js';
import { Polyline, type Point, type SubpathRange } from './polyline.js';
import type { ShapeModifiers } from './style.js';

const { lerp, smoothstep } = MathUtils;

/** CSS px between samples, which is how much of a corner may be cut while it moves. */
const SAMPLE_STEP = 3;
const SAMPLE_BUDGET = 20_000;
const ALIGNMENT_SAMPLES = 16;
const MAX_ALIGNED_PAIRS = 200;

/** The values that are interpolated together with the line. */
export interface MorphableStyle extends ShapeModifiers {
  /** CSS px. */
  thickness: number;
  size: number;
  flare: number;
  gradientSpan: number;
  /** 1 for a line that is all loops, and 0 for any other. */
  loopBlend: number;
}

/** The point at a fraction of the new subpath comes from `offset + direction × share` of the old one. */
interface SubpathPair {
  old: SubpathRange;
  next: SubpathRange;
  offset: number;
  direction: number;
}

const start: Point = { x: 0, y: 0 };
const end: Point = { x: 0, y: 0 };

/** A fraction outside 0 to 1 wraps around the subpath. */
function pointAtFraction(
  line: Polyline,
  subpath: SubpathRange,
  fraction: number,
  point: Point,
): void {
  const along = fraction === 1 ? 1 : fraction - Math.floor(fraction);
  line.pointAtLength(
    line.distances[subpath.first] + along * line.lengthOf(subpath),
    point,
    subpath.first,
    subpath.last,
  );
}

/**
 * Finds the start and the direction at which two loops match best. A bad match makes the loop
 * collapse during the morph.
 */
function alignLoops(from: Polyline, to: Polyline, pair: SubpathPair): void {
  let lowestCost = Infinity;
  for (const direction of [1, -1]) {
    for (let turn = 0; turn < ALIGNMENT_SAMPLES; turn++) {
      const offset = turn / ALIGNMENT_SAMPLES - 0.5;
      let cost = 0;
      for (let fraction = 0; fraction < 1; fraction += 1 / ALIGNMENT_SAMPLES) {
        pointAtFraction(from, pair.old, offset + direction * fraction, start);
        pointAtFraction(to, pair.next, fraction, end);
        cost += (start.x - end.x) ** 2 + (start.y - end.y) ** 2;
      }
      if (cost >= lowestCost) continue;
      lowestCost = cost;
      Object.assign(pair, { offset, direction });
    }
  }
}

/** Where one line has more subpaths than the other, several share a partner. */
function matchSubpaths(from: Polyline, to: Polyline): SubpathPair[] {
  const length = Math.max(from.subpaths.length, to.subpaths.length);
  return Array.from({ length }, (_, index) => {
    const [old, next] = [from, to].map(
      ({ subpaths }) => subpaths[Math.floor((index * subpaths.length) / length)],
    );
    const pair = { old, next, offset: 0, direction: 1 };
    if (old.closed && next.closed && index < MAX_ALIGNED_PAIRS) alignLoops(from, to, pair);
    return pair;
  });
}

/**
 * Interpolates from the last drawn line to `target`, between points at equal fractions of their
 * lengths.
 */
export class PathMorph {
  private readonly from = new Polyline();
  private readonly line = new Polyline();
  private pairs: SubpathPair[] = [];
  private fromStyle?: MorphableStyle;
  private seconds = 0;
  private steps = 0;
  private wasInterrupted = false;

  constructor(private readonly target: Polyline) {}

  get isRunning(): boolean {
    return this.steps * STEP_SECONDS < this.seconds;
  }

  /** Call it before the target changes, and `pairSubpaths()` after. */
  begin(seconds: number, oldStyle: MorphableStyle, clothStep: number): void {
    const shown = this.lineAt(1, clothStep);
    if (shown !== this.from) this.from.copy(shown);
    this.fromStyle = this.styleAt(1, oldStyle);
    this.wasInterrupted = this.isRunning;
    this.seconds = this.from.count ? seconds : 0;
    this.steps = 0;
  }

  pairSubpaths(): void {
    if (this.isRunning) this.pairs = matchSubpaths(this.from, this.target);
  }

  finish(): void {
    this.seconds = 0;
  }

  step(): void {
    this.steps++;
  }

  styleAt(blend: number, target: MorphableStyle): MorphableStyle {
    const { fromStyle } = this;
    if (!this.isRunning || !fromStyle) return target;
    const currentStyle = { ...target };
    for (const name of Object.keys(currentStyle) as (keyof MorphableStyle)[])
      currentStyle[name] = lerp(fromStyle[name], target[name], this.eased(blend));
    return currentStyle;
  }

  /**
   * Cloth is sampled every `clothStep` CSS px: any closer, the ends of the two lines' own steps would
   * count as tight bends. The result is valid until the next call.
   */
  lineAt(blend: number, clothStep: number): Polyline {
    const { from, line, pairs, target: to } = this;
    const fraction = this.eased(blend);
    if (fraction === 1) return to;
    if (fraction === 0) return from;
    const step = Math.max(SAMPLE_STEP, clothStep, (from.length + to.length) / SAMPLE_BUDGET);
    line.clear();
    for (const { old, next, offset, direction } of pairs) {
      const wanted = Math.max(from.lengthOf(old), to.lengthOf(next)) / step;
      const samples = Math.ceil(Math.min(wanted, (4 * SAMPLE_BUDGET) / pairs.length)) || 1;
      // The start slides from the old loop's to the new one's, and the gradient with it.
      const slide = -direction * offset * (1 - fraction);
      for (let index = 0; index <= samples; index++) {
        const along = index / samples + slide;
        pointAtFraction(from, old, offset + direction * along, start);
        pointAtFraction(to, next, along, end);
        const x = start.x + (end.x - start.x) * fraction;
        const y = start.y + (end.y - start.y) * fraction;
        if (index === 0) line.moveTo(x, y, old.closed && next.closed);
        else line.lineTo(x, y);
      }
    }
    return line;
  }

  private eased(blend: number): number {
    if (!this.isRunning) return 1;
    const fraction = (Math.max(0, this.steps - 1 + blend) * STEP_SECONDS) / this.seconds;
    // An interrupted morph does not ease in again. Otherwise it would never follow a path that
    // changes on every frame.
    return this.wasInterrupted ? fraction * (2 - fraction) : smoothstep(fraction, 0, 1);
  }
}
