/** How far from the viewport a tag starts to load. */
const LOADING_MARGIN = '25%';

/** What the observers keep up to date for one box. */
export interface ObservedBox {
  width: number;
  height: number;
  isNear: boolean;
  intersects: boolean;
  onChange(): void;
}

/** The observers that all tags in one window share. */
export class SharedObservers {
  readonly reducedMotion: MediaQueryList;
  private readonly watched = new Map<Element, ObservedBox>();
  private readonly observers: (IntersectionObserver | ResizeObserver)[];
  private readonly zoomObserver?: ResizeObserver;

  constructor(private readonly view: typeof window) {
    const { document, IntersectionObserver, ResizeObserver } = view;
    this.reducedMotion = view.matchMedia('(prefers-reduced-motion: reduce)');
    this.reducedMotion.addEventListener('change', this.notifyAll);
    // A worker goes on drawing in a hidden tab unless it is told.
    document.addEventListener('visibilitychange', this.notifyAll);
    this.watchPixelRatio();
    // CSS zoom changes a box's device pixels and nothing else. Not every browser can report those.
    if ('devicePixelContentBoxSize' in view.ResizeObserverEntry.prototype) {
      this.zoomObserver = new ResizeObserver(this.forEachEntry(() => undefined));
    }
    const intersection = (
      field: 'isNear' | 'intersects',
      rootMargin: string,
    ): IntersectionObserver =>
      new IntersectionObserver(
        this.forEachEntry((state, entry) => (state[field] = entry.isIntersecting)),
        { rootMargin },
      );
    this.observers = [
      new ResizeObserver(
        this.forEachEntry((state, { contentRect }) => {
          state.width = contentRect.width;
          state.height = contentRect.height;
        }),
      ),
      intersection('isNear', LOADING_MARGIN),
      // Without the margin, a tag that only touches the viewport's edge would count as seen.
      intersection('intersects', '-1px'),
    ];
  }

  add(box: Element, state: ObservedBox): void {
    this.watched.set(box, state);
    for (const observer of this.observers) observer.observe(box);
    this.zoomObserver?.observe(box, { box: 'device-pixel-content-box' });
  }

  delete(box: Element): void {
    this.watched.delete(box);
    for (const observer of [...this.observers, this.zoomObserver]) observer?.unobserve(box);
  }

  private readonly notifyAll = (): void => {
    for (const state of this.watched.values()) state.onChange();
  };

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.watchPixelRatio();
      this.notifyAll();
    };
    this.view
      .matchMedia(`(resolution: ${this.view.devicePixelRatio}dppx)`)
      .addEventListener('change', changed, { once: true });
  }

  private forEachEntry<Entry extends { target: Element }>(
    apply: (state: ObservedBox, entry: Entry) => void,
  ): (entries: Entry[]) => void {
    return (entries) => {
      for (const entry of entries) {
        const state = this.watched.get(entry.target);
        if (!state) continue;
        apply(state, entry);
        state.onChange();
      }
    };
  }
}

/** By document, because a frame's window stays the same object when it navigates. */
const byDocument = new WeakMap<Document, SharedObservers>();

/** A simulated DOM such as jsdom has no layout, and so no observers. */
export function observersOf(view: typeof window): SharedObservers | undefined {
  if (!['ResizeObserverEntry', 'IntersectionObserver', 'matchMedia'].every((name) => name in view))
    return undefined;
  const observers = byDocument.get(view.document) ?? new SharedObservers(view);
  byDocument.set(view.document, observers);
  return observers;
}
