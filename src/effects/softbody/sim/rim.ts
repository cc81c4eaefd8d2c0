import { distance, distanceToSegment, type Point } from './plane.js';
import type { Silhouette } from './silhouette.js';

/** A smaller bend is left to the evenly spaced points. */
const CORNER_DEPTH = 0.02;
const MOST_CORNERS = 0.7;

/** Indices into a ring that ends where it began, by Douglas and Peucker's rule: the deepest first. */
function cornersOf(ring: Point[], most: number): number[] {
  const corners = [0, ring.length - 1];
  while (corners.length <= most) {
    let deepest = { depth: CORNER_DEPTH, at: 0, span: 0 };
    for (let span = 1; span < corners.length; span++) {
      const [from, to] = [corners[span - 1], corners[span]];
      for (let at = from + 1; at < to; at++) {
        const depth = distanceToSegment(ring[at], ring[from], ring[to]);
        if (depth > deepest.depth) deepest = { depth, at, span };
      }
    }
    if (!deepest.at) break;
    corners.splice(deepest.span, 0, deepest.at);
  }
  return corners;
}

/** Picks `count` points on an outline: its corners, and the rest evenly between them. */
export function sampleRim({ outline, hasCorners }: Silhouette, count: number): Point[] {
  const reaches = outline.map((point) => Math.hypot(...point));
  const start = hasCorners ? reaches.indexOf(Math.max(...reaches)) : 0;
  const ring = [...outline.slice(start), ...outline.slice(0, start + 1)];
  let walked = 0;
  const arcs = ring.map((point, at) => (walked += at && distance(ring[at - 1], point)));
  const corners = cornersOf(ring, hasCorners ? MOST_CORNERS * count : 0);
  const spans = corners.slice(1).map((corner, at) => {
    const from = arcs[corners[at]];
    return { from, length: arcs[corner] - from, parts: 1 };
  });
  for (let dealt = spans.length; dealt < count; dealt++) {
    spans.reduce((widest, span) =>
      span.length / span.parts > widest.length / widest.parts ? span : widest,
    ).parts++;
  }
  let at = 0;
  return spans.flatMap(({ from, length, parts }) =>
    Array.from({ length: parts }, (_, part): Point => {
      const arc = from + (length * part) / parts;
      while (arcs[at + 1] <= arc) at++;
      const share = (arc - arcs[at]) / (arcs[at + 1] - arcs[at]);
      const [[x, y], [nextX, nextY]] = [ring[at], ring[at + 1]];
      return [x + share * (nextX - x), y + share * (nextY - y)];
    }),
  );
}
