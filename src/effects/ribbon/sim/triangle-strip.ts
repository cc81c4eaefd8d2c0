import { MathUtils } from 'three';
import {
  growArray,
  SHARP_COSINE,
  angleBetween,
  type Point,
  type Polyline,
  type SubpathRange,
} from './polyline.js';

const { lerp } = MathUtils;

/** `centerAndNormal`, `arcLength` and `bendShape` in band.vert.glsl. */
export const VERTEX_FLOATS = 11;

/** A vertex's flags, as band.vert.glsl reads them. */
export const RIGHT = 1;
/** The inner vertex of a join stays on the centre line, and the outer one rotates about it. */
export const JOIN_INNER = 2;
const CLOSED = 4;
const START_CAP = 8;
const END_CAP = 16;
/** The outer vertex of a join. */
const JOIN_OUTER = 32;

/** SVG's default `stroke-miterlimit`. */
export const MITER_LIMIT = 4;

export interface StripOptions {
  join: 'round' | 'miter' | 'bevel';
  /**
   * The angle between two vertex pairs of a round join, and the largest angle within a sampled
   * curve.
   */
  stepRadians: number;
  /** From `BendNarrower`. If they are given, only sharp corners get a join. */
  widthScales?: Float32Array;
}

const DOT_NORMAL: Point = { x: 0, y: 1 };

/** The unit normal of the segment that begins at a point. */
function normalAfter({ xs, ys, distances }: Polyline, i: number): Point {
  const step = distances[i + 1] - distances[i];
  return { x: (ys[i] - ys[i + 1]) / step, y: (xs[i + 1] - xs[i]) / step };
}

/**
 * The band's triangle strip: a pair of vertices at each sample of the centre line. The vertex
 * shader moves them apart along the normal, so the strip does not depend on the thickness.
 */
export class TriangleStrip {
  vertices = new Float32Array(2048 * VERTEX_FLOATS);
  vertexCount = 0;
  private options: StripOptions = { join: 'round', stepRadians: 1 };
  private minMiterCosine = 0;
  // The sample at which vertex pairs are being added.
  private x = 0;
  private y = 0;
  private distance = 0;
  /** Two over the length of the segments on both sides: curvature, for each radian of turn. */
  private curvaturePerRadian = 0;
  private leftScale = 1;
  private rightScale = 1;
  private subpathStart = 0;
  private subpathLength = 0;
  private subpathFlags = 0;

  /** Refills the strip with the first `drawnLength` CSS px of a line. */
  build(line: Polyline, options: StripOptions, drawnLength = Infinity): void {
    this.options = options;
    this.minMiterCosine = Math.min(
      Math.cos(options.stepRadians * 1.1),
      options.widthScales ? SHARP_COSINE : 1,
    );
    this.vertexCount = 0;
    for (const subpath of line.subpaths) {
      if (line.distances[subpath.first] >= drawnLength) break;
      this.addSubpath(line, subpath, drawnLength);
    }
  }

  private addSubpath(line: Polyline, subpath: SubpathRange, drawnLength: number): void {
    const { xs, ys, distances, corners } = line;
    const { first, last } = subpath;
    const isDot = first === last;
    const isLoop = subpath.closed && !isDot && distances[last] <= drawnLength;
    this.subpathStart = distances[first];
    this.subpathLength = line.lengthOf(subpath);
    this.subpathFlags = subpath.closed && !isDot ? CLOSED : 0;
    this.moveTo(xs[first], ys[first], distances[first]);
    this.setWidthScales(first);

    const { x: firstNormalX, y: firstNormalY } = isDot ? DOT_NORMAL : normalAfter(line, first);
    let normalX = firstNormalX;
    let normalY = firstNormalY;
    // A loop begins with the vertex pair that it ends with: a mitre, unless it closes in a join.
    const { x: lastX, y: lastY } = isLoop
      ? normalAfter(line, last - 1)
      : { x: normalX, y: normalY };
    const cosine = lastX * normalX + lastY * normalY;
    const [startX, startY] =
      cosine >= this.minMiterCosine
        ? [(lastX + normalX) / (1 + cosine), (lastY + normalY) / (1 + cosine)]
        : [normalX, normalY];
    // A pair with both vertices on one side makes degenerate triangles, which separate two
    // subpaths.
    const startFlags = isLoop ? 0 : START_CAP;
    this.addVertexPair(startX, startY, startFlags, startFlags);
    if (!isLoop) this.addVertexPair(startX, startY, START_CAP, START_CAP | RIGHT);
    this.addVertexPair(startX, startY);

    let i = first + 1;
    for (; i < last && distances[i] < drawnLength; i++) {
      const perStep = 1 / (distances[i + 1] - distances[i]);
      const nextX = (ys[i] - ys[i + 1]) * perStep;
      const nextY = (xs[i + 1] - xs[i]) * perStep;
      this.moveTo(xs[i], ys[i], distances[i], 2 / (distances[i + 1] - distances[i - 1]));
      this.setWidthScales(i);
      this.addTurn(normalX, normalY, nextX, nextY, corners[i]);
      normalX = nextX;
      normalY = nextY;
    }

    i = Math.min(i, last);
    const excess = Math.max(0, distances[i] - drawnLength);
    this.moveTo(xs[i] - normalY * excess, ys[i] + normalX * excess, distances[i] - excess);
    this.setWidthScales(i, excess && excess / (distances[i] - distances[i - 1]));
    if (isLoop) {
      this.addTurn(normalX, normalY, firstNormalX, firstNormalY, 1);
      this.addVertexPair(startX, startY, RIGHT, RIGHT);
    } else {
      this.addVertexPair(normalX, normalY);
      this.addVertexPair(normalX, normalY, END_CAP, END_CAP | RIGHT);
      this.addVertexPair(normalX, normalY, END_CAP | RIGHT, END_CAP | RIGHT);
    }
  }

  private moveTo(x: number, y: number, distance: number, curvaturePerRadian = 0): void {
    this.curvaturePerRadian = curvaturePerRadian;
    this.x = x;
    this.y = y;
    this.distance = distance - this.subpathStart;
  }

  /** `back` is the fraction of the way to the point before. */
  private setWidthScales(i: number, back = 0): void {
    const { widthScales } = this.options;
    const before = back ? i - 1 : i;
    this.leftScale = widthScales ? lerp(widthScales[2 * i], widthScales[2 * before], back) : 1;
    this.rightScale = widthScales
      ? lerp(widthScales[2 * i + 1], widthScales[2 * before + 1], back)
      : 1;
  }

  /** Adds a mitre or a join between two unit normals. */
  private addTurn(fromX: number, fromY: number, toX: number, toY: number, corner: number): void {
    const cosine = fromX * toX + fromY * toY;
    // The mitre: along the bisector, and 1 / cos(half the turn) long.
    const miterX = (fromX + toX) / (1 + cosine);
    const miterY = (fromY + toY) / (1 + cosine);
    const sine = fromX * toY - fromY * toX;
    if (cosine >= this.minMiterCosine)
      return this.addVertexPair(miterX, miterY, 0, RIGHT, sine * this.curvaturePerRadian);

    const turn = angleBetween(fromX, fromY, toX, toY);
    const left = turn < 0 ? JOIN_INNER : JOIN_OUTER;
    const right = RIGHT | (turn < 0 ? JOIN_OUTER : JOIN_INNER);
    const join = corner ? this.options.join : 'round';
    this.addVertexPair(fromX, fromY);
    this.addVertexPair(fromX, fromY, left, right);
    if (join === 'round') {
      const steps = Math.ceil(Math.abs(turn) / this.options.stepRadians);
      const start = Math.atan2(fromY, fromX);
      for (let step = 1; step < steps; step++) {
        const angle = start + (turn * step) / steps;
        this.addVertexPair(Math.cos(angle), Math.sin(angle), left, right);
      }
    } else if (join === 'miter' && 1 + cosine >= 2 / MITER_LIMIT ** 2) {
      this.addVertexPair(miterX, miterY, left, right);
    }
    this.addVertexPair(toX, toY, left, right);
    this.addVertexPair(toX, toY);
  }

  private addVertexPair(
    normalX: number,
    normalY: number,
    leftFlags = 0,
    rightFlags = RIGHT,
    curvature = 0,
  ): void {
    const i = this.vertexCount * VERTEX_FLOATS;
    if (i === this.vertices.length) this.vertices = growArray(this.vertices);
    const { vertices } = this;
    const next = i + VERTEX_FLOATS;
    vertices[i] = vertices[next] = this.x;
    vertices[i + 1] = vertices[next + 1] = this.y;
    vertices[i + 2] = vertices[next + 2] = normalX;
    vertices[i + 3] = vertices[next + 3] = normalY;
    vertices[i + 4] = vertices[next + 4] = this.distance;
    vertices[i + 5] = vertices[next + 5] = this.subpathLength;
    vertices[i + 6] = vertices[next + 6] = this.subpathStart;
    vertices[i + 7] = leftFlags | this.subpathFlags;
    vertices[next + 7] = rightFlags | this.subpathFlags;
    vertices[i + 8] = vertices[next + 8] = curvature;
    vertices[i + 9] = vertices[next + 9] = this.leftScale;
    vertices[i + 10] = vertices[next + 10] = this.rightScale;
    this.vertexCount += 2;
  }
}
