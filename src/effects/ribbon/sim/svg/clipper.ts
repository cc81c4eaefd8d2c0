import { MathUtils } from 'three';
import type { Extent } from '../../../../geometry/extent.js';
import { controlBounds, Region, segmentBounds, type Area } from './clip-region.js';
import { diagonalOf } from '../path/outline.js';
import {
  controlPolygonLength,
  copySubpaths,
  cubicAt,
  cubicDerivativeAt,
  distanceBetween,
  isLine,
  type Subpath,
} from '../path/subpath.js';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';

/** Outlines that are closer than this fraction of the smaller shape's diagonal count as the same. */
const TOLERANCE_PER_DIAGONAL = 0.001;
/** A segment is tested at points that lie this many tolerances apart, up to a limit. */
const SAMPLE_SPACING = 8;
const MAX_SAMPLES_PER_SEGMENT = 256;
const BISECTIONS = 16;
/** Cut ends that are within this many tolerances are joined. A shallow crossing leaves a wide gap. */
const MAX_JOIN_GAP = 12;
/** Point-to-edge tests for one file: a few seconds of work. */
const MAX_EDGE_TESTS = 300_000_000;

type PointTest = (x: number, y: number) => boolean;

/** The part of a segment between two values of its parameter: its start point, then three more. */
function sliceSegment(points: number[], i: number, from: number, to: number): number[] {
  const handle = isLine(points, i) ? 0 : (to - from) / 3;
  const pointAt = (t: number, offset: number): number[] =>
    [i, i + 1].map(
      (axis) => cubicAt(points, axis, t) + offset * cubicDerivativeAt(points, axis, t),
    );
  return [
    ...pointAt(from, 0),
    ...pointAt(from, handle),
    ...pointAt(to, -handle),
    ...pointAt(to, 0),
  ];
}

/** The open pieces of a subpath that pass a test, or the subpath itself if all of it passes. Nothing outside `area` passes, so a segment there gets one sample. */
function* cutSubpath(
  subpath: Subpath,
  isKept: PointTest,
  spacing: number,
  area: Extent,
): Task<Subpath[]> {
  const { points } = subpath;
  const pieces: Subpath[] = [];
  let isKeeping = isKept(points[0], points[1]);
  let isCut = false;
  let piece: number[] | undefined;
  const keep = (i: number, from: number, to: number): void => {
    const slice = sliceSegment(points, i, from, to);
    if (piece) piece.push(...slice.slice(2));
    else pieces.push({ points: (piece = slice), closed: false });
  };
  for (let i = 0; i + 2 < points.length; i += 6) {
    const isKeptAt = (t: number): boolean =>
      isKept(cubicAt(points, i, t), cubicAt(points, i + 1, t));
    const wanted = Math.ceil(controlPolygonLength(points, i) / spacing) || 1;
    const samples = area.touches(segmentBounds(points, i))
      ? Math.min(wanted, MAX_SAMPLES_PER_SEGMENT)
      : 1;
    let keptFrom = 0;
    for (let sample = 1; sample <= samples; sample++) {
      yield;
      if (isKeptAt(sample / samples) === isKeeping) continue;
      let [before, after] = [(sample - 1) / samples, sample / samples];
      for (let round = 0; round < BISECTIONS; round++) {
        const middle = MathUtils.lerp(before, after, 0.5);
        if (isKeptAt(middle) === isKeeping) before = middle;
        else after = middle;
        yield;
      }
      if (isKeeping) keep(i, keptFrom, before);
      piece = undefined;
      keptFrom = after;
      isKeeping = !isKeeping;
      isCut = true;
    }
    if (isKeeping) keep(i, keptFrom, 1);
  }
  return isKeeping && !isCut ? [subpath] : pieces;
}

/** Returns the same list if nothing is cut. */
function* cut(
  subpaths: Subpath[],
  isKept: PointTest,
  spacing: number,
  area: Extent,
): Task<Subpath[]> {
  const pieces: Subpath[] = [];
  for (const subpath of subpaths)
    for (const piece of yield* cutSubpath(subpath, isKept, spacing, area)) pieces.push(piece);
  return subpaths.every((subpath, index) => subpath === pieces[index]) ? subpaths : pieces;
}

function reversed(points: number[]): number[] {
  return points.map((_, i) => points[points.length - 2 - i + 2 * (i % 2)]);
}

/** Cuts outlines to clip paths and masks. One instance serves one file, and limits its work. */
export class Clipper {
  private edgeTests = 0;

  /**
   * The outline of what a clip leaves of a shape: the shape's outline inside the clip and, if the
   * shape is filled, the clip's outline inside the shape. Returns `shape.subpaths` if nothing is cut.
   */
  *clip(shape: Area, isFilled: boolean, clipAreas: Area[], clip: Region): Task<Subpath[]> {
    const bounds = controlBounds(shape.subpaths);
    const { left, top, right, bottom } = bounds;
    const radius = diagonalOf(bounds) / 2;
    this.countEdgeTests(clip.edgeCount);
    // Most shapes lie far from the clip's outline, on one side or the other.
    const centreDepth = clip.signedDistance((left + right) / 2, (top + bottom) / 2, radius);
    if (Math.abs(centreDepth) > radius) return centreDepth > 0 ? shape.subpaths : [];

    const size = Math.min(2 * radius, diagonalOf(clip.bounds));
    const tolerance = TOLERANCE_PER_DIAGONAL * size || Number.EPSILON;
    const depthIn = (region: Region, x: number, y: number): number => {
      this.countEdgeTests(region.edgeCount);
      return region.signedDistance(x, y, 2 * tolerance);
    };
    const spacing = SAMPLE_SPACING * tolerance;

    // Where the two outlines coincide, the shape's is kept and the clip's is not.
    const inside = yield* cut(
      shape.subpaths,
      (x, y) => depthIn(clip, x, y) > -tolerance,
      spacing,
      clip.bounds,
    );
    let edges: Subpath[] = [];
    if (isFilled) {
      const fill = yield* Region.of([shape]);
      // Copies, because the clip may serve other shapes too.
      const outline = copySubpaths(clipAreas.flatMap(({ subpaths }) => subpaths));
      const outlineDeeperThan = (depth: number): Task<Subpath[]> =>
        cut(
          outline,
          // An edge between two overlapping parts of the clip is deep inside it, and no outline.
          (x, y) => depthIn(fill, x, y) > depth && Math.abs(depthIn(clip, x, y)) < tolerance,
          spacing,
          bounds,
        );
      // A clip that only touches the shape's outline from inside stays in one piece.
      const hasHole = shape.subpaths.length > 1;
      const mayBeCovered = !hasHole && inside !== shape.subpaths;
      if (mayBeCovered && (yield* outlineDeeperThan(-tolerance)) === outline) return outline;
      edges = yield* outlineDeeperThan(tolerance);
    }
    if (inside === shape.subpaths && edges.length === 0) return inside;
    return yield* this.joinPieces([...inside, ...edges], (isFilled ? MAX_JOIN_GAP : 1) * tolerance);
  }

  /** Joins open pieces end to end, in either direction, and closes those that come back to their start. */
  private *joinPieces(pieces: Subpath[], maxGap: number): Task<Subpath[]> {
    const joined = pieces.filter(({ closed }) => closed);
    const loose = new Set(pieces.filter(({ closed }) => !closed).map(({ points }) => points));
    for (const points of loose) {
      loose.delete(points);
      for (;;) {
        const [x, y] = points.slice(-2);
        let nearest: { other: number[]; end: number } | undefined;
        let nearestGap = maxGap;
        let tested = 0;
        this.countEdgeTests(8 * loose.size);
        for (const other of loose) {
          for (const end of [0, other.length - 2]) {
            const gap = Math.abs(other[end] - x) + Math.abs(other[end + 1] - y);
            if (gap < nearestGap) [nearest, nearestGap] = [{ other, end }, gap];
          }
          if (tested++ % YIELD_INTERVAL === 0) yield;
        }
        if (!nearest) break;
        loose.delete(nearest.other);
        const next = nearest.end ? reversed(nearest.other) : nearest.other;
        // The piece is moved to start at this end, together with its first control point.
        points.push(next[2] + x - next[0], next[3] + y - next[1]);
        for (let i = 4; i < next.length; i++) points.push(next[i]);
      }
      const end = points.length - 2;
      const closed = end > 6 && distanceBetween(points, 0, end) < maxGap;
      for (const axis of closed ? [0, 1] : []) {
        points[end - 2 + axis] += points[axis] - points[end + axis];
        points[end + axis] = points[axis];
      }
      joined.push({ points, closed });
    }
    return joined;
  }

  private countEdgeTests(count: number): void {
    if ((this.edgeTests += count) > MAX_EDGE_TESTS)
      throw new Error('its clip paths or masks are too complex. Flatten them before you export');
  }
}
