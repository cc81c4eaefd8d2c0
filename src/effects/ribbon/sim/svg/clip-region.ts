import { MathUtils } from 'three';
import { Extent } from '../../../../geometry/extent.js';
import { cubicAt, isLine, type Subpath } from '../path/subpath.js';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';

/** A filled shape. In a mask, a black one is a hole in the shapes before it. */
export interface Area {
  subpaths: Subpath[];
  isEvenOdd: boolean;
  isHole?: boolean;
}

interface Polygon extends Omit<Area, 'subpaths'> {
  /** x, y, x, y for each edge. */
  edges: number[];
  bounds: Extent;
}

const EDGES_PER_CURVE = 16;

/** Around the control points, and so around the curves. */
export function controlBounds(subpaths: Subpath[]): Extent {
  const bounds = new Extent();
  for (const { points } of subpaths) bounds.addVertices(points, 2, points.length / 2);
  return bounds;
}

export function segmentBounds(points: number[], i: number): Extent {
  return controlBounds([{ points: points.slice(i, i + 8), closed: false }]);
}

/** Positive inside the polygon. */
function signedDistanceTo({ edges, isEvenOdd }: Polygon, x: number, y: number): number {
  let winding = 0;
  let nearestSquared = Infinity;
  for (let i = 0; i < edges.length; i += 4) {
    const fromX = edges[i] - x;
    const fromY = edges[i + 1] - y;
    const alongX = edges[i + 2] - edges[i];
    const alongY = edges[i + 3] - edges[i + 1];
    const crossesRow = edges[i + 1] > y !== edges[i + 3] > y;
    if (crossesRow && fromX - (fromY * alongX) / alongY > 0) winding += Math.sign(alongY);
    const projection = -(fromX * alongX + fromY * alongY) / (alongX ** 2 + alongY ** 2 || 1);
    const t = MathUtils.clamp(projection, 0, 1);
    nearestSquared = Math.min(
      nearestSquared,
      (fromX + t * alongX) ** 2 + (fromY + t * alongY) ** 2,
    );
  }
  return Math.sqrt(nearestSquared) * ((isEvenOdd ? winding % 2 : winding) ? 1 : -1);
}

/** The part of the plane that some filled shapes cover, as a signed distance function. */
export class Region {
  readonly bounds = new Extent();
  edgeCount = 0;
  private readonly polygons: Polygon[] = [];

  static *of(areas: Area[]): Task<Region> {
    const region = new Region();
    let segments = 0;
    for (const { subpaths, isEvenOdd, isHole } of areas) {
      const edges: number[] = [];
      for (const { points } of subpaths) {
        let [x, y] = points;
        for (let i = 0; i + 2 < points.length; i += 6) {
          const count = isLine(points, i) ? 1 : EDGES_PER_CURVE;
          for (let edge = 1; edge <= count; edge++) {
            const t = edge / count;
            edges.push(x, y, (x = cubicAt(points, i, t)), (y = cubicAt(points, i + 1, t)));
          }
          if (++segments % YIELD_INTERVAL === 0) yield;
        }
        // A fill closes an open subpath.
        edges.push(x, y, points[0], points[1]);
      }
      const bounds = controlBounds(subpaths);
      region.polygons.push({ edges, bounds, isEvenOdd, isHole });
      region.bounds.add(bounds);
      region.edgeCount += edges.length / 4;
    }
    return region;
  }

  /** Positive inside. It is exact within `range` of the boundary; farther away only its sign is. */
  signedDistance(x: number, y: number, range: number): number {
    const nearby = { left: x - range, top: y - range, right: x + range, bottom: y + range };
    let distance = -Infinity;
    for (const polygon of this.polygons) {
      if (!polygon.bounds.touches(nearby)) continue;
      const own = signedDistanceTo(polygon, x, y);
      distance = polygon.isHole ? Math.min(distance, -own) : Math.max(distance, own);
    }
    return distance;
  }
}
