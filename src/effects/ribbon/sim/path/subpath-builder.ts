import { parsePathData, type PathSink } from './path-data-parser.js';
import { appendLine, type Subpath } from './subpath.js';
import type { Task } from '../time-slicing.js';

class SubpathBuilder implements PathSink {
  readonly subpaths: Subpath[] = [];
  /**
   * The current subpath's points. It is listed at its first segment, because a move alone draws
   * nothing.
   */
  private points = [0, 0];

  moveTo(x: number, y: number): void {
    this.points = [x, y];
  }

  lineTo(x: number, y: number): void {
    appendLine(this.listedPoints(), x, y);
  }

  curveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.listedPoints().push(x1, y1, x2, y2, x, y);
  }

  close(): void {
    const [x, y] = this.points;
    this.lineTo(x, y);
    this.subpaths[this.subpaths.length - 1].closed = true;
    this.moveTo(x, y);
  }

  private listedPoints(): number[] {
    const { points } = this;
    if (points.length === 2) this.subpaths.push({ points, closed: false });
    return points;
  }
}

/** Reads SVG path data. Throws with the reason and the position. */
export function* readSubpaths(data: string): Task<Subpath[]> {
  const builder = new SubpathBuilder();
  yield* parsePathData(data, builder);
  return builder.subpaths;
}

/** Straight lines through x, y, x, y and so on. Each point is also the control on both its sides. */
export function subpathsFromPoints(coordinates: ArrayLike<number>): Subpath[] {
  if (coordinates.length < 4) return [];
  const points = new Array<number>(3 * coordinates.length - 4);
  for (let i = 0; i < points.length; i += 2) {
    const given = 2 * Math.round(i / 6);
    points[i] = coordinates[given];
    points[i + 1] = coordinates[given + 1];
  }
  return [{ points, closed: false }];
}
