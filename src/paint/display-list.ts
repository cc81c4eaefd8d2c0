import type { CssFont } from '../content/font.js';

/** In CSS px. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Stroke {
  color: string;
  width: number;
  cap?: CanvasLineCap;
  join?: CanvasLineJoin;
  dashes?: number[];
  dashOffset?: number;
}

export interface Group {
  kind: 'group';
  items: DisplayItem[];
  matrix?: DOMMatrix;
  opacity?: number;
  /** SVG path data. */
  clip?: string;
  clipRule?: CanvasFillRule;
  /** Holds the clip. Where it is given, the items are taken to fill it. */
  rect?: Rect;
  /** The items show only where these are opaque. */
  mask?: DisplayItem[];
}

interface Inked {
  /** Holds the item, apart from its stroke and blur. */
  rect: Rect;
  fill?: string;
  stroke?: Stroke;
  /** A CSS blur radius. A blurred item is a shadow in the colour of `fill`. */
  blur?: number;
}

export interface Shape extends Inked {
  kind: 'shape';
  /** SVG path data. */
  path: string;
  fillRule?: CanvasFillRule;
}

/** Characters of one direction on one line. They are drawn as wide as `rect`. */
export interface TextRun extends Inked {
  kind: 'text';
  text: string;
  font: CssFont;
  size: number;
  /** By default, the font's ascent and descent are centred in `rect`. */
  baseline?: number;
  /** Aligns the text in `rect` at its natural width, where that width could not be measured. */
  align?: 'left' | 'center' | 'right';
  /** The values of `text-decoration-line` and `text-decoration-color`. */
  decoration?: { line: string; color: string };
}

export type ColorStop = [offset: number, color: string];

/** Covers `rect`. After `matrix`, it runs from x = 0 to 1, or from the origin to the unit circle. */
export interface Gradient {
  kind: 'linear' | 'radial' | 'conic';
  rect: Rect;
  matrix: DOMMatrix;
  stops: ColorStop[];
}

/** Placed in `rect` as a CSS background is. */
export interface Picture {
  kind: 'picture';
  rect: Rect;
  source: string | HTMLCanvasElement | HTMLVideoElement;
  size: string;
  position: string;
  /** The value of `background-repeat`. */
  repeat?: string;
}

/** One drawing step. A list of them is plain data, so two lists can be compared as JSON. */
export type DisplayItem = Group | Shape | TextRun | Gradient | Picture;

/** Work that can be interrupted at each `yield`. */
export type Steps<Result> = Generator<void, Result>;

export function group(items: DisplayItem[], rest: Omit<Group, 'kind' | 'items'> = {}): Group {
  return { kind: 'group', items, ...rest };
}

/** `sides` are top, right, bottom and left, as in CSS. */
export function inset({ x, y, width, height }: Rect, sides: number | number[]): Rect {
  const [top, right, bottom, left] = Array.isArray(sides) ? sides : [sides, sides, sides, sides];
  return {
    x: x + left,
    y: y + top,
    width: Math.max(0, width - left - right),
    height: Math.max(0, height - top - bottom),
  };
}

export function union(rects: Rect[]): Rect | undefined {
  if (!rects.length) return undefined;
  return rects.reduce((first, second) => {
    const [x, y] = [Math.min(first.x, second.x), Math.min(first.y, second.y)];
    return {
      x,
      y,
      width: Math.max(first.x + first.width, second.x + second.width) - x,
      height: Math.max(first.y + first.height, second.y + second.height) - y,
    };
  });
}

export function cornersOf({ x, y, width, height }: Rect): DOMPoint[] {
  return [
    new DOMPoint(x, y),
    new DOMPoint(x + width, y),
    new DOMPoint(x + width, y + height),
    new DOMPoint(x, y + height),
  ];
}

export function transformRect(rect: Rect, matrix: DOMMatrix): Rect {
  const [first, second, third, fourth] = cornersOf(rect).map((corner) =>
    corner.matrixTransform(matrix),
  );
  return new DOMQuad(first, second, third, fourth).getBounds();
}

/** Italics and accents reach outside a text's box by up to this much. */
const TEXT_OVERHANG_EMS = 0.35;

function itemBounds(item: DisplayItem): Rect | undefined {
  if (item.kind === 'group') {
    const bounds = item.items.length ? (item.rect ?? boundsOf(item.mask ?? item.items)) : undefined;
    return bounds && item.matrix ? transformRect(bounds, item.matrix) : bounds;
  }
  if (item.kind !== 'shape' && item.kind !== 'text') return item.rect;
  const overhang = item.kind === 'text' ? item.size * TEXT_OVERHANG_EMS : 0;
  return inset(item.rect, -(overhang + (item.stroke?.width ?? 0) + 1.5 * (item.blur ?? 0)));
}

/** A rectangle that holds everything that the items draw, with a little to spare. */
export function boundsOf(items: DisplayItem[]): Rect | undefined {
  return union(items.flatMap((item) => itemBounds(item) ?? []));
}
