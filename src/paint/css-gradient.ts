import { isTransparent, splitValue, toPixels } from './css-values.js';
import type { ColorStop, Gradient, Rect } from './display-list.js';

/** A computed colour is always a function, such as `rgb()` or `oklch()`. */
const STARTS_WITH_COLOR = /^(?!calc)[a-z-]+\(/;

function linearMatrix(shape: string, { x, y, width, height }: Rect): DOMMatrix {
  const towards = (plus: string, minus: string): number =>
    Number(shape.includes(plus)) - Number(shape.includes(minus));
  // Towards a corner, the middle colour passes through the two other corners.
  const radians = shape.includes('to ')
    ? Math.atan2(towards('right', 'left') * height, towards('top', 'bottom') * width)
    : (Number(/(\S+)deg/.exec(shape)?.[1] ?? 180) * Math.PI) / 180;
  const length = Math.abs(width * Math.sin(radians)) + Math.abs(height * Math.cos(radians));
  return new DOMMatrix()
    .translate(x + width / 2, y + height / 2)
    .rotate((radians * 180) / Math.PI - 90)
    .scale(length)
    .translate(-0.5, 0);
}

function radiiOf(shape: string, acrossX: number[], acrossY: number[], rect: Rect): number[] {
  const lengths = splitValue(shape, ' ').filter((part) => /\d/.test(part));
  if (lengths.length)
    return [toPixels(lengths[0], rect.width), toPixels(lengths[1] ?? lengths[0], rect.height)];
  const pick = shape.includes('closest') ? Math.min : Math.max;
  const [x, y] = [acrossX, acrossY].map((distances) => pick(...distances.map(Math.abs)));
  const isToSide = shape.includes('side');
  if (!shape.includes('circle')) return isToSide ? [x, y] : [x * Math.SQRT2, y * Math.SQRT2];
  const radius = isToSide ? pick(x, y) : Math.hypot(x, y);
  return [radius, radius];
}

function centredMatrix(kind: Gradient['kind'], shape: string, rect: Rect): DOMMatrix {
  const [size, position = '50% 50%'] = shape.split(/(?:^| )at /);
  const [x, y] = splitValue(position, ' ').map((part, axis) =>
    toPixels(part, axis ? rect.height : rect.width),
  );
  const centre = new DOMMatrix().translate(rect.x + x, rect.y + y);
  if (kind === 'conic') return centre.rotate(toPixels(size) - 90);
  const [radiusX, radiusY] = radiiOf(size, [x, rect.width - x], [y, rect.height - y], rect);
  return centre.scale(radiusX, radiusY);
}

/** The same computed colour with no alpha. */
const clear = (color: string): string =>
  color.startsWith('rgb')
    ? color.replace(/^rgba?\(([^,]+,[^,]+,[^,)]+).*/, 'rgba($1, 0)')
    : color.replace(/( \/ [^)]+)?\)$/, ' / 0)');

/** Offsets are fractions of `length`. Stops without a position share the gap between the others. */
function parseStops(parts: string[], length: number): ColorStop[] {
  const stops = parts
    .filter((part) => STARTS_WITH_COLOR.test(part))
    .flatMap((part): ColorStop[] => {
      const [color, ...positions] = splitValue(part, ' ');
      if (!positions.length) return [[NaN, color]];
      return positions.map((position) => [toPixels(position, length) / length, color]);
    });
  let previous = -Infinity;
  stops.forEach((stop, at) => {
    if (Number.isNaN(stop[0])) {
      const next = stops.findIndex(([offset], index) => index > at && !Number.isNaN(offset));
      const [end, endOffset] = next < 0 ? [stops.length - 1, 1] : [next, stops[next][0]];
      stop[0] = at ? previous + (endOffset - previous) / (end - at + 1) : 0;
    }
    previous = stop[0] = Math.max(previous, stop[0]);
  });
  // CSS blends with premultiplied alpha and a canvas does not, so `transparent` would add grey.
  return stops.flatMap(([offset, color], at): ColorStop[] =>
    isTransparent(color)
      ? [stops[at - 1], stops[at + 1]].filter(Boolean).map(([, next]) => [offset, clear(next)])
      : [[offset, color]],
  );
}

/** A computed gradient that fills `rect`, or `undefined` for any other image. */
export function parseGradient(image: string, rect: Rect): Gradient | undefined {
  const match = /^(linear|radial|conic)-gradient\((.*)\)$/.exec(image);
  if (!match || !rect.width || !rect.height) return undefined;
  const kind = match[1] as Gradient['kind'];
  const parts = splitValue(match[2], ',');
  const shape = STARTS_WITH_COLOR.test(parts[0]) ? '' : parts[0].replace(/(^| )in \S+/, '').trim();
  let matrix = kind === 'linear' ? linearMatrix(shape, rect) : centredMatrix(kind, shape, rect);
  const stops = parseStops(parts, kind === 'conic' ? 360 : Math.hypot(matrix.a, matrix.b) || 1);
  // A canvas takes offsets from 0 to 1 only, so the gradient is stretched to hold its stops.
  const start = kind === 'linear' ? Math.min(0, stops[0][0]) : 0;
  const span = kind === 'conic' ? 1 : Math.max(1, stops[stops.length - 1][0]) - start;
  matrix = matrix.translate(start, 0).scale(span);
  return {
    kind,
    rect,
    matrix,
    stops: stops.map(([offset, color]) => [(offset - start) / span, color]),
  };
}
