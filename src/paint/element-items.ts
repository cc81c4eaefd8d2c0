import { boxItems, clipTo, imageLayers, innerBox } from './box-items.js';
import { toPixels, transformOf } from './css-values.js';
import {
  group,
  type DisplayItem,
  type Picture,
  type Rect,
  type Steps,
  type TextRun,
} from './display-list.js';
import { isDistorted, type LayoutReader } from './layout-reader.js';
import { pseudoItems } from './pseudo-items.js';
import { RoundedBox } from './rounded-box.js';
import { SvgReader } from './svg-items.js';
import { textMask, textRun, textRuns, textStyleOf, withTextShadows } from './text-items.js';

export interface PaintOptions {
  /** Leaves out blurred outer shadows, where the picture's outline matters. */
  omitsSoftShadows?: boolean;
  /** Paints only images and text, the text in plain black, and no box that is not an image itself. */
  isContentOnly?: boolean;
  /** Leaves out backgrounds, borders and box shadows. */
  omitsBoxes?: boolean;
  /** Leaves out an element inside the painted one, with all that it holds. */
  omits?(element: Element): boolean;
}

/** An element's content in painting order, and where the pieces of it that are in the flow lie. */
interface Content {
  items: DisplayItem[];
  flow: Rect[];
}

const OBJECT_FIT_SIZES: Record<string, string> = { fill: '100% 100%', none: 'auto' };

/** The nodes that are drawn inside an element, through slots and open shadow roots. */
function childrenOf(element: Element): Node[] {
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

function pictureSourceOf(element: Element): Picture['source'] | undefined {
  if (element.localName === 'canvas') return element as HTMLCanvasElement;
  if (element.localName === 'img') {
    const { currentSrc, src } = element as HTMLImageElement;
    return currentSrc || src;
  }
  if (element.localName !== 'video') return undefined;
  const video = element as HTMLVideoElement;
  return video.readyState >= video.HAVE_CURRENT_DATA ? video : video.poster;
}

/** The text that a form control shows. */
function labelOf(element: Element): string | undefined {
  if (element.localName === 'select')
    return (element as HTMLSelectElement).selectedOptions[0]?.label ?? '';
  if (element.localName !== 'input' && element.localName !== 'textarea') return undefined;
  const { type, value, placeholder } = element as HTMLInputElement;
  return /^(password|checkbox|radio|range|color|file|image)$/.test(type)
    ? ''
    : value || placeholder;
}

/** Turns an element and everything in it into a display list. */
export class ElementReader {
  private readonly svg: SvgReader;
  private readonly hasSoftShadows: boolean;
  /** What hides the painted element itself does not hide its picture. */
  private ignoresVisibility = false;

  constructor(
    private readonly layout: LayoutReader,
    private readonly options: PaintOptions,
  ) {
    this.svg = new SvgReader(layout);
    this.hasSoftShadows = !options.omitsSoftShadows;
  }

  *read(): Steps<{ items: DisplayItem[]; box: Rect }> {
    const { root } = this.layout;
    const style = getComputedStyle(root);
    const box = this.layout.boxOf(root);
    if (!root.getClientRects().length && style.display !== 'contents') return { items: [], box };
    this.ignoresVisibility = style.visibility !== 'visible';
    const parent =
      (root as Partial<SVGElement>).ownerSVGElement &&
      (root.parentNode as SVGGraphicsElement).getScreenCTM?.();
    if (!parent) return { items: yield* this.element(root, style), box };
    const { x, y } = this.layout.toLocal(new DOMRect());
    const matrix = new DOMMatrix().translate(x, y).multiply(DOMMatrix.fromMatrix(parent));
    return { items: [group(yield* this.svg.element(root), { matrix })], box };
  }

  private isShown(style: CSSStyleDeclaration): boolean {
    return this.ignoresVisibility || style.visibility === 'visible';
  }

  private *element(
    element: Element,
    style: CSSStyleDeclaration,
    inherited?: TextRun['decoration'],
  ): Steps<DisplayItem[]> {
    const { layout } = this;
    const line = style.textDecorationLine;
    const isInline = style.display === 'inline';
    // A decoration does not reach into an inline block.
    const outer = style.display.startsWith('inline-') ? undefined : inherited;
    const decoration = line === 'none' ? outer : { line, color: style.textDecorationColor };
    if (style.display === 'contents')
      return (yield* this.children(element, style, decoration)).items;

    const isRoot = element === layout.root;
    const isTransformed = !isRoot && isDistorted(style);
    const atOrigin = isTransformed ? transformOf(style, 0, 0) : undefined;
    if (isTransformed) layout.removeTransform(element);
    const rect = layout.boxOf(element);
    const box = RoundedBox.of(style, rect);
    const fragments = isInline ? layout.fragmentsOf(element) : [rect];
    let content = yield* this.content(element, style, box, decoration);
    if (!isInline && style.overflow !== 'visible')
      content = [clipTo(innerBox(style, box, 'padding-box'), content)];
    const mask = imageLayers(style, '-webkit-mask', box);
    const hasBox =
      !this.options.isContentOnly || mask.length > 0 || style.backgroundImage.includes('url(');
    const boxes = fragments.flatMap((fragment) =>
      hasBox && this.isShown(style) && !this.options.omitsBoxes
        ? boxItems(style, RoundedBox.of(style, fragment), this.hasSoftShadows, () =>
            textMask(content),
          )
        : [],
    );
    return [
      group([...boxes, ...content], {
        matrix:
          atOrigin &&
          new DOMMatrix().translate(rect.x, rect.y).multiply(atOrigin).translate(-rect.x, -rect.y),
        opacity: isRoot ? 1 : Number(style.opacity),
        mask: mask.length ? mask : undefined,
      }),
    ];
  }

  private *content(
    element: Element,
    style: CSSStyleDeclaration,
    box: RoundedBox,
    decoration: TextRun['decoration'],
  ): Steps<DisplayItem[]> {
    const source = pictureSourceOf(element);
    const label = labelOf(element);
    const isSvg = element.localName === 'svg';
    if (source === undefined && label === undefined && !isSvg)
      return this.withPseudoElements(
        element,
        style,
        box,
        yield* this.children(element, style, decoration),
      );
    if (!this.isShown(style)) return [];
    const contentBox = innerBox(style, box, 'content-box');
    const { rect } = contentBox;
    if (isSvg) {
      const drawing = yield* this.svg.viewport(element as SVGSVGElement, rect);
      return [style.overflow === 'visible' ? drawing : clipTo(contentBox, [drawing])];
    }
    if (label) {
      const start = style.direction === 'rtl' ? 'right' : 'left';
      const align = style.textAlign === 'center' ? 'center' : start;
      return [textRun(label, rect, { ...textStyleOf(element, style), align })];
    }
    if (!source) return [];
    const size = OBJECT_FIT_SIZES[style.objectFit] ?? style.objectFit;
    return [
      clipTo(contentBox, [{ kind: 'picture', source, rect, size, position: style.objectPosition }]),
    ];
  }

  private *children(
    element: Element,
    style: CSSStyleDeclaration,
    decoration: TextRun['decoration'],
  ): Steps<Content> {
    const layers: { order: number; items: DisplayItem[] }[] = [];
    const flow: Rect[] = [];
    for (const node of childrenOf(element)) {
      yield;
      if (node.nodeType === node.TEXT_NODE && this.isShown(style)) {
        const runs = yield* textRuns(
          node as Text,
          textStyleOf(element, style, decoration),
          this.layout,
        );
        const items = this.options.isContentOnly
          ? textMask(runs)
          : withTextShadows(runs, style, this.hasSoftShadows);
        layers.push({ order: 0, items });
        for (const { rect } of runs) flow.push(rect);
      }
      if (node.nodeType !== node.ELEMENT_NODE || this.options.omits?.(node as Element)) continue;
      const child = node as Element;
      const childStyle = getComputedStyle(child);
      if (childStyle.display === 'none') continue;
      if (childStyle.position !== 'absolute') flow.push(...this.layout.fragmentsOf(child));
      const order = stackingOrder(childStyle);
      layers.push({ order, items: yield* this.element(child, childStyle, decoration) });
    }
    return {
      items: layers
        .sort((first, second) => first.order - second.order)
        .flatMap(({ items }) => items),
      flow,
    };
  }

  private withPseudoElements(
    element: Element,
    style: CSSStyleDeclaration,
    box: RoundedBox,
    { items, flow }: Content,
  ): DisplayItem[] {
    return ['::before', '::after'].reduce((others, name, isAfter) => {
      const pseudo = getComputedStyle(element, name);
      if (
        /^(none|normal)?$/.test(pseudo.content) ||
        pseudo.display === 'none' ||
        !this.isShown(pseudo)
      )
        return others;
      if (this.options.isContentOnly && pseudo.content === '""') return others;
      const surroundings = {
        paddingBox: innerBox(style, box, 'padding-box').rect,
        contentBox: innerBox(style, box, 'content-box').rect,
        neighbour: flow.at(-isAfter),
        gap: /flex|grid/.test(style.display) ? toPixels(style.columnGap) : 0,
      };
      const item = pseudoItems(element, pseudo, !!isAfter, surroundings, this.hasSoftShadows);
      return stackingOrder(pseudo) < 0 ? [item, ...others] : [...others, item];
    }, items);
  }
}

/** Among siblings, a positioned element lies over the flow, which is at 0, or by its `z-index`. */
function stackingOrder({ position, zIndex }: CSSStyleDeclaration): number {
  return parseInt(zIndex) || (position === 'static' ? 0 : 0.5);
}
