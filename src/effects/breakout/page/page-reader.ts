import { createContext2D } from '../../../bridge/context-2d.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { ancestorsOf } from '../../../element/ancestors.js';
import { intersection, type Bounds } from '../../../geometry/bounds.js';
import type { Rgba } from '../../../params/param.js';
import type { DriverHost } from '../../../session/driver.js';
import { isImageOrControl, isPaintedBox } from '../../../tracking/box-styles.js';
import { LocalSpace } from '../../../tracking/local-space.js';
import type { Part, TrackedElement } from '../../../tracking/tracked-element.js';
import type { BreakoutProtocol, PageBrick, PageLayout } from '../messages.js';
import type { HideTarget } from './brick-hider.js';
import { gridFor, pieceOutline, wordOutline, type Grid } from './hole-shapes.js';
import type { PagePictures } from './page-pictures.js';
import { PageVisibility } from './page-visibility.js';
import { decoratorOf, type Decorator } from './text-decorations.js';

/** In CSS px. A box with text that is any larger is a card or a section, whose words are the bricks. */
const MAX_BUTTON_WIDTH = 480;
const MAX_BUTTON_HEIGHT = 80;
const MAX_BUTTON_CHARACTERS = 40;
/** A sliver at the edge of the box is no brick. */
const MIN_BRICK_PIXELS = 2;
const TRANSPARENT = 'rgba(0, 0, 0, 0)';
const GREY: Rgba = [0.55, 0.57, 0.62, 1];

/** Whether an element is broken as a whole, or in pieces, and not word by word. */
export function isSolid(element: Element, style: CSSStyleDeclaration): boolean {
  if (isImageOrControl(element)) return true;
  if (!isPaintedBox(style) || element.localName.startsWith('fx-')) return false;
  const { length } = element.textContent.trim();
  if (!length) return !element.childElementCount && !element.shadowRoot;
  const rects = element.getClientRects();
  return (
    rects.length === 1 &&
    rects[0].width <= MAX_BUTTON_WIDTH &&
    rects[0].height <= MAX_BUTTON_HEIGHT &&
    length <= MAX_BUTTON_CHARACTERS
  );
}

/**
 * A highlight would leave a gradient, a shadow or a stroke. Forced colours override it, and Safari
 * skips unselectable text.
 */
function canHighlight(style: CSSStyleDeclaration): boolean {
  return (
    'highlights' in CSS &&
    !matchMedia('(forced-colors: active)').matches &&
    style.webkitTextFillColor === style.color &&
    style.color !== TRANSPARENT &&
    style.textShadow === 'none' &&
    !parseFloat(style.webkitTextStrokeWidth) &&
    style.getPropertyValue('-webkit-user-select') !== 'none'
  );
}

/** What the bricks of one element have in common. */
interface Owner {
  source: PageBrick['source'];
  color: Rgba;
  decorators: Decorator[];
  /** For text that no highlight can hide: the block that gets the holes. */
  block?: { element: Element; bounds: Bounds; lineHeight: number };
}

interface Candidate {
  /** It names the brick among those of its element. */
  key: string;
  bounds: Bounds;
  target: HideTarget;
}

/** Turns the measured parts of a page into bricks, whose ids outlast changes of layout. */
export class PageReader {
  private readonly ids = new WeakMap<Element, Map<string, number>>();
  /** An image keeps its pieces through a resize. */
  private readonly grids = new WeakMap<Element, Grid>();
  /** While the game hides a line, its colour computes as transparent, so the last reading is kept. */
  private readonly decorators = new WeakMap<Element, Decorator[]>();
  private readonly colors = new Map<string, Rgba>();
  private readonly space: LocalSpace;
  private nextId = 0;

  constructor(
    private readonly host: DriverHost<BreakoutProtocol>,
    private readonly pictures: PagePictures,
  ) {
    this.space = new LocalSpace(host.box, host.signal);
  }

  async read(
    elements: readonly TrackedElement[],
    signal: AbortSignal,
  ): Promise<{ layout: PageLayout; targets: Map<number, HideTarget[]> }> {
    const { space } = this;
    const bricks: PageBrick[] = [];
    const targets = new Map<number, HideTarget[]>();
    const owners = new Map<Element, Owner>();
    const visibility = new PageVisibility(this.host.element, space);
    space.measure();
    await visibility.findCovers();
    signal.throwIfAborted();
    this.pictures.beginLayout();
    for (const part of elements.flatMap(({ parts }) => parts)) {
      await yieldIfNeeded();
      signal.throwIfAborted();
      const { element } = part;
      const area = intersection(part, visibility.areaOf(element));
      // A range falls back to the parent when the page removes its text node.
      const isGone = !element.isConnected || part.range?.collapsed;
      if (isGone || isSliver(area)) continue;
      const owner = owners.get(element) ?? this.ownerOf(part);
      owners.set(element, owner);
      const candidates = part.range
        ? [wordOf(part, part.range, owner)]
        : this.piecesOf(element, owner.source, area);
      for (const { key, bounds: whole, target } of candidates) {
        const bounds = intersection(whole, area);
        if (isSliver(bounds) || visibility.isCovered(element, bounds)) continue;
        const id = this.idOf(element, key);
        bricks.push({ ...bounds, id, color: owner.color, source: owner.source });
        targets.set(id, [...(targets.get(id) ?? []), target]);
      }
    }
    return { layout: { width: space.bounds.right, height: space.bounds.bottom, bricks }, targets };
  }

  private ownerOf(part: Part): Owner {
    const { element } = part;
    const isText = part.kind === 'text';
    const style = getComputedStyle(element);
    const boundsOf = (of: Element): Bounds =>
      this.space.convert(of.getBoundingClientRect()) ?? part;
    const bounds = boundsOf(element);
    const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const chain = isText ? [element, ...ancestorsOf(element)] : [];
    const block =
      !canHighlight(style) &&
      chain.find((candidate) => !/^(inline|contents)$/.test(getComputedStyle(candidate).display));
    return {
      source: { ...bounds, pictureId: this.pictures.idFor(element, width, height, isText) },
      color: this.colorOf(isText ? style.color : style.backgroundColor),
      decorators: chain.flatMap((link) => this.decoratorsOf(link)),
      ...(block && {
        block: {
          element: block,
          bounds: boundsOf(block),
          lineHeight: parseFloat(style.lineHeight),
        },
      }),
    };
  }

  /** The pieces of a solid element that touch `area`. */
  private *piecesOf(element: Element, box: Bounds, area: Bounds): Generator<Candidate> {
    const grid = this.grids.get(element) ?? gridFor(element, box, this.space.bounds);
    this.grids.set(element, grid);
    const width = (box.right - box.left) / grid.columns;
    const height = (box.bottom - box.top) / grid.rows;
    const span = (from: number, to: number, count: number): number[] =>
      [...Array(count).keys()].slice(Math.max(0, Math.floor(from)), Math.ceil(to));
    const columns = span(
      (area.left - box.left) / width,
      (area.right - box.left) / width,
      grid.columns,
    );
    for (const row of span(
      (area.top - box.top) / height,
      (area.bottom - box.top) / height,
      grid.rows,
    )) {
      for (const column of columns) {
        const [left, top] = [box.left + column * width, box.top + row * height];
        yield {
          key: `${column} ${row}`,
          bounds: { left, top, right: left + width, bottom: top + height },
          target: {
            element,
            polygon: pieceOutline(grid, column, row),
            pieces: grid.columns * grid.rows,
          },
        };
      }
    }
  }

  private decoratorsOf(element: Element): Decorator[] {
    const isHidden = getComputedStyle(element).textDecorationColor === TRANSPARENT;
    const decorators = (isHidden && this.decorators.get(element)) || decoratorOf(element);
    this.decorators.set(element, decorators);
    return decorators;
  }

  private idOf(element: Element, key: string): number {
    const ids = this.ids.get(element) ?? new Map<string, number>();
    const id = ids.get(key) ?? this.nextId++;
    this.ids.set(element, ids.set(key, id));
    return id;
  }

  /** The canvas converts any colour space to sRGB. */
  private colorOf(css: string): Rgba {
    let color = this.colors.get(css);
    if (color) return color;
    const context = createContext2D(1, 1);
    context.fillStyle = css;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
    color = alpha < 32 ? GREY : [red / 255, green / 255, blue / 255, alpha / 255];
    this.colors.set(css, color);
    return color;
  }
}

function isSliver({ left, top, right, bottom }: Bounds): boolean {
  return Math.min(right - left, bottom - top) < MIN_BRICK_PIXELS;
}

function wordOf(
  part: Part,
  { startContainer, startOffset, endOffset }: Range,
  { block, decorators }: Owner,
): Candidate {
  const node = startContainer as Text;
  const text = node.data;
  // A framework may replace the text node, so the key holds its place and not the node itself.
  const place = [...(node.parentNode?.childNodes ?? [])].indexOf(node);
  return {
    key: `${place}:${startOffset}`,
    bounds: part,
    target: block
      ? {
          element: block.element,
          polygon: wordOutline(part, block.bounds, block.lineHeight),
          pieces: Infinity,
        }
      : { node, text, start: startOffset, end: endOffset, decorators },
  };
}
