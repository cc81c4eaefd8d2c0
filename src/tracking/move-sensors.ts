import { windowOf } from '../element/window-of.js';

/** Each sensor costs the browser a little in every frame that it draws. */
const MAX_SENSORS = 50;

/**
 * Reports moves that fire no event, such as those of `animate()` or a `:hover` rule. A sensor is an
 * IntersectionObserver whose root is cropped to the element, so any move takes the element out of it.
 */
export class MoveSensors {
  private readonly sensors = new Map<Element, { margin: string; observer: IntersectionObserver }>();

  constructor(private readonly onMove: () => void) {}

  /** Sets a sensor at the element's present place in `root`, one of its ancestors. */
  place(element: Element, root: Element): void {
    const previous = this.sensors.get(element);
    if (!previous && this.sensors.size >= MAX_SENSORS) return;
    const inner = element.getBoundingClientRect();
    const outer = root.getBoundingClientRect();
    // Margins start at the padding box of a root that clips, so its border is left as slack.
    const margin = [
      outer.top - inner.top + root.clientTop,
      inner.right - outer.right + root.clientLeft,
      inner.bottom - outer.bottom + root.clientTop,
      outer.left - inner.left + root.clientLeft,
    ]
      .map((length) => `${Math.ceil(length + 0.1)}px`)
      .join(' ');
    if (margin === previous?.margin) return;
    previous?.observer.disconnect();
    const observer = new (windowOf(element).IntersectionObserver)(
      (entries) => {
        if (entries.some(({ intersectionRatio }) => intersectionRatio < 1)) this.onMove();
      },
      { root, rootMargin: margin, threshold: 1 },
    );
    observer.observe(element);
    this.sensors.set(element, { margin, observer });
  }

  remove(element: Element): void {
    this.sensors.get(element)?.observer.disconnect();
    this.sensors.delete(element);
  }

  clear(): void {
    for (const element of this.sensors.keys()) this.remove(element);
  }
}
