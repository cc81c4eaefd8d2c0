import type { ReactiveController } from 'lit';
import { windowOf } from './window-of.js';

/** How far from the viewport a tag starts to load. */
const LOADING_MARGIN = '25%';

/** The observers that all tags in one window share. */
class Lookout {
  readonly reducedMotion: MediaQueryList;
  private readonly watched = new Map<Element, Viewport>();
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
    if ('devicePixelContentBoxSize' in ResizeObserverEntry.prototype) {
      this.zoomObserver = new ResizeObserver(this.applying(() => undefined));
    }
    const crossing = (field: 'isNear' | 'intersects', rootMargin: string): IntersectionObserver =>
      new IntersectionObserver(
        this.applying((viewport, entry) => (viewport[field] = entry.isIntersecting)),
        { rootMargin },
      );
    this.observers = [
      new ResizeObserver(
        this.applying((viewport, { contentRect }) => {
          viewport.width = contentRect.width;
          viewport.height = contentRect.height;
        }),
      ),
      crossing('isNear', LOADING_MARGIN),
      // Without the margin, a tag that only touches the viewport's edge would count as seen.
      crossing('intersects', '-1px'),
    ];
  }

  add(box: Element, viewport: Viewport): void {
    this.watched.set(box, viewport);
    for (const observer of this.observers) observer.observe(box);
    this.zoomObserver?.observe(box, { box: 'device-pixel-content-box' });
  }

  delete(box: Element): void {
    this.watched.delete(box);
    for (const observer of [...this.observers, this.zoomObserver]) observer?.unobserve(box);
  }

  private readonly notifyAll = (): void => {
    for (const viewport of this.watched.values()) viewport.onChange();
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

  private applying<Entry extends { target: Element }>(
    apply: (viewport: Viewport, entry: Entry) => void,
  ): (entries: Entry[]) => void {
    return (entries) => {
      for (const entry of entries) {
        const viewport = this.watched.get(entry.target);
        if (!viewport) continue;
        apply(viewport, entry);
        viewport.onChange();
      }
    };
  }
}

/** By document, because a frame's window stays the same object when it navigates. */
const lookouts = new WeakMap<Document, Lookout>();

/** Where one tag's picture is and how large. */
export class Viewport implements ReactiveController {
  width = 0;
  height = 0;
  isNear = false;
  intersects = false;
  private lookout?: Lookout;

  constructor(
    private readonly element: HTMLElement,
    private readonly box: HTMLElement,
    readonly onChange: () => void,
  ) {}

  get isVisible(): boolean {
    return this.intersects && this.width * this.height > 0 && !this.element.ownerDocument.hidden;
  }

  get prefersReducedMotion(): boolean {
    return !!this.lookout?.reducedMotion.matches;
  }

  /** Takes the size now, for a caller who cannot wait for the observer's next report. */
  measure(): void {
    const { clientWidth, clientHeight } = this.box;
    // These two are rounded, so the observer's figures stand while they agree.
    if (Math.abs(clientWidth - this.width) >= 1) this.width = clientWidth;
    if (Math.abs(clientHeight - this.height) >= 1) this.height = clientHeight;
  }

  hostConnected(): void {
    const view = windowOf(this.element);
    this.lookout = lookouts.get(view.document) ?? new Lookout(view);
    lookouts.set(view.document, this.lookout);
    this.lookout.add(this.box, this);
  }

  hostDisconnected(): void {
    this.lookout?.delete(this.box);
    this.isNear = this.intersects = false;
    this.onChange();
  }
}
