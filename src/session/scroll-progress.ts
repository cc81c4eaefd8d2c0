import { Throttle } from '../bridge/throttle.js';
import { ancestorsOf } from '../element/ancestors.js';
import { windowOf } from '../element/window-of.js';
import { passage } from './scroll-passage.js';

/** Scrolling does not move a passage, so its ends are measured only this often meanwhile. */
const REVIEW_INTERVAL_MS = 250;

function scrollerOf(subject: Element): Element {
  const { body, documentElement, scrollingElement } = subject.ownerDocument;
  const scrolls = (ancestor: Element): boolean =>
    ancestor !== documentElement &&
    // The body's overflow belongs to the viewport, unless the root has its own.
    (ancestor !== body || getComputedStyle(documentElement).overflowY !== 'visible') &&
    /auto|scroll/.test(getComputedStyle(ancestor).overflowY) &&
    ancestor.scrollHeight > ancestor.clientHeight;
  return ancestorsOf(subject).find(scrolls) ?? scrollingElement ?? documentElement;
}

interface ScrollListener {
  moved(progress: number | null): void;
  /** The layout may have changed, so it is time to `measure()` again. */
  stale(): void;
}

/** Follows a tag's passage through its scroller, for `progress="scroll"`. */
export class ScrollProgress {
  private scroller?: Element;
  private watching?: AbortController;
  /** The scroll offsets at which the passage starts and ends. */
  private range = [0, 0];
  private readonly review = new Throttle(REVIEW_INTERVAL_MS, () => this.listener.stale());

  constructor(
    private readonly tag: Element,
    private readonly listener: ScrollListener,
  ) {}

  /** From 0 to 1, or `null` where nothing scrolls. Watches for changes until `stop()`. */
  measure(target?: Element): number | null {
    const subject = target ?? this.tag;
    const scroller = scrollerOf(subject);
    if (scroller !== this.scroller) this.watch(scroller);
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const room = scrollHeight - clientHeight;
    // A reversed column starts at its end, and its offsets count down from there.
    const { display, flexDirection } = getComputedStyle(scroller);
    const isPage = scroller === scroller.ownerDocument.scrollingElement;
    const least =
      !isPage && display.includes('flex') && flexDirection === 'column-reverse' ? -room : 0;
    const reachable = (distance: number): number =>
      Math.min(least + room, Math.max(least, scrollTop + distance));
    this.range = passage(subject, scroller, !target).map(reachable);
    return this.progressAt(scrollTop);
  }

  stop(): void {
    this.watching?.abort();
    this.review.stop();
    this.scroller = undefined;
  }

  private progressAt(scrollTop: number): number | null {
    const [start, end] = this.range;
    if (end - start < 1) return null;
    // Scroll offsets are fractional and heights are rounded, so the last pixel counts as the end.
    return scrollTop > end - 1 ? 1 : Math.max(0, (scrollTop - start) / (end - start));
  }

  private watch(scroller: Element): void {
    this.stop();
    this.scroller = scroller;
    const { signal } = (this.watching = new AbortController());
    const scrolled = (): void => {
      this.review.request();
      if (!signal.aborted) this.listener.moved(this.progressAt(scroller.scrollTop));
    };
    // The window captures every scroll but those inside a shadow root.
    if (scroller.getRootNode() !== scroller.ownerDocument)
      scroller.addEventListener('scroll', scrolled, { signal });
    const view = windowOf(scroller);
    view.addEventListener('scroll', scrolled, { signal, capture: true });
    view.addEventListener('resize', () => this.listener.stale(), { signal });
  }
}
