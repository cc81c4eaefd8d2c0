import { toPixels } from './css-values.js';
import {
  group,
  inset,
  union,
  type DisplayItem,
  type Rect,
  type Shape,
  type Steps,
  type Stroke,
  type TextRun,
} from './display-list.js';
import type { LayoutReader } from './layout-reader.js';
import { svgPathOf, svgTransformOf, viewBoxMatrix } from './svg-geometry.js';
import { boxMatrix, hrefOf, referencedBy, svgGradient } from './svg-references.js';
import { textRun, textStyleOf } from './text-items.js';

/** References can form a circle, or multiply without end. */
const MAX_DEPTH = 64;
const MAX_ELEMENTS = 20_000;

type StyleReader = (element: Element, property: string) => string;

const computed: StyleReader = (element, property) =>
  getComputedStyle(element).getPropertyValue(property);

/**
 * What a `<use>` shows inherits from the `<use>`, but only the original can be read. A value that
 * the original shares with the parent of `target` is taken to be inherited.
 */
function styleThroughUse(use: Element, target: Element, outer: StyleReader): StyleReader {
  return (element, property) => {
    const declared = element.closest(`[${property}]`)?.getAttribute(property);
    if (declared?.toLowerCase() === 'currentcolor') return outer(use, 'color');
    const value = computed(element, property);
    const isInherited =
      !element.hasAttribute(property) &&
      value === computed(target.parentElement ?? target, property);
    return isInherited ? outer(use, property) : value;
  };
}

/** Clip paths are drawn as masks, in which every shape is filled. */
const clipStyle: StyleReader = (element, property) =>
  ({ fill: '#000', stroke: 'none', 'fill-opacity': '1' })[property] ??
  computed(element, property.replace('fill-rule', 'clip-rule'));

function strokeOf(read: (property: string) => string): Stroke {
  return {
    color: read('stroke'),
    width: toPixels(read('stroke-width')),
    cap: read('stroke-linecap') as CanvasLineCap,
    join: read('stroke-linejoin') as CanvasLineJoin,
    dashes: read('stroke-dasharray')
      .split(',')
      .map((dash) => toPixels(dash)),
    dashOffset: toPixels(read('stroke-dashoffset')),
  };
}

/** The fill and then the stroke of a shape or a text. */
function paintedItems(
  element: Element,
  outline: Shape | TextRun,
  style: StyleReader,
): DisplayItem[] {
  const read = (property: string): string => style(element, property);
  return ['fill', 'stroke'].flatMap((property) => {
    const paint = read(property);
    const stroke = property === 'stroke' && paint !== 'none' ? strokeOf(read) : undefined;
    if (paint === 'none' || stroke?.width === 0) return [];
    const inked = (color: string): DisplayItem =>
      stroke
        ? { ...outline, fill: undefined, stroke: { ...stroke, color } }
        : { ...outline, fill: color, stroke: undefined };
    const opacity = Number(read(`${property}-opacity`));
    if (!paint.startsWith('url(')) return group([inked(paint)], { opacity });
    const server = referencedBy(element, paint);
    if (!server?.localName.endsWith('Gradient')) return [];
    const gradient = svgGradient(
      server as SVGGradientElement,
      outline.rect,
      (stroke?.width ?? 0) + outline.rect.height,
    );
    return outline.kind === 'shape' && !stroke
      ? group([gradient], {
          opacity,
          clip: outline.path,
          clipRule: outline.fillRule,
          rect: outline.rect,
        })
      : group([gradient], { opacity, mask: [inked('#000')] });
  });
}

/** One run for each line of a `<text>`. */
function textItems(element: SVGTextContentElement, style: StyleReader): DisplayItem[] {
  if (element.children.length)
    return [...element.querySelectorAll('tspan')].flatMap((span) =>
      span.children.length ? [] : textItems(span, style),
    );
  const count = element.getNumberOfChars();
  const rect = count ? union([0, count - 1].map((at) => element.getExtentOfChar(at))) : undefined;
  if (!rect) return [];
  const own = getComputedStyle(element);
  // A canvas rounds a font's ascent to whole units, which a `viewBox` can enlarge many times.
  const baseline =
    own.dominantBaseline === 'auto' ? element.getStartPositionOfChar(0).y : undefined;
  const text = (element.textContent ?? '').trim().replace(/\s+/g, ' ');
  return paintedItems(
    element,
    textRun(text, rect, { ...textStyleOf(element, own), baseline }),
    style,
  );
}

/**
 * Turns inline SVG into paths. Drawing it as an image would need a `data:` or `blob:` URL, which a
 * strict Content-Security-Policy forbids, and would lose the page's styles and fonts.
 */
export class SvgReader {
  private elementCount = 0;
  private depth = 0;

  constructor(private readonly layout: LayoutReader) {}

  /** The content of an `<svg>` or a `<symbol>`. */
  *viewport(element: Element & SVGFitToViewBox, rect: Rect, style = computed): Steps<DisplayItem> {
    return group(yield* this.children(element, style), { matrix: viewBoxMatrix(element, rect) });
  }

  /** A shape or a container, in its parent's coordinates. */
  *element(element: Element, style = computed): Steps<DisplayItem[]> {
    const own = getComputedStyle(element);
    const isDrawn = 'getBBox' in element && !/^(defs|symbol|clipPath)$/.test(element.localName);
    if (!isDrawn || own.display === 'none') return [];
    if (++this.elementCount > MAX_ELEMENTS || this.depth > MAX_DEPTH)
      throw new Error(
        `its SVG has more than the limit of ${MAX_ELEMENTS} elements or ${MAX_DEPTH} levels`,
      );
    yield;
    const graphics = element as SVGGraphicsElement;
    this.depth++;
    let items = yield* this.content(graphics, style);
    for (const property of ['clip-path', 'mask']) {
      const target = referencedBy(element, own.getPropertyValue(property));
      if (target) items = [group(items, { mask: [yield* this.mask(target, graphics)] })];
    }
    this.depth--;
    const opacity = element === this.layout.root ? 1 : Number(own.opacity);
    return [group(items, { matrix: svgTransformOf(graphics, own), opacity })];
  }

  private *children(parent: Element, style: StyleReader): Steps<DisplayItem[]> {
    const items: DisplayItem[] = [];
    for (const child of [...parent.children]) items.push(...(yield* this.element(child, style)));
    return items;
  }

  private *mask(target: Element, masked: SVGGraphicsElement): Steps<DisplayItem> {
    const isClip = target.localName === 'clipPath';
    const units = target.getAttribute(isClip ? 'clipPathUnits' : 'maskContentUnits');
    return group(yield* this.children(target, isClip ? clipStyle : computed), {
      matrix: units === 'objectBoundingBox' ? boxMatrix(masked.getBBox()) : undefined,
    });
  }

  private *content(element: SVGGraphicsElement, style: StyleReader): Steps<DisplayItem[]> {
    const path = svgPathOf(element);
    if (path !== undefined) {
      const fillRule = style(element, 'fill-rule') as CanvasFillRule;
      return paintedItems(
        element,
        { kind: 'shape', path, fillRule, rect: inset(element.getBBox(), 0) },
        style,
      );
    }
    if (element.localName === 'text') return textItems(element as SVGTextElement, style);
    if (!/^(svg|use|image)$/.test(element.localName)) return yield* this.children(element, style);

    const placed = element as SVGUseElement;
    const [x, y, width, height] = [placed.x, placed.y, placed.width, placed.height].map(
      ({ baseVal }) => baseVal.value,
    );
    const rect = { x, y, width, height };
    if (element.localName === 'svg')
      return [yield* this.viewport(element as SVGSVGElement, rect, style)];
    const href = hrefOf(element);
    if (element.localName === 'image')
      return [
        {
          kind: 'picture',
          source: new URL(href, element.baseURI).href,
          rect,
          size: 'contain',
          position: '50% 50%',
        },
      ];
    return yield* this.use(placed, href, rect, style);
  }

  private *use(
    use: SVGUseElement,
    href: string,
    rect: Rect,
    outer: StyleReader,
  ): Steps<DisplayItem[]> {
    const target = href.startsWith('#') ? referencedBy(use, href) : null;
    if (!target) {
      this.layout.errors.add(`<use href="${href}"> names nothing in this document`);
      return [];
    }
    const style = styleThroughUse(use, target, outer);
    if (!/^(svg|symbol)$/.test(target.localName))
      return [
        group(yield* this.element(target, style), {
          matrix: new DOMMatrix().translate(rect.x, rect.y),
        }),
      ];
    // Without a size of its own, a symbol fills the viewport.
    const svg = use.ownerSVGElement;
    const box = svg?.viewBox.baseVal as DOMRect | null | undefined;
    const { width, height } = box?.width ? box : this.layout.boxOf(svg ?? use);
    return [
      yield* this.viewport(
        target as SVGSymbolElement,
        { ...rect, width: rect.width || width, height: rect.height || height },
        style,
      ),
    ];
  }
}
