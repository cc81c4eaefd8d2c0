import { contours } from 'd3-contour';
import Delaunator from 'delaunator';
import type { ScalarField } from './scalar-field.js';
import { polygonArea, distance, polygonPerimeter, type Point } from './polygon.js';
import type { Silhouette } from './silhouette.js';

/** The rim takes in faint parts and hairlines too, which cover only a little of a cell. */
const RIM_COVERAGE = 0.3;
const EDGE_COVERAGE = 0.5;
/** The outline bridges a concavity whose opening is narrower than this. */
const MIN_CONCAVITY_WIDTH = 0.16;
/** The two sides of a thinner outline would pass through each other. */
const MIN_THICKNESS = 0.045;

function contoursAt(coverage: ScalarField, level: number): Point[][] {
  const { columns, rows, values } = coverage;
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(values as unknown as number[], level);
  return coordinates.map(([outer]) =>
    outer.slice(1).map(([x, y]): Point => [coverage.xOf(x - 0.5), coverage.yOf(y - 0.5)]),
  );
}

/**
 * One simple polygon around all pieces. It starts as the hull of their Delaunay triangulation and
 * removes triangles from the outside in, but never one that joins two pieces, so they stay one body.
 */
function concaveHull(pieces: Point[][]): Point[] {
  const points = pieces.flat();
  const pieceOf = pieces.flatMap((polygon, piece) => polygon.map(() => piece));
  const { triangles, halfedges, hull } = Delaunator.from(points);
  const following = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);
  const open = [...halfedges.keys()].filter((edge) => halfedges[edge] < 0);
  const next = new Map(open.map((edge) => [triangles[edge], triangles[following(edge)]]));
  for (const edge of open) {
    const [second, third] = [following(edge), following(following(edge))];
    const [from, to, inner] = [triangles[edge], triangles[second], triangles[third]];
    const isConcavity = distance(points[from], points[to]) > MIN_CONCAVITY_WIDTH;
    if (!isConcavity || pieceOf[from] !== pieceOf[to] || next.has(inner)) continue;
    next.set(from, inner).set(inner, to);
    open.push(halfedges[second], halfedges[third]);
  }
  let i = hull[0];
  const polygon = Array.from(next, () => points[(i = next.get(i) ?? i)]);
  return polygonArea(polygon) < 0 ? polygon.reverse() : polygon;
}

/** A distance transform that propagates the nearest edge point in two sweeps, down and up. */
export function signedDistanceField(coverage: ScalarField): ScalarField {
  const { columns, rows, values, spacing } = coverage;
  const nearestX = new Float32Array(values.length).fill(1e6);
  const nearestY = new Float32Array(values.length);
  const squares = new Float32Array(values.length).fill(Infinity);
  const offer = (i: number, x: number, y: number): void => {
    const square = ((i % columns) - x) ** 2 + (Math.floor(i / columns) - y) ** 2;
    if (square >= squares[i]) return;
    squares[i] = square;
    nearestX[i] = x;
    nearestY[i] = y;
  };
  for (let i = columns; i < (rows - 1) * columns; i++) {
    for (const step of [1, columns]) {
      if (values[i] < EDGE_COVERAGE === values[i + step] < EDGE_COVERAGE) continue;
      const fraction = (EDGE_COVERAGE - values[i]) / (values[i + step] - values[i]);
      const x = (i % columns) + (step === 1 ? fraction : 0);
      const y = Math.floor(i / columns) + (step === 1 ? 0 : fraction);
      offer(i, x, y);
      offer(i + step, x, y);
    }
  }
  const steps = [1, columns - 1, columns, columns + 1];
  for (let i = columns + 1; i < values.length; i++) {
    for (const step of steps) offer(i, nearestX[i - step], nearestY[i - step]);
  }
  for (let i = values.length - columns - 2; i >= 0; i--) {
    for (const step of steps) offer(i, nearestX[i + step], nearestY[i + step]);
  }
  const { values: soft } = coverage.map((value) => value).blur(1);
  const squareAlongEdge = (i: number): number => {
    if (squares[i] > 9) return 0;
    const [slopeX, slopeY] = [soft[i + 1] - soft[i - 1], soft[i + columns] - soft[i - columns]];
    const along =
      ((i % columns) - nearestX[i]) * slopeY - (Math.floor(i / columns) - nearestY[i]) * slopeX;
    return Math.min(0.5, (along * along) / (slopeX * slopeX + slopeY * slopeY) || 0);
  };
  const distances = coverage.blank();
  squares.forEach((square, i) => {
    // The edge points are up to √2 cells apart. Measured to them alone, a smooth edge would be bumpy.
    const cells = Math.min(Math.sqrt(Math.max(0, square - squareAlongEdge(i))), columns + rows);
    distances.values[i] = (values[i] < EDGE_COVERAGE ? spacing : -spacing) * cells;
  });
  return distances;
}

/** `coverage` is from 0 to 1, reaches 1 somewhere, and is 0 along its border. */
export function traceSilhouette(coverage: ScalarField, width: number, height: number): Silhouette {
  const distances = signedDistanceField(coverage);
  let outline = concaveHull(contoursAt(coverage, RIM_COVERAGE));
  const lacking = MIN_THICKNESS - (2 * polygonArea(outline)) / polygonPerimeter(outline);
  if (lacking > 0) {
    const nearness = coverage.blank().fill((x, y) => -distances.sample(x, y));
    outline = concaveHull(contoursAt(nearness, -lacking / 2));
  }
  return { width, height, outline, hasCorners: true, isDisc: false, distances };
}
