import { parsePathData, type PathPen } from './path-data.js';
import { appendLine, type Subpath } from './subpath.js';
import type { Task } from './time-slicing.js';

class SubpathPen implements PathPen {
  readonly subpaths: Subpath[] = [];
  /** The open subpath's points. It is listed with its first segment, since a lone move draws nothing. */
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

/** Reads SVG path data. What it throws says what is wrong, and where. */
export function* readSubpaths(data: string): Task<Subpath[]> {
  const pen = new SubpathPen();
  yield* parsePathData(data, pen);
  return pen.subpaths;
}

/** Straight lines through x, y, x, y and so on. Each point is also the control on both its sides. */
export function joinPoints(coordinates: ArrayLike<number>): Subpath[] {
  if (coordinates.length < 4) return [];
  const points = new Array<number>(3 * coordinates.length - 4);
  for (let at = 0; at < points.length; at += 2) {
    const given = 2 * Math.round(at / 6);
    points[at] = coordinates[given];
    points[at + 1] = coordinates[given + 1];
  }
  return [{ points, closed: false }];
}
