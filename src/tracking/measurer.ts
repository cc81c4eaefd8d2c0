import type { Bounds } from '../geometry/bounds.js';
import { AnchorReader, withRadii } from './box-styles.js';
import { isClose, isSameBounds, LocalSpace, overlaps } from './local-space.js';
import { partsOf } from './parts.js';
import type { Part, RoundedBox, TrackedElement, TrackingOptions } from './tracked-element.js';

const MAX_PARTS = 20_000;

const isSameBox = (first: RoundedBox, second: RoundedBox): boolean =>
  isSameBounds(first, second) &&
  first.radii.every((radius, at) => isClose(radius, second.radii[at]));

const isSamePart = (first: Part, second: Part): boolean =>
  isSameBox(first, second) &&
  first.element === second.element &&
  (['startContainer', 'startOffset', 'endOffset'] as const).every(
    (field) => first.range?.[field] === second.range?.[field],
  );

const isSame = (first: TrackedElement, second: TrackedElement): boolean =>
  isSameBox(first.box, second.box) &&
  first.anchor.every((length, axis) => isClose(length, second.anchor[axis])) &&
  first.parts.length === second.parts.length &&
  first.parts.every((part, at) => isSamePart(part, second.parts[at]));

/** Measures elements. One whose box is where it was keeps its last result, unless it is marked as changed. */
export class Measurer {
  readonly space: LocalSpace;
  private readonly anchors?: AnchorReader;
  private results = new Map<Element, TrackedElement>();

  constructor(
    box: HTMLElement,
    private readonly options: TrackingOptions,
    signal: AbortSignal,
  ) {
    this.space = new LocalSpace(box, signal);
    if (options.readsAnchor) this.anchors = new AnchorReader(box, signal);
  }

  /** Yields wherever the caller may pause. Elements that are not displayed are left out. */
  *measure(
    elements: readonly Element[],
    hasChanged: (element: Element) => boolean,
  ): Generator<undefined, TrackedElement[]> {
    const results = new Map<Element, TrackedElement>();
    // A part that is inside two matches belongs to the first.
    const measuredInside = new Set<Element>();
    let partCount = 0;
    for (const element of elements) {
      yield;
      if (this.options.parts && isInsideAny(element, measuredInside)) continue;
      const bounds = this.boundsOf(element);
      if (!bounds) continue;
      measuredInside.add(element);
      let result = this.results.get(element);
      if (!result || hasChanged(element) || !isSameBounds(result.box, bounds)) {
        const fresh = yield* this.measureOne(element, bounds, MAX_PARTS - partCount);
        if (!result || !isSame(result, fresh)) result = fresh;
      }
      partCount += result.parts.length;
      results.set(element, result);
    }
    this.results = results;
    return [...results.values()];
  }

  clear(): void {
    this.results.clear();
  }

  private boundsOf(element: Element): Bounds | undefined {
    let subject: Element | Range = element;
    if (!element.getClientRects().length) {
      if (getComputedStyle(element).display !== 'contents') return undefined;
      subject = element.ownerDocument.createRange();
      subject.selectNodeContents(element);
    }
    const bounds = this.space.convert(subject.getBoundingClientRect());
    return bounds && (!this.options.insideOnly || overlaps(bounds, this.space.bounds))
      ? bounds
      : undefined;
  }

  private *measureOne(
    element: Element,
    bounds: Bounds,
    maxParts: number,
  ): Generator<undefined, TrackedElement> {
    const { options } = this;
    const style = getComputedStyle(element);
    const box = withRadii(bounds, style);
    const anchor = this.anchors?.read(style, box) ?? [
      (box.left + box.right) / 2,
      (box.top + box.bottom) / 2,
    ];
    const parts: Part[] = [];
    for (const part of options.parts ? partsOf(element, this.space, options) : []) {
      if (part && parts.push(part) > maxParts)
        throw new Error(`the elements hold more than ${MAX_PARTS} ${options.parts} and boxes`);
      yield;
    }
    return { element, box, anchor, parts };
  }
}

function isInsideAny({ parentElement }: Element, others: ReadonlySet<Element>): boolean {
  return !!parentElement && (others.has(parentElement) || isInsideAny(parentElement, others));
}
