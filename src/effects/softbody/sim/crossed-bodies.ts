import type { Body } from './body.js';
import { overlaps } from './free-space.js';
import { distanceToPolygon, polygonContains, type Point } from './polygon.js';

/** Of a body's thickness. Contact leaves less overlap than this. */
const CROSSED_DEPTH = 0.15;

/**
 * Two slender bodies can lock like a cross: contact holds each particle outside the other body, but
 * an edge between two particles runs right through it.
 */
export function liesAcrossAnother(body: Body, bodies: readonly Body[]): boolean {
  if (body.escapeTarget) return false;
  const middles = body.outline.map(([x, y], i, rim): Point => {
    const [nextX, nextY] = rim[(i + 1) % rim.length];
    return [(x + nextX) / 2, (y + nextY) / 2];
  });
  return bodies.some((other) => {
    if (other === body || other.escapeTarget || !overlaps(body, other)) return false;
    const { outline, restShape, size } = other;
    const depth = CROSSED_DEPTH * restShape.thickness * size;
    return middles.some(
      (point) => polygonContains(outline, point) && distanceToPolygon(point, outline) > depth,
    );
  });
}
