import { Matrix3 } from 'three';
import { errorMessage } from '../../../../bridge/error-message.js';
import type { Bounds } from '../../../../geometry/bounds.js';
import { Extent } from '../../../../geometry/extent.js';
import { Clipper } from './clipper.js';
import { controlBounds, Region, type Area } from './clip-region.js';
import { countSegments } from '../path/simplify.js';
import { copySubpaths, type Subpath } from '../path/subpath.js';
import {
  affine,
  parseLength,
  readShape,
  readTransform,
  type Viewport,
} from './shapes-and-transforms.js';
import { hasPaint, StyleRules, type Presentation } from './style-rules.js';
import type { Task } from '../time-slicing.js';
import { readViewBox } from './view-box.js';
import {
  checkLimit,
  localName,
  MAX_DEPTH,
  parseXml,
  type Attributes,
  type XmlElement,
} from './xml-tree.js';

// These count every copy that `use` makes, so a small file cannot ask for a huge one.
const MAX_ELEMENTS = 50_000;
const MAX_CHARACTERS = 5_000_000;
const MAX_SEGMENTS = 200_000;
/** For the attributes that are parsed in one step. */
const MAX_LIST_CHARACTERS = 100_000;

const GROUPS = ['svg', 'g', 'a'];
const BLACK = /^(black|#000|#000000|rgb\(0,\s*0,\s*0\))$/i;

/** One drawn element, in the root's coordinates. */
export interface SvgShape extends Area {
  isFilled: boolean;
  isStroked: boolean;
  /** An `<image>`, or a shape that a pattern fills with one. */
  isBitmap: boolean;
}

/** What an element inherits. */
interface InheritedState {
  matrix: Matrix3;
  viewport: Viewport;
  presentation: Presentation;
  depth: number;
  /** Where its shapes go. */
  shapes: SvgShape[];
  /** Set inside a `<clipPath>` or a `<mask>`. */
  role?: 'clipPath' | 'luminanceMask' | 'alphaMask';
}

/** Whether a child of a `<switch>` is drawn in any language and by any program. */
function isUnconditional({ name, attributes }: XmlElement): boolean {
  const isConditional = 'systemLanguage' in attributes || 'requiredExtensions' in attributes;
  return !isConditional && !/^(title|desc|metadata|foreignObject)$/.test(name);
}

export function sizeOf({ left, top, right, bottom }: Bounds): Viewport {
  return { width: right - left, height: bottom - top };
}

/** Enters a nested `<svg>` or a `<symbol>`: `matrix` gains its place and its viewBox. */
function enterViewport(attributes: Attributes, outer: Viewport, matrix: Matrix3): Viewport {
  const width = parseLength(attributes.width, outer.width) ?? outer.width;
  const height = parseLength(attributes.height, outer.height) ?? outer.height;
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

function transformPoints(subpaths: Subpath[], { elements }: Matrix3): void {
  const [a, b, , c, d, , e, f] = elements;
  for (const { points } of subpaths) {
    for (let i = 0; i < points.length; i += 2) {
      const [x, y] = [points[i], points[i + 1]];
      points[i] = a * x + c * y + e;
      points[i + 1] = b * x + d * y + f;
    }
  }
}

/** From `objectBoundingBox` units to the coordinates of an element that has these shapes and this matrix. */
function* boundingBoxMatrix(shapes: SvgShape[], matrix: Matrix3): Task<Matrix3> {
  const inverse = matrix.clone().invert();
  const bounds = new Extent();
  for (const { subpaths } of shapes) {
    const copies = copySubpaths(subpaths);
    transformPoints(copies, inverse);
    bounds.add(controlBounds(copies));
    yield;
  }
  const { width, height } = sizeOf(bounds);
  return affine(width, 0, 0, height, bounds.left, bounds.top);
}

/** Collects the outlines that a file draws, in order. It follows no reference out of the file. */
export class ShapeCollector {
  private readonly byId = new Map<string, XmlElement>();
  private readonly rules = new StyleRules();
  private readonly clipper = new Clipper();
  private elements = 0;
  private characters = 0;
  private segments = 0;

  /** Reads the file's ids and style sheets, and returns its root. */
  *parse(file: string): Task<XmlElement> {
    const sheets: string[] = [];
    const root = yield* parseXml(file, (element) => {
      const { id } = element.attributes;
      if (id && !this.byId.has(`#${id}`)) this.byId.set(`#${id}`, element);
      if (element.name === 'style') sheets.push(element.text);
      for (const list of ['transform', 'class', 'viewBox']) {
        const length = element.attributes[list]?.length ?? 0;
        checkLimit(length, MAX_LIST_CHARACTERS, `characters in one ${list}`);
      }
    });
    yield* this.rules.addEntities(file);
    for (const sheet of sheets) yield* this.rules.addSheet(sheet);
    return root;
  }

  /**
   * Adds an element's shapes to `outer.shapes`. `useAttributes` are those of the `<use>` that
   * refers to it.
   */
  *visit(element: XmlElement, outer: InheritedState, useAttributes?: Attributes): Task {
    const { name, attributes, children } = element;
    yield;
    checkLimit(outer.depth, MAX_DEPTH, 'levels of nesting, or a <use> that refers to itself');
    checkLimit(++this.elements, MAX_ELEMENTS, 'elements, counting each <use> in full');
    this.characters += name.length + children.length;
    for (const key in attributes) this.characters += key.length + (attributes[key]?.length ?? 0);
    checkLimit(this.characters, MAX_CHARACTERS, 'characters, counting each <use> in full');

    const own = this.rules.styleOf(element);
    if (own.display === 'none' || parseFloat(own.opacity ?? '') === 0) return;
    const matrix = outer.matrix
      .clone()
      .multiply(readTransform(own.transform, own['transform-origin'], outer.viewport));
    const presentation = { ...outer.presentation, ...own };
    const state = { ...outer, matrix, presentation, depth: outer.depth + 1 };
    const isViewport =
      (name === 'svg' && outer.depth > 0) || (name === 'symbol' && !!useAttributes);
    if (isViewport || name === 'use') {
      const { width, height } = outer.viewport;
      matrix.multiply(
        affine(1, 0, 0, 1, parseLength(attributes.x, width), parseLength(attributes.y, height)),
      );
    }
    if (isViewport) {
      const size = {
        width: useAttributes?.width ?? attributes.width,
        height: useAttributes?.height ?? attributes.height,
      };
      state.viewport = enterViewport({ ...attributes, ...size }, outer.viewport, matrix);
    }

    const firstShape = state.shapes.length;
    if (name === 'use') {
      const target = this.linkTarget(element);
      if (target) yield* this.visit(target, state, attributes);
    } else if (name === 'switch') {
      const chosen = children.find(isUnconditional) ?? children.at(0);
      if (chosen) yield* this.visit(chosen, state);
    } else if (isViewport || GROUPS.includes(name)) {
      for (const child of children) yield* this.visit(child, state);
    } else {
      yield* this.addShape(element, state);
    }
    for (const clip of [this.urlTarget(own['clip-path']), this.urlTarget(own.mask)]) {
      if (clip?.name === 'clipPath' || clip?.name === 'mask')
        yield* this.applyClip(clip, state.shapes.splice(firstShape), state);
    }
  }

  private linkTarget({ attributes }: XmlElement): XmlElement | undefined {
    const link = Object.keys(attributes).find((key) => localName(key) === 'href');
    return this.byId.get(attributes[link ?? 'href']?.trim() ?? '');
  }

  private urlTarget(value = ''): XmlElement | undefined {
    return this.byId.get(/^url\(\s*["']?(#[^"')\s]+)/.exec(value)?.[1] ?? '');
  }

  /** Design tools export a photo as a pattern that holds one `<image>`, or a `<use>` of one. */
  private isBitmapPattern(fill?: string): boolean {
    const pattern = this.urlTarget(fill);
    const content = pattern?.name === 'pattern' ? pattern.children.at(-1) : undefined;
    return (content?.name === 'use' ? this.linkTarget(content) : content)?.name === 'image';
  }

  private *addShape({ name, attributes }: XmlElement, state: InheritedState): Task {
    const { presentation, role } = state;
    if (/hidden|collapse/.test(presentation.visibility ?? '')) return;
    let subpaths: Subpath[];
    try {
      subpaths = yield* readShape(name, attributes, state.viewport);
    } catch (cause) {
      throw new Error(`a <${name}> in it is broken: ${errorMessage(cause)}`, { cause });
    }
    if (subpaths.length === 0) return;
    checkLimit((this.segments += countSegments(subpaths)), MAX_SEGMENTS, 'segments');
    transformPoints(subpaths, state.matrix);
    const isImage = name === 'image';
    const isClip = role === 'clipPath';
    state.shapes.push({
      subpaths,
      isEvenOdd: presentation[isClip ? 'clip-rule' : 'fill-rule'] === 'evenodd',
      isHole: role === 'luminanceMask' && !isImage && BLACK.test(presentation.fill ?? 'black'),
      isFilled: isImage || isClip || hasPaint(presentation, 'fill'),
      isStroked: !isImage && !isClip && hasPaint(presentation, 'stroke'),
      isBitmap: isImage || this.isBitmapPattern(presentation.fill),
    });
  }

  /** Adds to the context what a `<clipPath>` or a `<mask>` leaves of `shapes`. */
  private *applyClip(clip: XmlElement, shapes: SvgShape[], state: InheritedState): Task {
    if (shapes.length === 0) return;
    const presentation = this.rules.styleOf(clip);
    const matrix = state.matrix.clone();
    matrix.multiply(readTransform(presentation.transform, undefined, state.viewport));
    const { clipPathUnits, maskContentUnits } = clip.attributes;
    if ((clipPathUnits ?? maskContentUnits) === 'objectBoundingBox')
      matrix.multiply(yield* boundingBoxMatrix(shapes, state.matrix));
    const maskRole = presentation['mask-type'] === 'alpha' ? 'alphaMask' : 'luminanceMask';
    const role = clip.name === 'mask' ? maskRole : 'clipPath';
    const content: SvgShape[] = [];
    for (const child of clip.children)
      yield* this.visit(child, { ...state, matrix, presentation, role, shapes: content });
    const areas = content.filter(({ isFilled }) => isFilled);
    // The area of text or of a stroke is not known here, so such a clip is ignored.
    const isUnknown = areas.length === 0 || content.some(({ isStroked }) => isStroked);
    const region = isUnknown ? undefined : yield* Region.of(areas);
    for (const shape of shapes) {
      this.segments -= countSegments(shape.subpaths);
      const subpaths = region
        ? yield* this.clipper.clip(shape, shape.isFilled, areas, region)
        : shape.subpaths;
      this.segments += countSegments(subpaths);
      checkLimit(this.segments, MAX_SEGMENTS, 'segments');
      if (subpaths.length) state.shapes.push({ ...shape, subpaths });
      yield;
    }
  }
}
