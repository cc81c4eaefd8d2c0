import type { NormalSegment, PathCommand, PathSegment } from 'svg-path-commander';
import {
  arcTools,
  isDigitStart,
  normalizeSegment,
  paramsCounts,
  paramsParser,
  PathParser,
  quadToCubic,
  scanFlag,
  scanParam,
  skipSpaces,
} from 'svg-path-commander/util';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';

/**
 * Receives a path in absolute coordinates. After `close`, the current point is the subpath's
 * start.
 */
export interface PathSink {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  curveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  close(): void;
}

type Arc = Extract<NormalSegment, { 0: 'A' }>;

const QUARTER_TURN = Math.PI / 2;

/** Uses cubics of at most 90°. The library's own span 120°, and have six times the error. */
function arcToCubics(fromX: number, fromY: number, arc: Arc, sink: PathSink): void {
  const [, radiusX, radiusY, tiltDegrees, large, sweep, toX, toY] = arc;
  // SVG leaves out an arc that ends where it starts.
  if (fromX === toX && fromY === toY) return;
  // prettier-ignore
  const { center, rx, ry, startAngle, endAngle } =
    arcTools.getArcProps(fromX, fromY, radiusX, radiusY, tiltDegrees, large, sweep, toX, toY);
  const count = Math.ceil(Math.abs(endAngle - startAngle) / QUARTER_TURN - 1e-6);
  if (!(count > 0)) return sink.lineTo(toX, toY);
  const step = (endAngle - startAngle) / count;
  const tilt = (tiltDegrees * Math.PI) / 180;
  // The controls lie where the tangents meet a larger ellipse: 4/3 · tan(step / 4) along them.
  const handle = (4 / 3) * Math.tan(step / 4);
  const [lead, scale] = [Math.atan(handle), Math.hypot(1, handle)];
  const pointAt = (angle: number, size: number): [number, number] =>
    arcTools.arcPoint(center.x, center.y, size * rx, size * ry, tilt, angle);
  for (let piece = 1; piece <= count; piece++) {
    const end = startAngle + piece * step;
    const [x, y] = piece === count ? [toX, toY] : pointAt(end, 1);
    sink.curveTo(...pointAt(end - step + lead, scale), ...pointAt(end - lead, scale), x, y);
  }
}

function syntaxError(reason: string): Error {
  return new Error(`it is not SVG path data. ${reason}.`);
}

/** How many numbers each command letter takes. */
const PARAMETER_COUNTS = new Map(
  Object.entries(paramsCounts)
    .filter(([letter]) => letter !== 'r')
    .flatMap(([letter, count]) =>
      [letter, letter.toUpperCase()].map((key) => [key, count] as const),
    ),
);
const COMMA = 44;

/**
 * Scans one segment. The library's own scanners read a whole polyline in one call, which cannot be
 * interrupted, and refuse to draw on after a Z, which SVG allows.
 */
function scanSegment(parser: PathParser, previousLetter: string): PathSegment {
  const { pathValue, index } = parser;
  const isRepeat =
    PARAMETER_COUNTS.get(previousLetter) && isDigitStart(pathValue.charCodeAt(index));
  let letter = isRepeat ? previousLetter : pathValue[parser.index++];
  // More points after a move are lines.
  if (isRepeat && letter === 'M') letter = 'L';
  if (isRepeat && letter === 'm') letter = 'l';
  const count = PARAMETER_COUNTS.get(letter);
  if (count === undefined)
    throw syntaxError(`Invalid path value "${letter}" is not a path command at index ${index}`);
  skipSpaces(parser);
  const segment: [string, ...number[]] = [letter];
  for (let parameter = 0; parameter < count; parameter++) {
    const isArcFlag = count === paramsCounts.a && (parameter === 3 || parameter === 4);
    if (parser.index >= parser.max) throw syntaxError('Its last command is unfinished');
    if (isArcFlag) scanFlag(parser);
    else scanParam(parser);
    if (parser.err) throw syntaxError(parser.err.replace(/^\w+: i/i, 'I'));
    segment.push(parser.param);
    skipSpaces(parser);
    if (pathValue.charCodeAt(parser.index) !== COMMA) continue;
    parser.index++;
    skipSpaces(parser);
  }
  return segment as PathSegment;
}

/** Reads SVG path data. Throws with the reason and the position. */
export function* parsePathData(data: string, sink: PathSink): Task {
  const parser = new PathParser(data);
  const state = { ...paramsParser };
  let previous: PathCommand | undefined;
  let letter = '';
  skipSpaces(parser);
  for (let count = 1; parser.index < parser.max; count++) {
    if (count % YIELD_INTERVAL === 0) yield;
    const given = scanSegment(parser, letter);
    letter = given[0];
    const isNormal = given[0] === 'L' || given[0] === 'C';
    const segment = isNormal ? given : normalizeSegment(given, state, previous);
    if (!previous && segment[0] !== 'M') throw syntaxError('It must start with M');
    // Only a T straight after a quadratic mirrors its control.
    if (isNormal) state.qx = state.qy = null;
    previous = segment[0];
    switch (segment[0]) {
      case 'L':
        sink.lineTo(segment[1], segment[2]);
        break;
      case 'C':
        sink.curveTo(segment[1], segment[2], segment[3], segment[4], segment[5], segment[6]);
        state.x2 = segment[3];
        state.y2 = segment[4];
        break;
      case 'M':
        sink.moveTo((state.mx = segment[1]), (state.my = segment[2]));
        break;
      case 'Q':
        sink.curveTo(
          ...quadToCubic(state.x, state.y, segment[1], segment[2], segment[3], segment[4]),
        );
        break;
      case 'A':
        arcToCubics(state.x, state.y, segment, sink);
        break;
      case 'Z':
        sink.close();
    }
    const isClose = segment[0] === 'Z';
    state.x = isClose ? state.mx : (segment[segment.length - 2] as number);
    state.y = isClose ? state.my : (segment[segment.length - 1] as number);
  }
}
