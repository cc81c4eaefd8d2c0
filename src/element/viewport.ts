import type { ReactiveController } from 'lit';

/** How far from the viewport a tag starts to load. */
const LOADING_MARGIN = '25%';

const watched = new Map<Element, Viewport>();
let observers: (IntersectionObserver | ResizeObserver)[] | undefined;
let zoomObserver: ResizeObserver | undefined;
let reducedMotion: MediaQueryList;

function notifyAll(): void {
  for (const viewport of watched.values()) viewport.onChange();
}

function watchPixelRatio(): void {
  const changed = (): void => {
    watchPixelRatio();
    notifyAll();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
    once: true,
  });
}

function applying<Entry extends { target: Element }>(
  apply: (viewport: Viewport, entry: Entry) => void,
): (entries: Entry[]) => void {
  return (entries) => {
    for (const entry of entries) {
      const viewport = watched.get(entry.target);
      if (!viewport) continue;
      apply(viewport, entry);
      viewport.onChange();
    }
  };
}

function createObservers(): (IntersectionObserver | ResizeObserver)[] {
  reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  reducedMotion.addEventListener('change', notifyAll);
  // A worker goes on drawing in a hidden tab unless it is told.
  document.addEventListener('visibilitychange', notifyAll);
  watchPixelRatio();
  // CSS zoom changes a box's device pixels and nothing else. Not every browser can report those.
  if ('devicePixelContentBoxSize' in ResizeObserverEntry.prototype) {
    zoomObserver = new ResizeObserver(applying(() => undefined));
  }
  return [
    new ResizeObserver(
      applying<ResizeObserverEntry>((viewport, { contentRect }) => {
        viewport.width = contentRect.width;
        viewport.height = contentRect.height;
      }),
    ),
    new IntersectionObserver(
      applying<IntersectionObserverEntry>(
        (viewport, entry) => (viewport.isNear = entry.isIntersecting),
      ),
      { rootMargin: LOADING_MARGIN },
    ),
    new IntersectionObserver(
      applying<IntersectionObserverEntry>(
        (viewport, entry) => (viewport.intersects = entry.isIntersecting),
      ),
      // Without the margin, a tag that only touches the viewport's edge would count as seen.
      { rootMargin: '-1px' },
    ),
  ];
}

/** Where one tag's picture is and how large, from observers that all tags share. */
export class Viewport implements ReactiveController {
  width = 0;
  height = 0;
  isNear = false;
  intersects = false;

  constructor(
    private readonly box: HTMLElement,
    readonly onChange: () => void,
  ) {}

  get isVisible(): boolean {
    return this.intersects && this.width * this.height > 0 && !document.hidden;
  }

  get prefersReducedMotion(): boolean {
    return reducedMotion.matches;
  }

  /** Takes the size now, for a caller who cannot wait for the observer's next report. */
  measure(): void {
    const { clientWidth, clientHeight } = this.box;
    // These two are rounded, so the observer's figures stand while they agree.
    if (Math.abs(clientWidth - this.width) >= 1) this.width = clientWidth;
    if (Math.abs(clientHeight - this.height) >= 1) this.height = clientHeight;
  }

  hostConnected(): void {
    watched.set(this.box, this);
    for (const observer of (observers ??= createObservers())) observer.observe(this.box);
    zoomObserver?.observe(this.box, { box: 'device-pixel-content-box' });
  }

  hostDisconnected(): void {
    watched.delete(this.box);
    for (const observer of observers ?? []) observer.unobserve(this.box);
    zoomObserver?.unobserve(this.box);
    this.isNear = this.intersects = false;
    this.onChange();
  }
}
