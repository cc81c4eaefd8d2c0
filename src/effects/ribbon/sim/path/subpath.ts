/** A start point, then three points for each cubic. A line has its control points on its ends. */
export interface Subpath {
  points: number[];
  closed: boolean;
  /** Where touching subpaths were merged into this one: the index of each later start point. */
  seams?: Set<number>;
}

/** `i` is the index of the segment's start point. */
export function isLine(points: number[], i: number): boolean {
  return (
    points[i] === points[i + 2] &&
    points[i + 1] === points[i + 3] &&
    points[i + 4] === points[i + 6] &&
    points[i + 5] === points[i + 7]
  );
}

export function copySubpaths(subpaths: Subpath[]): Subpath[] {
  return subpaths.map(({ points, closed }) => ({ points: [...points], closed }));
}

export function appendLine(points: number[], x: number, y: number): void {
  points.push(points[points.length - 2], points[points.length - 1], x, y, x, y);
}

/** One coordinate of a cubic: x for an even `i`, y for an odd one. */
export function cubicAt(points: number[], i: number, t: number): number {
  const rest = 1 - t;
  return (
    rest * rest * (rest * points[i] + 3 * t * points[i + 2]) +
    t * t * (3 * rest * points[i + 4] + t * points[i + 6])
  );
}

/** The derivative of `cubicAt` with respect to `t`. */
export function cubicDerivativeAt(points: number[], i: number, t: number): number {
  const rest = 1 - t;
  return (
    3 * rest * rest * (points[i + 2] - points[i]) +
    6 * rest * t * (points[i + 4] - points[i + 2]) +
    3 * t * t * (points[i + 6] - points[i + 4])
  );
}

/** Between the points at two indices. */
export function distanceBetween(points: number[], from: number, to: number): number {
  return Math.sqrt((points[to] - points[from]) ** 2 + (points[to + 1] - points[from + 1]) ** 2);
}

/** A cheap upper bound of a segment's length, which is exact for a line. */
export function controlPolygonLength(points: number[], i: number): number {
  return (
    distanceBetween(points, i, i + 2) +
    distanceBetween(points, i + 2, i + 4) +
    distanceBetween(points, i + 4, i + 6)
  );
}
