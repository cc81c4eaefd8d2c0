import { MathUtils } from 'three';
import type { View } from '../../../../bridge/protocol.js';
import { unitVector, type Knot } from '../path/spline.js';
import type { Point } from '../polyline.js';

const { clamp } = MathUtils;

/** The cosine of the largest turn at which three anchors count as being in one line. */
const IN_LINE_COSINE = 0.97;
/** Radians by which the curve crosses a line of anchors, so that it weaves and is no straight bar. */
const WEAVE_ANGLE = 0.62;
/** The curve swings out by about this share of a chord for each radian. */
const SWING_PER_RADIAN = 0.26;
/** Of the chord. Longer handles make a loop. */
const MAX_HANDLE = 0.55;

const between = (from: Point, to: Point): Point => unitVector(to.x - from.x, to.y - from.y);
const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
const dot = (first: Point, second: Point): number => first.x * second.x + first.y * second.y;

/** The points outside the box where the curve starts and ends, for anchors that run downwards. */
function endsOf(anchors: readonly Point[], { width, height }: View, margin: number): Point[] {
  const ends = [
    [anchors[0], anchors.at(1), -margin],
    [anchors[anchors.length - 1], anchors.at(-2), height + margin],
  ] as const;
  return ends.map(([anchor, neighbour = anchor, edge], index) => {
    // An anchor may itself lie outside the box.
    const y = index ? Math.max(edge, anchor.y + margin) : Math.min(edge, anchor.y - margin);
    // The curve comes from the side that it goes on to, so that it rounds the anchor.
    const isRow = Math.abs(neighbour.y - anchor.y) < 0.2 * Math.abs(neighbour.x - anchor.x);
    const reach = 0.7 * Math.abs(y - anchor.y);
    const aside = clamp(isRow ? 0 : neighbour.x - anchor.x, -reach, reach);
    return { x: clamp(anchor.x + aside, Math.min(0, anchor.x), Math.max(width, anchor.x)), y };
  });
}

function tangentAt(points: readonly Point[], index: number, { width }: View): Point {
  const point = points[index];
  const [previous, next] = [points[index - 1] ?? point, points[index + 1] ?? point];
  const [into, onward] = [between(previous, point), between(point, next)];
  if (point === previous || point === next) {
    const chord = point === next ? into : onward;
    return unitVector(1.6 * chord.x, chord.y);
  }
  // At its leftmost or rightmost anchor the curve runs straight down, so it does not overshoot.
  if (dot(into, onward) < IN_LINE_COSINE)
    return into.x * onward.x <= 0
      ? { x: 0, y: Math.sign(into.y + onward.y) || 1 }
      : unitVector(into.x + onward.x, into.y + onward.y);
  const along = between(previous, next);
  const chord = Math.max(distance(previous, point), distance(point, next));
  const room = Math.max(0.04 * width, 0.7 * Math.min(point.x, width - point.x));
  const angle = (index % 2 ? 1 : -1) * Math.min(WEAVE_ANGLE, room / (SWING_PER_RADIAN * chord));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: along.x * cos - along.y * sin, y: along.x * sin + along.y * cos };
}

/** Hobby's rule, which gives a circular arc where both ends leave the chord at the same angle. */
function handleLength(point: Point, tangent: Point, from: Point, to: Point, other?: Point): number {
  const chord = distance(from, to);
  const ideal = (2 * chord) / (3 * (1 + Math.max(0, dot(tangent, between(from, to)))));
  // Across a wide, shallow gap, such as from the end of one row to the start of the next, a long
  // handle would make the curve climb again.
  const drop = Math.max(
    Math.abs(to.y - from.y),
    0.3 * Math.min(chord, other ? distance(point, other) : chord),
  );
  return Math.min(ideal, MAX_HANDLE * chord, (0.7 * drop) / Math.abs(tangent.y));
}

function knotsDownwards(anchors: readonly Point[], view: View, margin: number): Knot[] {
  const [start, end] = endsOf(anchors, view, margin);
  const points = [start, ...anchors, end];
  return points.map((point, index) => {
    const tangent = tangentAt(points, index, view);
    const [previous, next] = [points[index - 1], points[index + 1]] as (Point | undefined)[];
    return {
      ...point,
      tangent,
      before: previous ? handleLength(point, tangent, previous, point, next) || 0 : 0,
      after: next ? handleLength(point, tangent, point, next, previous) || 0 : 0,
    };
  });
}

/**
 * A curve through the anchors, with one more knot `margin` CSS px outside the box at each end. It
 * runs from top to bottom, or from side to side where the anchors do.
 */
export function threadKnots(anchors: readonly Point[], view: View, margin: number): Knot[] {
  const { width, height } = view;
  const [first, last] = [anchors[0], anchors[anchors.length - 1]];
  const [across, down] = [last.x - first.x, last.y - first.y];
  const neverTurnsBack = anchors.every(({ x }, at) => !at || (x - anchors[at - 1].x) * across >= 0);
  const isSideways = width > height && neverTurnsBack && Math.abs(across) >= Math.abs(down);
  const isReversed = (isSideways ? across : down) < -margin;
  const length = isSideways ? width : height;

  // The curve is built downwards, in a frame that is turned and mirrored to suit.
  const mirror = (along: number, origin: number): number => (isReversed ? origin - along : along);
  const toFrame = ({ x, y }: Point): Point =>
    isSideways ? { x: y, y: mirror(x, length) } : { x, y: mirror(y, length) };
  const toBox = ({ x, y }: Point, origin: number): Point =>
    isSideways ? { x: mirror(y, origin), y: x } : { x, y: mirror(y, origin) };
  const frame = isSideways ? { ...view, width: height, height: width } : view;
  return knotsDownwards(anchors.map(toFrame), frame, margin).map((knot) => ({
    ...knot,
    ...toBox(knot, length),
    tangent: toBox(knot.tangent, 0),
  }));
}
