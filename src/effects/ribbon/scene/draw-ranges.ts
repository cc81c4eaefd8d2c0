import { VERTEX_FLOATS, type TriangleStrip } from '../sim/triangle-strip.js';

/** A piece of a band cannot cross itself before it has turned by 180°. This is the cosine of 150°. */
const MAX_TURN_COSINE = -0.87;
const MAX_PIECES = 24;

export type VertexRange = [first: number, last: number];

/** The first and the last vertex of the part of a strip that comes between two heights, in CSS px. */
export function verticesBetween(
  { vertices, vertexCount }: TriangleStrip,
  top: number,
  bottom: number,
): VertexRange {
  let [first, last] = [vertexCount, 0];
  for (let at = 0; at + 2 < vertexCount; at += 2) {
    const from = vertices[at * VERTEX_FLOATS + 1];
    const to = vertices[(at + 2) * VERTEX_FLOATS + 1];
    if (Math.max(from, to) < top || Math.min(from, to) > bottom) continue;
    first = Math.min(first, at);
    last = at + 3;
  }
  return [first, last];
}

/**
 * The vertices at which each piece of a band starts. With all strands of one piece drawn before the
 * next, one pass of a loop lies wholly over the other, and their strands do not interleave.
 */
export function pieceStarts({ vertices }: TriangleStrip, first: number, last: number): number[] {
  const starts = [first];
  for (let at = first; at < last - 1 && starts.length < MAX_PIECES; at += 2) {
    const [start, here] = [starts[starts.length - 1] * VERTEX_FLOATS, at * VERTEX_FLOATS];
    const cosine =
      vertices[start + 2] * vertices[here + 2] + vertices[start + 3] * vertices[here + 3];
    if (cosine < MAX_TURN_COSINE) starts.push(at);
  }
  return starts;
}
