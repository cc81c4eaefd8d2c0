import { ancestorsOf } from '../../../element/ancestors.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { intersection, type Bounds } from '../../../geometry/bounds.js';
import { isPaintedBox } from '../../../tracking/box-styles.js';
import type { LocalSpace } from '../../../tracking/local-space.js';

const NOWHERE: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };
/** The grid of points at which sticky headers and banners are looked for. */
const PROBE_COLUMNS = 6;
const PROBE_SPACING_PIXELS = 36;

const isPinned = (element: Element): boolean =>
  /fixed|sticky/.test(getComputedStyle(element).position);

const contains = ({ left, top, right, bottom }: Bounds, x: number, y: number): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/** Tells what a visitor can see of a page at one moment, so that no brick is invisible. */
export class PageVisibility {
  private readonly areas = new Map<Element, Bounds>();
  /** Painted boxes that are fixed or sticky, each with the pinned element that it is part of. */
  private readonly covers: { cover: Element; pinned: Element; bounds: Bounds }[] = [];

  constructor(
    private readonly tag: Element,
    private readonly space: LocalSpace,
  ) {}

  async findCovers(): Promise<void> {
    const seen = new Set([this.tag]);
    const { right: width, bottom: height } = this.space.bounds;
    for (let y = PROBE_SPACING_PIXELS / 2; y < height; y += PROBE_SPACING_PIXELS) {
      await yieldIfNeeded();
      for (let column = 0.5; column < PROBE_COLUMNS; column++) {
        for (const cover of this.elementsAt((column * width) / PROBE_COLUMNS, y)) {
          if (seen.has(cover)) continue;
          seen.add(cover);
          const pinned =
            isPaintedBox(getComputedStyle(cover)) && [cover, ...ancestorsOf(cover)].find(isPinned);
          const bounds = pinned && this.space.convert(cover.getBoundingClientRect());
          if (bounds && this.areaOf(cover) !== NOWHERE) this.covers.push({ cover, pinned, bounds });
        }
      }
    }
  }

  /** The part of the tag's box in which an element's content can show. */
  areaOf(element: Element): Bounds {
    let area = this.areas.get(element);
    if (area) return area;
    const { opacity, overflow, display, position } = getComputedStyle(element);
    const { body, documentElement } = element.ownerDocument;
    const [parent] = ancestorsOf(element) as (Element | undefined)[];
    area = parent ? this.areaOf(parent) : this.space.bounds;
    if (opacity === '0' || area === NOWHERE) area = NOWHERE;
    else {
      if (position === 'fixed') area = this.space.bounds;
      // The overflow of the root and of the body belongs to the window.
      const isRoot = element === body || element === documentElement;
      const clips =
        !isRoot && !overflow.includes('visible') && !/^(inline|contents)$/.test(display);
      const own = clips && this.space.convert(element.getBoundingClientRect());
      if (own) area = intersection(area, own);
    }
    this.areas.set(element, area);
    return area;
  }

  isCovered(element: Element, { left, top, right, bottom }: Bounds): boolean {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return this.covers.some(({ cover, pinned, bounds }) => {
      if (!contains(bounds, x, y) || [element, ...ancestorsOf(element)].includes(pinned))
        return false;
      // A fixed box may also be a backdrop, which lies behind the element.
      const stack = this.elementsAt(x, y);
      return (
        stack.find((found) => found === cover || found === element) === cover &&
        stack.includes(element)
      );
    });
  }

  /** From the front to the back. */
  private elementsAt(x: number, y: number): Element[] {
    const { left, top, width, height } = this.tag.getBoundingClientRect();
    const { right, bottom } = this.space.bounds;
    return (this.tag.getRootNode() as Document).elementsFromPoint(
      left + (x * width) / right,
      top + (y * height) / bottom,
    );
  }
}
