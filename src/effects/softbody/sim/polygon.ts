import { MathUtils } from 'three';

const { clamp } = MathUtils;

/** y points down, as in CSS. */
export type Point = [x: number, y: number];

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** Signed: positive for a polygon that runs clockwise on the screen. */
export function polygonArea(polygon: readonly Point[]): number {
  return polygon.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = polygon[(i + 1) % polygon.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}

export function polygonPerimeter(polygon: readonly Point[]): number {
  return polygon.reduce(
    (sum, point, i) => sum + distance(point, polygon[(i + 1) % polygon.length]),
    0,
  );
}

export function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [alongX, alongY] = [toX - fromX, toY - fromY];
  const fraction = ((x - fromX) * alongX + (y - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1);
  const nearest = clamp(fraction, 0, 1);
  return Math.hypot(fromX + nearest * alongX - x, fromY + nearest * alongY - y);
}

export function distanceToPolygon(point: Point, polygon: readonly Point[]): number {
  return polygon.reduce(
    (least, from, i) =>
      Math.min(least, distanceToSegment(point, from, polygon[(i + 1) % polygon.length])),
    Infinity,
  );
}

export function polygonContains(polygon: Point[], [x, y]: Point): boolean {
  const crossings = polygon.filter(([fromX, fromY], i) => {
    const [toX, toY] = polygon[(i + 1) % polygon.length];
    return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}
