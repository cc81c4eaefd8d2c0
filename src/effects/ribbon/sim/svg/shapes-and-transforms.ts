import { MathUtils, Matrix3 } from 'three';
import { appendLine, type Subpath } from '../path/subpath.js';
import { readSubpaths } from '../path/subpath-builder.js';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';
import { NUMBER, numbersIn } from './view-box.js';
import type { Attributes } from './xml-tree.js';

const { degToRad } = MathUtils;

/** The size that percentages refer to. */
export interface Viewport {
  width: number;
  height: number;
}

const PIXELS_PER_UNIT = new Map(
  Object.entries({ in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16, em: 16, rem: 16 }),
);

/** `left` and `top` are 0, as anything unknown is. */
const ORIGIN_KEYWORDS = new Map(Object.entries({ center: '50%', right: '100%', bottom: '100%' }));

/** In user units; `undefined` if it is missing or `auto`. A percentage is of `whole`. */
export function parseLength(text = '', whole: number): number | undefined {
  const number = parseFloat(text);
  if (Number.isNaN(number)) return undefined;
  const unit = /[a-z%]*$/.exec(text.trim().slice(-3).toLowerCase())?.[0] ?? '';
  return number * (unit === '%' ? whole / 100 : (PIXELS_PER_UNIT.get(unit) ?? 1));
}

/** The six numbers of an SVG `matrix()`. */
export function affine(a: number, b: number, c: number, d: number, e = 0, f = 0): Matrix3 {
  return new Matrix3(a, c, e, b, d, f, 0, 0, 1);
}

function transformStep(name: string, numbers: number[]): Matrix3 | undefined {
  const [first, second, third = 0] = numbers;
  const angle = degToRad(first);
  if (name === 'matrix' && numbers.length === 6) {
    return affine(first, second, third, numbers[3], numbers[4], numbers[5]);
  }
  if (numbers.length === 0) return undefined;
  if (name === 'translate') return affine(1, 0, 0, 1, first, second);
  if (name === 'scale') return affine(first, 0, 0, second ?? first);
  if (name === 'skewX') return affine(1, 0, Math.tan(angle), 1);
  if (name === 'skewY') return affine(1, Math.tan(angle), 0, 1);
  if (name !== 'rotate') return undefined;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  const aboutCentre = affine(cosine, sine, -sine, cosine, second, third);
  return aboutCentre.multiply(affine(1, 0, 0, 1, -(second ?? 0), -third));
}

function readOrigin(text: string, { width, height }: Viewport): [x: number, y: number] {
  const [first, second = 'center'] = text.toLowerCase().split(/\s+/, 2);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const offsetOf = (word: string, whole: number): number =>
    parseLength(ORIGIN_KEYWORDS.get(word) ?? word, whole) ?? 0;
  return [
    offsetOf(isSwapped ? second : first, width),
    offsetOf(isSwapped ? first : second, height),
  ];
}

/** Reads a `transform`. As in a browser, a faulty one counts as none. */
export function readTransform(text = '', origin = '0 0', viewport: Viewport): Matrix3 {
  const [x, y] = readOrigin(origin, viewport);
  const matrix = affine(1, 0, 0, 1, x, y);
  for (const call of text.split(')').slice(0, -1)) {
    const [name, numbers] = call.split('(');
    const step = transformStep(name.replace(',', '').trim(), numbersIn(numbers));
    if (!step) return new Matrix3();
    matrix.multiply(step);
  }
  return matrix.multiply(affine(1, 0, 0, 1, -x, -y));
}

function ellipse(x: number, y: number, radiusX: number, radiusY: number): string {
  if (!(radiusX > 0 && radiusY > 0)) return '';
  const arc = `A${radiusX} ${radiusY} 0 0 1`;
  return `M${x + radiusX} ${y}${arc} ${x - radiusX} ${y}${arc} ${x + radiusX} ${y}Z`;
}

function rectangle(x: number, y: number, width: number, height: number, radii: number[]): string {
  if (!(width > 0 && height > 0)) return '';
  const [rx, ry] = [Math.min(radii[0], width / 2), Math.min(radii[1], height / 2)];
  const [right, bottom] = [x + width, y + height];
  if (!(rx > 0 && ry > 0)) return `M${x} ${y}H${right}V${bottom}H${x}Z`;
  const arc = `A${rx} ${ry} 0 0 1`;
  return `M${x + rx} ${y}H${right - rx}${arc} ${right} ${y + ry}V${bottom - ry}${arc} ${right - rx} ${bottom}
    H${x + rx}${arc} ${x} ${bottom - ry}V${y + ry}${arc} ${x + rx} ${y}Z`;
}

/** As in a browser, an odd number at the end is ignored. */
function* readPolyline(text = '', closed: boolean): Task<Subpath[]> {
  const points: number[] = [];
  let [count, x] = [0, 0];
  for (const [numeral] of text.matchAll(NUMBER)) {
    if (++count % 2) x = Number(numeral);
    else if (points.length) appendLine(points, x, Number(numeral));
    else points.push(x, Number(numeral));
    if (count % YIELD_INTERVAL === 0) yield;
  }
  if (closed && points.length) appendLine(points, points[0], points[1]);
  return points.length > 2 ? [{ points, closed }] : [];
}

function pathDataOf(name: string, attributes: Attributes, viewport: Viewport): string {
  const { width, height } = viewport;
  const horizontal = (key: string): number => parseLength(attributes[key], width) ?? 0;
  const vertical = (key: string): number => parseLength(attributes[key], height) ?? 0;
  const [rx, ry] = [parseLength(attributes.rx, width), parseLength(attributes.ry, height)];
  const radii = [rx ?? ry ?? 0, ry ?? rx ?? 0];
  const radius = parseLength(attributes.r, Math.hypot(width, height) / Math.SQRT2) ?? 0;
  switch (name) {
    case 'path':
      return attributes.d?.trim() === 'none' ? '' : (attributes.d ?? '');
    case 'rect':
      return rectangle(
        horizontal('x'),
        vertical('y'),
        horizontal('width'),
        vertical('height'),
        radii,
      );
    case 'image':
      return rectangle(
        horizontal('x'),
        vertical('y'),
        horizontal('width'),
        vertical('height'),
        [0, 0],
      );
    case 'circle':
      return ellipse(horizontal('cx'), vertical('cy'), radius, radius);
    case 'ellipse':
      return ellipse(horizontal('cx'), vertical('cy'), radii[0], radii[1]);
    case 'line':
      return `M${horizontal('x1')} ${vertical('y1')}L${horizontal('x2')} ${vertical('y2')}`;
    default:
      return '';
  }
}

/** The outline of an element in its own coordinates, which is empty unless it is a shape or an image. */
export function readShape(
  name: string,
  attributes: Attributes,
  viewport: Viewport,
): Task<Subpath[]> {
  return name === 'polyline' || name === 'polygon'
    ? readPolyline(attributes.points, name === 'polygon')
    : readSubpaths(pathDataOf(name, attributes, viewport));
}
