import { XmlElement } from '@rgrove/parse-xml';
import { Matrix3 } from 'three';
import { errorMessage } from '../../../bridge/error-message.js';
import type { Bounds } from '../../../geometry/bounds.js';
import type { Subpath } from './outline.js';
import { readSubpaths } from './subpaths.js';
import {
  affine,
  lengthOf,
  pathDataOf,
  readTransform,
  type Attributes,
  type Viewport,
} from './svg-shapes.js';
import { isUnpainted, StyleRules, type Presentation } from './svg-styles.js';
import { readViewBox } from './view-box.js';

// These count every copy that `use` makes, so a small file cannot ask for a huge one.
const MAX_ELEMENTS = 50_000;
const MAX_CHARACTERS = 5_000_000;
const MAX_SEGMENTS = 200_000;
export const MAX_DEPTH = 100;

const GROUPS = ['svg', 'g', 'a'];

/** What an element inherits. */
interface Context {
  matrix: Matrix3;
  viewport: Viewport;
  presentation: Presentation;
  depth: number;
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
const childrenOf = ({ children }: XmlElement): XmlElement[] =>
  children.filter((child) => child instanceof XmlElement);

/** The alternative of a `<switch>` for any language and any program. */
function isUnconditional({ name, attributes }: XmlElement): boolean {
  const isConditional = 'systemLanguage' in attributes || 'requiredExtensions' in attributes;
  return !isConditional && !/^(title|desc|metadata|foreignObject)$/.test(localName(name));
}

export function sizeOf({ left, top, right, bottom }: Bounds): Viewport {
  return { width: right - left, height: bottom - top };
}

/** Enters a nested `<svg>` or a `<symbol>`: `matrix` gains its place and its viewBox. */
function enterViewport(attributes: Attributes, outer: Viewport, matrix: Matrix3): Viewport {
  const width = lengthOf(attributes.width, outer.width) ?? outer.width;
  const height = lengthOf(attributes.height, outer.height) ?? outer.height;
  const viewBox = readViewBox(attributes.viewBox);
  if (!viewBox) return { width, height };
  const inner = sizeOf(viewBox);
  const aspect = attributes.preserveAspectRatio ?? '';
  const scales = [width / inner.width, height / inner.height];
  const uniform = aspect.includes('slice') ? Math.max(...scales) : Math.min(...scales);
  const [scaleX, scaleY] = aspect.includes('none') ? scales : [uniform, uniform];
  const align = (axis: string): number =>
    aspect.includes(`${axis}Min`) ? 0 : aspect.includes(`${axis}Max`) ? 1 : 0.5;
  const x = (width - inner.width * scaleX) * align('x') - viewBox.left * scaleX;
  const y = (height - inner.height * scaleY) * align('Y') - viewBox.top * scaleY;
  matrix.multiply(affine(scaleX, 0, 0, scaleY, x, y));
  return inner;
}

function refuseOver(count: number, limit: number, what: string): void {
  if (count > limit) throw new Error(`it has more than the limit of ${limit} ${what}`);
}

/** Collects the outlines that a file draws, in order. It follows no reference out of the file. */
export class Tracer {
  readonly painted: Subpath[] = [];
  /** Shapes with neither fill nor stroke: an icon's padding, or a drawing that a page's CSS paints. */
  readonly unpainted: Subpath[] = [];
  private readonly byId = new Map<string, XmlElement>();
  readonly rules = new StyleRules();
  private elements = 0;
  private characters = 0;
  private segments = 0;

  index(element: XmlElement, depth = 0): void {
    refuseOver(depth, MAX_DEPTH, 'levels of nesting');
    const reference = `#${element.attributes.id}`;
    if (!this.byId.has(reference)) this.byId.set(reference, element);
    if (localName(element.name) === 'style') this.rules.addSheet(element.text);
    for (const child of childrenOf(element)) this.index(child, depth + 1);
  }

  /** `user` has the attributes of the `<use>` that refers to the element. */
  trace(element: XmlElement, outer: Context, user?: Attributes): void {
    const attributes: Attributes = element.attributes;
    refuseOver(outer.depth, MAX_DEPTH, 'levels of nesting, or a <use> that refers to itself');
    refuseOver(++this.elements, MAX_ELEMENTS, 'elements, counting each <use> in full');
    this.characters += element.name.length + element.children.length;
    for (const key in attributes) this.characters += key.length + (attributes[key]?.length ?? 0);
    refuseOver(this.characters, MAX_CHARACTERS, 'characters, counting each <use> in full');

    const own = this.rules.of(element);
    if (own.display === 'none' || parseFloat(own.opacity ?? '') === 0) return;
    const name = localName(element.name);
    const matrix = outer.matrix
      .clone()
      .multiply(readTransform(own.transform, own['transform-origin'], outer.viewport));
    const presentation = { ...outer.presentation, ...own };
    const context = { ...outer, matrix, presentation, depth: outer.depth + 1 };
    const isViewport = (name === 'svg' && outer.depth > 0) || (name === 'symbol' && !!user);
    if (isViewport || name === 'use') {
      const { width, height } = outer.viewport;
      matrix.multiply(
        affine(1, 0, 0, 1, lengthOf(attributes.x, width), lengthOf(attributes.y, height)),
      );
    }
    if (isViewport) {
      const size = {
        width: user?.width ?? attributes.width,
        height: user?.height ?? attributes.height,
      };
      context.viewport = enterViewport({ ...attributes, ...size }, outer.viewport, matrix);
    }

    if (name === 'use') {
      const link = Object.keys(attributes).find((key) => localName(key) === 'href');
      const target = this.byId.get(attributes[link ?? 'href']?.trim() ?? '');
      if (target) this.trace(target, context, attributes);
    } else if (name === 'switch') {
      const chosen = childrenOf(element).find(isUnconditional) ?? childrenOf(element).at(0);
      if (chosen) this.trace(chosen, context);
    } else if (isViewport || GROUPS.includes(name)) {
      for (const child of childrenOf(element)) this.trace(child, context);
    } else {
      this.addShape(name, attributes, context);
    }
  }

  private addShape(name: string, attributes: Attributes, context: Context): void {
    if (/hidden|collapse/.test(context.presentation.visibility ?? '')) return;
    const found = isUnpainted(context.presentation) ? this.unpainted : this.painted;
    let subpaths: Subpath[];
    try {
      subpaths = readSubpaths(pathDataOf(name, attributes, context.viewport));
    } catch (cause) {
      throw new Error(`a <${name}> in it is broken: ${errorMessage(cause)}`, { cause });
    }
    const [a, b, , c, d, , e, f] = context.matrix.elements;
    for (const subpath of subpaths) {
      const { points } = subpath;
      refuseOver((this.segments += (points.length - 2) / 6), MAX_SEGMENTS, 'segments');
      for (let at = 0; at < points.length; at += 2) {
        const [x, y] = [points[at], points[at + 1]];
        points[at] = a * x + c * y + e;
        points[at + 1] = b * x + d * y + f;
      }
      found.push(subpath);
    }
  }
}
