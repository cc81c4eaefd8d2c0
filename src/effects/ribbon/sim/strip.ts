import { MathUtils } from 'three';
import {
  doubled,
  SHARP_COSINE,
  turnBetween,
  type Point,
  type Polyline,
  type Run,
} from './polyline.js';

const { lerp } = MathUtils;

/** `rib`, `station` and `bend` in band.vert.glsl. */
export const VERTEX_FLOATS = 11;

/** A vertex's flags, as band.vert.glsl reads them. */
export const RIGHT = 1;
/** The inner vertex of a join stays on the centre line, and the outer one swings about it. */
export const HINGE = 2;
const CLOSED = 4;
const START_CAP = 8;
const END_CAP = 16;
/** The outer vertex of a join. */
const SWING = 32;

/** SVG's default `stroke-miterlimit`. */
export const MITER_LIMIT = 4;

export interface StripShape {
  join: 'round' | 'miter' | 'bevel';
  /** The turn from one rib of a round join to the next, and the most in a curve as it was sampled. */
  stepRadians: number;
  /** A drape's shares of the width. With them, only sharp corners get a join. */
  shares?: Float32Array;
}

const DOT_NORMAL: Point = { x: 0, y: 1 };

/** Of the segment that begins at a point. */
function normalAfter({ xs, ys, distances }: Polyline, at: number): Point {
  const step = distances[at + 1] - distances[at];
  return { x: (ys[at] - ys[at + 1]) / step, y: (xs[at + 1] - xs[at]) / step };
}

/**
 * The band's triangle strip: a rib of two vertices across each sample of the centre line. The
 * vertex shader pushes them apart along the normal, so the strip holds no thickness.
 */
export class Strip {
  vertices = new Float32Array(2048 * VERTEX_FLOATS);
  vertexCount = 0;
  private shape: StripShape = { join: 'round', stepRadians: 1 };
  private straightness = 0;
  // The sample that ribs are being laid across.
  private x = 0;
  private y = 0;
  private distance = 0;
  /** Two over the length of the segments on both sides: curvature, for each radian of turn. */
  private perSpan = 0;
  private leftShare = 1;
  private rightShare = 1;
  private runStart = 0;
  private runLength = 0;
  private runFlags = 0;

  /** Refills the strip with the first `drawnLength` CSS px of a line. */
  build(line: Polyline, shape: StripShape, drawnLength = Infinity): void {
    this.shape = shape;
    this.straightness = Math.min(
      Math.cos(shape.stepRadians * 1.1),
      shape.shares ? SHARP_COSINE : 1,
    );
    this.vertexCount = 0;
    for (const run of line.runs) {
      if (line.distances[run.first] >= drawnLength) break;
      this.addRun(line, run, drawnLength);
    }
  }

  private addRun(line: Polyline, run: Run, drawnLength: number): void {
    const { xs, ys, distances, corners } = line;
    const { first, last } = run;
    const isDot = first === last;
    const isLoop = run.closed && !isDot && distances[last] <= drawnLength;
    this.runStart = distances[first];
    this.runLength = line.lengthOf(run);
    this.runFlags = run.closed && !isDot ? CLOSED : 0;
    this.moveTo(xs[first], ys[first], distances[first]);
    this.gatherAt(first);

    const { x: firstNormalX, y: firstNormalY } = isDot ? DOT_NORMAL : normalAfter(line, first);
    let normalX = firstNormalX;
    let normalY = firstNormalY;
    // A loop begins with the rib that it will end with: a mitre, unless it closes in a join.
    const { x: lastX, y: lastY } = isLoop
      ? normalAfter(line, last - 1)
      : { x: normalX, y: normalY };
    const cosine = lastX * normalX + lastY * normalY;
    const [startX, startY] =
      cosine >= this.straightness
        ? [(lastX + normalX) / (1 + cosine), (lastY + normalY) / (1 + cosine)]
        : [normalX, normalY];
    // A rib with both vertices on one side makes triangles of no area, which part two runs.
    const startFlags = isLoop ? 0 : START_CAP;
    this.addRib(startX, startY, startFlags, startFlags);
    if (!isLoop) this.addRib(startX, startY, START_CAP, START_CAP | RIGHT);
    this.addRib(startX, startY);

    let at = first + 1;
    for (; at < last && distances[at] < drawnLength; at++) {
      const perStep = 1 / (distances[at + 1] - distances[at]);
      const nextX = (ys[at] - ys[at + 1]) * perStep;
      const nextY = (xs[at + 1] - xs[at]) * perStep;
      this.moveTo(xs[at], ys[at], distances[at], 2 / (distances[at + 1] - distances[at - 1]));
      this.gatherAt(at);
      this.addTurn(normalX, normalY, nextX, nextY, corners[at]);
      normalX = nextX;
      normalY = nextY;
    }

    at = Math.min(at, last);
    const excess = Math.max(0, distances[at] - drawnLength);
    this.moveTo(xs[at] - normalY * excess, ys[at] + normalX * excess, distances[at] - excess);
    this.gatherAt(at, excess && excess / (distances[at] - distances[at - 1]));
    if (isLoop) {
      this.addTurn(normalX, normalY, firstNormalX, firstNormalY, 1);
      this.addRib(startX, startY, RIGHT, RIGHT);
    } else {
      this.addRib(normalX, normalY);
      this.addRib(normalX, normalY, END_CAP, END_CAP | RIGHT);
      this.addRib(normalX, normalY, END_CAP | RIGHT, END_CAP | RIGHT);
    }
  }

  private moveTo(x: number, y: number, distance: number, perSpan = 0): void {
    this.perSpan = perSpan;
    this.x = x;
    this.y = y;
    this.distance = distance - this.runStart;
  }

  /** `back` is the share of the way to the point before. */
  private gatherAt(at: number, back = 0): void {
    const { shares } = this.shape;
    const before = back ? at - 1 : at;
    this.leftShare = shares ? lerp(shares[2 * at], shares[2 * before], back) : 1;
    this.rightShare = shares ? lerp(shares[2 * at + 1], shares[2 * before + 1], back) : 1;
  }

  /** Takes the band from one unit normal to the next. */
  private addTurn(fromX: number, fromY: number, toX: number, toY: number, corner: number): void {
    const cosine = fromX * toX + fromY * toY;
    // The mitre: along the bisector, and 1 / cos(half the turn) long.
    const miterX = (fromX + toX) / (1 + cosine);
    const miterY = (fromY + toY) / (1 + cosine);
    const sine = fromX * toY - fromY * toX;
    if (cosine >= this.straightness)
      return this.addRib(miterX, miterY, 0, RIGHT, sine * this.perSpan);

    const turn = turnBetween(fromX, fromY, toX, toY);
    const left = turn < 0 ? HINGE : SWING;
    const right = RIGHT | (turn < 0 ? SWING : HINGE);
    const join = corner ? this.shape.join : 'round';
    this.addRib(fromX, fromY);
    this.addRib(fromX, fromY, left, right);
    if (join === 'round') {
      const steps = Math.ceil(Math.abs(turn) / this.shape.stepRadians);
      const start = Math.atan2(fromY, fromX);
      for (let step = 1; step < steps; step++) {
        const angle = start + (turn * step) / steps;
        this.addRib(Math.cos(angle), Math.sin(angle), left, right);
      }
    } else if (join === 'miter' && 1 + cosine >= 2 / MITER_LIMIT ** 2) {
      this.addRib(miterX, miterY, left, right);
    }
    this.addRib(toX, toY, left, right);
    this.addRib(toX, toY);
  }

  private addRib(
    normalX: number,
    normalY: number,
    leftFlags = 0,
    rightFlags = RIGHT,
    curvature = 0,
  ): void {
    const at = this.vertexCount * VERTEX_FLOATS;
    if (at === this.vertices.length) this.vertices = doubled(this.vertices);
    const { vertices } = this;
    const next = at + VERTEX_FLOATS;
    vertices[at] = vertices[next] = this.x;
    vertices[at + 1] = vertices[next + 1] = this.y;
    vertices[at + 2] = vertices[next + 2] = normalX;
    vertices[at + 3] = vertices[next + 3] = normalY;
    vertices[at + 4] = vertices[next + 4] = this.distance;
    vertices[at + 5] = vertices[next + 5] = this.runLength;
    vertices[at + 6] = vertices[next + 6] = this.runStart;
    vertices[at + 7] = leftFlags | this.runFlags;
    vertices[next + 7] = rightFlags | this.runFlags;
    vertices[at + 8] = vertices[next + 8] = curvature;
    vertices[at + 9] = vertices[next + 9] = this.leftShare;
    vertices[at + 10] = vertices[next + 10] = this.rightShare;
    this.vertexCount += 2;
  }
}
