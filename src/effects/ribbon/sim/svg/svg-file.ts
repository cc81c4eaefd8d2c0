import { Matrix3 } from 'three';
import type { Bounds } from '../../../../geometry/bounds.js';
import { Extent } from '../../../../geometry/extent.js';
import { controlBounds, segmentBounds } from './clip-region.js';
import { createOutline, diagonalOf, type Outline } from '../path/outline.js';
import { cubicAt } from '../path/subpath.js';
import { parseLength, type Viewport } from './shapes-and-transforms.js';
import { sizeOf, ShapeCollector, type SvgShape } from './shape-collector.js';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';
import { readViewBox } from './view-box.js';

const DEFAULT_VIEWPORT: Viewport = { width: 300, height: 150 };
/** The fraction of its diagonal by which a background may fall short of an edge, or a side may slant. */
const RECTANGLE_TOLERANCE = 0.005;
/** Some tools write each side of a rectangle in several pieces. */
const MAX_RECTANGLE_SEGMENTS = 16;

/** The bounds of a shape that is an upright rectangle with a fill and no stroke. */
function filledRectangle({ subpaths, isFilled, isStroked }: SvgShape): Bounds | undefined {
  if (!isFilled || isStroked || subpaths.length !== 1) return undefined;
  const [{ points }] = subpaths;
  if (points.length > 2 + 6 * MAX_RECTANGLE_SEGMENTS) return undefined;
  const bounds = controlBounds(subpaths);
  const { left, top, right, bottom } = bounds;
  const tolerance = RECTANGLE_TOLERANCE * diagonalOf(bounds);
  const corners = new Set<number>();
  for (let i = 0; i < points.length; i += 6) {
    const [x, y] = points.slice(i);
    const sidesAt = (pointX: number, pointY: number): boolean[] =>
      [pointX - left, pointY - top, right - pointX, bottom - pointY].map((gap) => gap <= tolerance);
    const sides = sidesAt(x, y);
    if (sides.filter(Boolean).length > 1) corners.add(Number(sides[0]) + 2 * Number(sides[1]));
    const isLast = i + 2 === points.length;
    if (!isLast && !sidesAt(cubicAt(points, i, 0.5), cubicAt(points, i + 1, 0.5)).includes(true))
      return undefined;
  }
  return corners.size === 4 ? bounds : undefined;
}

function covers(outer: Bounds, { left, top, right, bottom }: Bounds): boolean {
  const gap = Math.max(
    outer.left - left,
    outer.top - top,
    right - outer.right,
    bottom - outer.bottom,
  );
  return gap <= RECTANGLE_TOLERANCE * diagonalOf({ left, top, right, bottom });
}

/**
 * Chooses the shapes that make up the drawing. A background counts only where nothing else is
 * painted. Shapes with no paint come last: an icon's padding, or a drawing that a page's CSS paints.
 */
function* selectArtwork(shapes: SvgShape[], viewBox?: Bounds): Task<SvgShape[]> {
  const bounds = new Extent();
  for (const { subpaths } of shapes) {
    bounds.add(controlBounds(subpaths));
    yield;
  }
  const [artwork, backgrounds, unpainted]: SvgShape[][] = [[], [], []];
  let hasBitmap = false;
  for (const shape of shapes) {
    const rectangle = filledRectangle(shape);
    if (rectangle && shape.isBitmap) hasBitmap = true;
    else if (rectangle && covers(rectangle, viewBox ?? bounds)) backgrounds.push(shape);
    else (shape.isFilled || shape.isStroked ? artwork : unpainted).push(shape);
    yield;
  }
  if (artwork.length) return artwork;
  if (hasBitmap)
    throw new Error('it holds a bitmap image and no outlines. Export the drawing as vector shapes');
  if (shapes.length === 0) {
    throw new Error(
      'it has nothing to outline: no visible path or shape. Convert text to outlines first',
    );
  }
  return backgrounds.length ? backgrounds : unpainted;
}

function* reachesInto({ subpaths }: Outline, viewBox: Bounds): Task<boolean> {
  let segments = 0;
  for (const { points } of subpaths) {
    for (let i = 0; i + 2 < points.length; i += 6) {
      if (segmentBounds(points, i).touches(viewBox)) return true;
      if (++segments % YIELD_INTERVAL === 0) yield;
    }
  }
  return false;
}

/** Reads the outlines of an SVG file. Throws with the reason. */
export function* readSvg(text: string): Task<Outline> {
  const collector = new ShapeCollector();
  const root = yield* collector.parse(text.trim());
  if (root.name !== 'svg')
    throw new Error(`it is not an SVG file: it starts with <${root.name.slice(0, 40)}>`);
  const { width, height } = root.attributes;
  const pixels = (length?: string): number => parseLength(length, 0) ?? 0;
  const viewBox =
    readViewBox(root.attributes.viewBox) ?? readViewBox(`0 0 ${pixels(width)} ${pixels(height)}`);
  const viewport = viewBox ? sizeOf(viewBox) : DEFAULT_VIEWPORT;
  const shapes: SvgShape[] = [];
  yield* collector.visit(root, {
    matrix: new Matrix3(),
    viewport,
    presentation: {},
    depth: 0,
    shapes,
  });
  const artwork = yield* selectArtwork(shapes, viewBox);
  const outline = yield* createOutline(artwork.flatMap(({ subpaths }) => subpaths));
  if (viewBox && !(yield* reachesInto(outline, viewBox)))
    throw new Error('it has nothing to outline inside its viewBox');
  return { ...outline, viewBox, source: 'file' };
}
