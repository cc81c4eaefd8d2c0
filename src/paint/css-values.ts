/** Splits a computed value at each `separator` that is outside brackets and quotes. */
export function splitValue(value: string, separator: ',' | ' '): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of value.matchAll(/"(?:[^"\\]+|\\.)*"|[(), ]/g)) {
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (token === separator && !depth) {
      parts.push(value.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, value.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** A computed length, percentage or `calc()` sum of both, in px. A keyword gives 0. */
export function toPixels(value: string, percentBase = 0): number {
  let pixels = 0;
  for (const [, minus, number, unit] of value.matchAll(/(- ?)?([\d.]+(?:e[+-]?\d+)?)(%)?/g))
    pixels += (minus ? -1 : 1) * Number(number) * (unit ? percentBase / 100 : 1);
  return pixels;
}

/** The top, right, bottom and left values of a property such as `border-*-width`, in px. */
export function sidesOf(style: CSSStyleDeclaration, pattern: string): number[] {
  return SIDES.map((side) => toPixels(style.getPropertyValue(pattern.replace('*', side))));
}

export const SIDES = ['top', 'right', 'bottom', 'left'];

export function isTransparent(color: string): boolean {
  return /^(transparent|none|rgba\(.*, 0\)|.*\/ 0\))?$/.test(color);
}

/** The text of the first CSS string in a value such as `url("a.png")`. */
export function unquote(value: string): string {
  return /"((?:[^"\\]+|\\.)*)"/.exec(value)?.[1].replace(/\\(.)/g, '$1') ?? '';
}

export interface Shadow {
  color: string;
  x: number;
  y: number;
  blur: number;
  spread: number;
  isInset: boolean;
}

/** The visible shadows of a computed `box-shadow` or `text-shadow`, lowest first. */
export function parseShadows(value: string): Shadow[] {
  return splitValue(value, ',')
    .map((shadow): Shadow => {
      const [color, ...lengths] = splitValue(shadow, ' ');
      const [x, y, blur = 0, spread = 0] = lengths.map((length) => toPixels(length));
      return { color, x, y, blur, spread, isInset: lengths.includes('inset') };
    })
    .filter(({ color }) => !isTransparent(color))
    .reverse();
}

/** An element's `rotate`, `scale` and `transform` about `transform-origin`, from the corner at x, y. */
export function transformOf(style: CSSStyleDeclaration, x: number, y: number): DOMMatrix {
  const [originX, originY] = splitValue(style.transformOrigin, ' ').map((part) => toPixels(part));
  const [scaleX = 1, scaleY = scaleX] = style.scale.match(/-?[\d.]+/g)?.map(Number) ?? [];
  const { a, b, c, d, e, f } = new DOMMatrix(style.transform);
  return new DOMMatrix()
    .translate(x + originX, y + originY)
    .rotate(parseFloat(style.rotate) || 0)
    .scale(scaleX, scaleY)
    .multiply(new DOMMatrix([a, b, c, d, e, f]))
    .translate(-x - originX, -y - originY);
}
