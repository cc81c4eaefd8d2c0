import { yieldIfNeeded } from '../bridge/yield.js';
import { ancestorsOf } from '../element/ancestors.js';
import type { Rect, Steps } from './display-list.js';

/** Not `none`, which would change the containing block of positioned descendants. */
const UNTRANSFORMED = { transform: 'translate(0)', rotate: 'none', scale: 'none' };
const SLICE_MS = 4;

/** Whether a transform does more than move an element. */
export function isDistorted({ transform, rotate, scale }: CSSStyleDeclaration): boolean {
  return (
    !/^(none|matrix\(1, 0, 0, 1, .*)$/.test(transform) || rotate !== 'none' || scale !== 'none'
  );
}

/**
 * Measures boxes from the corner of one element, as they are before any transform. A rotated box
 * cannot be recovered from its bounding rectangle, so an animation takes the transforms away
 * while the boxes are read. It ends in the same task, so it is never seen, and edits no DOM.
 */
export class LayoutReader {
  /** What was left out, and why. */
  readonly errors = new Set<string>();
  private readonly distorted = new Set<Element>();
  private animations: Animation[] = [];
  private origin = new DOMRect();
  private zoom = 1;

  constructor(readonly root: Element) {}

  /** Converts a rectangle in the viewport. */
  toLocal({ x, y, width, height }: Rect): Rect {
    const { origin, zoom } = this;
    return {
      x: (x - origin.x) / zoom,
      y: (y - origin.y) / zoom,
      width: width / zoom,
      height: height / zoom,
    };
  }

  /** An element's border box. */
  boxOf(element: Element): Rect {
    return this.toLocal(element.getBoundingClientRect());
  }

  /** The pieces of an inline element or a range, line by line. */
  fragmentsOf(source: Element | Range): Rect[] {
    return Array.from(source.getClientRects(), (rect) => this.toLocal(rect));
  }

  removeTransform(element: Element): void {
    this.distorted.add(element);
    this.animations.push(element.animate([UNTRANSFORMED, UNTRANSFORMED], 1000));
  }

  /** Runs `steps` in short slices, between which the page has its transforms. */
  async read<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
    for (;;) {
      await yieldIfNeeded();
      signal?.throwIfAborted();
      const step = this.readSlice(steps);
      if (step.done) return step.value;
    }
  }

  private readSlice<Result>(steps: Steps<Result>): IteratorResult<void, Result> {
    const { root } = this;
    const endMs = performance.now() + SLICE_MS;
    try {
      for (const element of [root, ...ancestorsOf(root)])
        if (
          !('ownerSVGElement' in element && element.ownerSVGElement) &&
          isDistorted(getComputedStyle(element))
        )
          this.distorted.add(element);
      for (const element of this.distorted) this.removeTransform(element);
      this.origin = root.getBoundingClientRect();
      this.zoom = root.currentCSSZoom ?? 1;
      let step = steps.next();
      while (!step.done && performance.now() < endMs) step = steps.next();
      return step;
    } finally {
      for (const animation of this.animations.splice(0)) animation.cancel();
    }
  }
}
