import { splitValue, toPixels } from './css-values.js';
import { inset, type Rect } from './display-list.js';

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

/** The commands and numbers of SVG path data. */
export function roundedRectPath(rect: Rect, corners: number[][]): (string | number)[] {
  const { x, y, width, height } = rect;
  const [right, bottom] = [x + width, y + height];
  const [first, second, third, fourth] = corners;
  const arc = (radii: number[], ...end: number[]): (string | number)[] => [
    'A',
    ...radii,
    0,
    0,
    1,
    ...end,
  ];
  return [
    ['M', x, y + first[1], ...arc(first, x + first[0], y)],
    ['H', right - second[0], ...arc(second, right, y + second[1])],
    ['V', bottom - third[1], ...arc(third, right - third[0], bottom)],
    ['H', x + fourth[0], ...arc(fourth, x, bottom - fourth[1]), 'Z'],
  ].flat();
}

/** A rectangle with an x and a y radius at each corner, clockwise from the top left. */
export class RoundedBox {
  constructor(
    readonly rect: Rect,
    private readonly radii: number[][] = CORNERS.map(() => [0, 0]),
  ) {}

  /** A border box. Radii that would overlap all shrink alike, as in CSS. */
  static of(style: CSSStyleDeclaration, rect: Rect): RoundedBox {
    const radii = CORNERS.map((corner) => {
      const [x = '', y = x] = splitValue(style.getPropertyValue(`border-${corner}-radius`), ' ');
      return [toPixels(x, rect.width), toPixels(y, rect.height)];
    });
    const fits = radii.map((radius, side) => {
      const axis = side % 2;
      const sum = radius[axis] + radii[(side + 1) % 4][axis];
      return sum ? (axis ? rect.height : rect.width) / sum : 1;
    });
    const scale = Math.min(1, ...fits);
    return new RoundedBox(
      rect,
      radii.map(([x, y]) => [x * scale, y * scale]),
    );
  }

  /** `sides` are top, right, bottom and left. Negative ones grow the box. */
  inset(sides: number | number[]): RoundedBox {
    const [top, right, bottom, left] = Array.isArray(sides) ? sides : [sides, sides, sides, sides];
    const shrink = (radius: number, by: number): number => radius && Math.max(0, radius - by);
    return new RoundedBox(
      inset(this.rect, sides),
      this.radii.map(([x, y], corner) => [
        shrink(x, corner % 3 ? right : left),
        shrink(y, corner < 2 ? top : bottom),
      ]),
    );
  }

  translate(x: number, y: number): RoundedBox {
    return new RoundedBox(
      { ...inset(this.rect, 0), x: this.rect.x + x, y: this.rect.y + y },
      this.radii,
    );
  }

  /** SVG path data. */
  get path(): string {
    return roundedRectPath(this.rect, this.radii)
      .map((part) => (typeof part === 'number' ? roundLength(part) : part))
      .join(' ');
  }
}

/** Browsers lay out in 64ths of a px. Anything finer is noise, and would look like a change. */
export const roundLength = (pixels: number): number => Math.round(pixels * 64) / 64;
