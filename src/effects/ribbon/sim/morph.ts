import { STEP_SECONDS } from './phases.js';
import { Polyline, type Point, type Run } from './polyline.js';

/** CSS px between samples, which is how much of a corner may be cut while it moves. */
const SAMPLE_STEP = 3;
const SAMPLE_BUDGET = 20_000;

/** Blends from the line that was on show to a new one, point by point at equal shares of their lengths. */
export class Morph {
  private readonly from = new Polyline();
  private readonly line = new Polyline();
  private fromThickness = 0;
  private seconds = 0;
  private steps = 0;
  private readonly start: Point = { x: 0, y: 0 };
  private readonly end: Point = { x: 0, y: 0 };

  get isRunning(): boolean {
    return this.steps * STEP_SECONDS < this.seconds;
  }

  /** `target` and `thickness` are what the band was heading for until now. */
  begin(target: Polyline, thickness: number, seconds: number): void {
    this.from.copy(this.towards(target, 1));
    this.fromThickness = this.thicknessTowards(thickness, 1);
    this.seconds = this.from.count ? seconds : 0;
    this.steps = 0;
  }

  finish(): void {
    this.seconds = 0;
  }

  step(): void {
    this.steps++;
  }

  thicknessTowards(thickness: number, blend: number): number {
    return thickness + (this.fromThickness - thickness) * (1 - this.eased(blend));
  }

  /** The result is valid until the next call. */
  towards(target: Polyline, blend: number): Polyline {
    const { from, line, start, end } = this;
    const share = this.eased(blend);
    if (share === 1) return target;
    if (share === 0) return from;
    const pairs = Math.max(from.runs.length, target.runs.length);
    const pairOf = ({ runs }: Polyline, pair: number): Run =>
      runs[Math.floor((pair * runs.length) / pairs)];
    const step = Math.max(SAMPLE_STEP, (from.length + target.length) / SAMPLE_BUDGET);
    line.clear();
    for (let pair = 0; pair < pairs; pair++) {
      const [old, next] = [pairOf(from, pair), pairOf(target, pair)];
      const [oldLength, nextLength] = [from.lengthOf(old), target.lengthOf(next)];
      const wanted = Math.max(oldLength, nextLength) / step;
      const samples = Math.ceil(Math.min(wanted, (4 * SAMPLE_BUDGET) / pairs)) || 1;
      for (let index = 0; index <= samples; index++) {
        const along = index / samples;
        from.locate(from.distances[old.first] + along * oldLength, start, old.first, old.last);
        target.locate(
          target.distances[next.first] + along * nextLength,
          end,
          next.first,
          next.last,
        );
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
    return share * share * (3 - 2 * share);
  }
}
