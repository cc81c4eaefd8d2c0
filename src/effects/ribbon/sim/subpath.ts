/** A start point, then three points for each cubic. A line has its control points on its ends. */
export interface Subpath {
  points: number[];
  closed: boolean;
  /** Where touching subpaths were merged into this one: the index of each later start point. */
  seams?: Set<number>;
}

/** `at` is the index of the segment's start point. */
export function isLine(points: number[], at: number): boolean {
  return (
    points[at] === points[at + 2] &&
    points[at + 1] === points[at + 3] &&
    points[at + 4] === points[at + 6] &&
    points[at + 5] === points[at + 7]
  );
}

export function copySubpaths(subpaths: Subpath[]): Subpath[] {
  return subpaths.map(({ points, closed }) => ({ points: [...points], closed }));
}

export function appendLine(points: number[], x: number, y: number): void {
  points.push(points[points.length - 2], points[points.length - 1], x, y, x, y);
}

/** One coordinate of a cubic: x for an even `at`, y for an odd one. */
export function cubicAt(points: number[], at: number, t: number): number {
  const rest = 1 - t;
  return (
    rest * rest * (rest * points[at] + 3 * t * points[at + 2]) +
    t * t * (3 * rest * points[at + 4] + t * points[at + 6])
  );
}

/** The derivative of `cubicAt` with respect to `t`. */
export function cubicDerivativeAt(points: number[], at: number, t: number): number {
  const rest = 1 - t;
  return (
    3 * rest * rest * (points[at + 2] - points[at]) +
    6 * rest * t * (points[at + 4] - points[at + 2]) +
    3 * t * t * (points[at + 6] - points[at + 4])
  );
}

/** Between the points at two indices. */
export function distanceBetween(points: number[], from: number, to: number): number {
  return Math.sqrt((points[to] - points[from]) ** 2 + (points[to + 1] - points[from + 1]) ** 2);
}

/** A cheap upper bound of a segment's length, which is exact for a line. */
export function controlPolygonLength(points: number[], at: number): number {
  return (
    distanceBetween(points, at, at + 2) +
    distanceBetween(points, at + 2, at + 4) +
    distanceBetween(points, at + 4, at + 6)
  );
}
