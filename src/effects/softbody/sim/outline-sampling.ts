import { distance, distanceToSegment, type Point } from './polygon.js';
import type { Silhouette } from './silhouette.js';

/** A smaller bend is left to the evenly spaced points. */
const MIN_CORNER_DEPTH = 0.02;
const MAX_CORNER_RATIO = 0.7;

/** Douglas-Peucker: the indices of the deepest corners of a polygon whose last point is its first. */
function cornersOf(polygon: Point[], most: number): number[] {
  const corners = [0, polygon.length - 1];
  while (corners.length <= most) {
    let deepest = { depth: MIN_CORNER_DEPTH, i: 0, span: 0 };
    for (let span = 1; span < corners.length; span++) {
      const [from, to] = [corners[span - 1], corners[span]];
      for (let i = from + 1; i < to; i++) {
        const depth = distanceToSegment(polygon[i], polygon[from], polygon[to]);
        if (depth > deepest.depth) deepest = { depth, i, span };
      }
    }
    if (!deepest.i) break;
    corners.splice(deepest.span, 0, deepest.i);
  }
  return corners;
}

/** Picks `count` points on an outline: its corners, and the rest evenly between them. */
export function sampleOutline({ outline, hasCorners }: Silhouette, count: number): Point[] {
  const reaches = outline.map((point) => Math.hypot(...point));
  const start = hasCorners ? reaches.indexOf(Math.max(...reaches)) : 0;
  const polygon = [...outline.slice(start), ...outline.slice(0, start + 1)];
  let walked = 0;
  const arcs = polygon.map((point, i) => (walked += i && distance(polygon[i - 1], point)));
  const corners = cornersOf(polygon, hasCorners ? MAX_CORNER_RATIO * count : 0);
  const spans = corners.slice(1).map((corner, i) => {
    const from = arcs[corners[i]];
    return { from, length: arcs[corner] - from, parts: 1 };
  });
  for (let assigned = spans.length; assigned < count; assigned++) {
    spans.reduce((widest, span) =>
      span.length / span.parts > widest.length / widest.parts ? span : widest,
    ).parts++;
  }
  let i = 0;
  return spans.flatMap(({ from, length, parts }) =>
    Array.from({ length: parts }, (_, part): Point => {
      const arc = from + (length * part) / parts;
      while (arcs[i + 1] <= arc) i++;
      const fraction = (arc - arcs[i]) / (arcs[i + 1] - arcs[i]);
      const [[x, y], [nextX, nextY]] = [polygon[i], polygon[i + 1]];
      return [x + fraction * (nextX - x), y + fraction * (nextY - y)];
    }),
  );
}
