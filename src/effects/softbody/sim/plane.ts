import { MathUtils } from 'three';

const { clamp } = MathUtils;

/** y points down, as in CSS. */
export type Point = [x: number, y: number];

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** Positive for a ring that runs clockwise on the screen. */
export function areaOf(ring: readonly Point[]): number {
  return ring.reduce((sum, [x, y], at) => {
    const [nextX, nextY] = ring[(at + 1) % ring.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}

export function perimeterOf(ring: readonly Point[]): number {
  return ring.reduce((sum, point, at) => sum + distance(point, ring[(at + 1) % ring.length]), 0);
}

export function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [alongX, alongY] = [toX - fromX, toY - fromY];
  const share = ((x - fromX) * alongX + (y - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1);
  const nearest = clamp(share, 0, 1);
  return Math.hypot(fromX + nearest * alongX - x, fromY + nearest * alongY - y);
}

export function distanceToRing(point: Point, ring: readonly Point[]): number {
  return ring.reduce(
    (least, from, at) =>
      Math.min(least, distanceToSegment(point, from, ring[(at + 1) % ring.length])),
    Infinity,
  );
}
