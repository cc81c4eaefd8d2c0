import { contours } from 'd3-contour';
import Delaunator from 'delaunator';
import type { Field } from './field.js';
import { areaOf, distance, perimeterOf, type Point } from './plane.js';
import type { Silhouette } from './silhouette.js';

/** The rim takes in faint parts and hairlines too, which cover only a little of a cell. */
const RIM_COVERAGE = 0.3;
const EDGE_COVERAGE = 0.5;
/** The rim bridges a bay whose mouth is narrower than this. */
const NARROWEST_BAY = 0.16;
/** A thinner ring would have its two sides pass through each other. */
const THINNEST = 0.045;

function ringsAt(coverage: Field, level: number): Point[][] {
  const { columns, rows, values } = coverage;
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(values as unknown as number[], level);
  return coordinates.map(([outer]) =>
    outer.slice(1).map(([x, y]): Point => [coverage.xOf(x - 0.5), coverage.yOf(y - 0.5)]),
  );
}

/**
 * One simple ring around all pieces. It starts as the hull of their Delaunay triangulation and
 * gives up triangles from the outside in, but never one that joins two pieces, so they stay one body.
 */
function wrap(pieces: Point[][]): Point[] {
  const points = pieces.flat();
  const pieceOf = pieces.flatMap((ring, piece) => ring.map(() => piece));
  const { triangles, halfedges, hull } = Delaunator.from(points);
  const following = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);
  const open = [...halfedges.keys()].filter((edge) => halfedges[edge] < 0);
  const next = new Map(open.map((edge) => [triangles[edge], triangles[following(edge)]]));
  for (const edge of open) {
    const [second, third] = [following(edge), following(following(edge))];
    const [from, to, inner] = [triangles[edge], triangles[second], triangles[third]];
    const isBay = distance(points[from], points[to]) > NARROWEST_BAY;
    if (!isBay || pieceOf[from] !== pieceOf[to] || next.has(inner)) continue;
    next.set(from, inner).set(inner, to);
    open.push(halfedges[second], halfedges[third]);
  }
  let at = hull[0];
  const ring = Array.from(next, () => points[(at = next.get(at) ?? at)]);
  return areaOf(ring) < 0 ? ring.reverse() : ring;
}

/** Passes the nearest point of the edge from cell to cell, in one sweep down and one up. */
function distancesTo(coverage: Field): Field {
  const { columns, rows, values, spacing } = coverage;
  const nearestX = new Float32Array(values.length).fill(1e6);
  const nearestY = new Float32Array(values.length);
  const squares = new Float32Array(values.length).fill(Infinity);
  const offer = (at: number, x: number, y: number): void => {
    const square = ((at % columns) - x) ** 2 + (Math.floor(at / columns) - y) ** 2;
    if (square >= squares[at]) return;
    squares[at] = square;
    nearestX[at] = x;
    nearestY[at] = y;
  };
  for (let at = columns; at < (rows - 1) * columns; at++) {
    for (const step of [1, columns]) {
      if (values[at] < EDGE_COVERAGE === values[at + step] < EDGE_COVERAGE) continue;
      const share = (EDGE_COVERAGE - values[at]) / (values[at + step] - values[at]);
      const x = (at % columns) + (step === 1 ? share : 0);
      const y = Math.floor(at / columns) + (step === 1 ? 0 : share);
      offer(at, x, y);
      offer(at + step, x, y);
    }
  }
  const steps = [1, columns - 1, columns, columns + 1];
  for (let at = columns + 1; at < values.length; at++) {
    for (const step of steps) offer(at, nearestX[at - step], nearestY[at - step]);
  }
  for (let at = values.length - columns - 2; at >= 0; at--) {
    for (const step of steps) offer(at, nearestX[at + step], nearestY[at + step]);
  }
  const distances = coverage.blank();
  squares.forEach((square, at) => {
    const cells = Math.min(Math.sqrt(square), columns + rows);
    distances.values[at] = (values[at] < EDGE_COVERAGE ? spacing : -spacing) * cells;
  });
  return distances;
}

/** `coverage` is from 0 to 1, reaches 1 somewhere, and is 0 along its border. */
export function traceSilhouette(coverage: Field, width: number, height: number): Silhouette {
  const distances = distancesTo(coverage);
  let outline = wrap(ringsAt(coverage, RIM_COVERAGE));
  const lacking = THINNEST - (2 * areaOf(outline)) / perimeterOf(outline);
  if (lacking > 0) {
    const nearness = coverage.blank().fill((x, y) => -distances.at(x, y));
    outline = wrap(ringsAt(nearness, -lacking / 2));
  }
  return { width, height, outline, hasCorners: true, isDisc: false, distances };
}
