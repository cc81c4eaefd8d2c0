import { Throttle } from '../bridge/throttle.js';
import { ancestorsOf } from '../element/ancestors.js';
import { windowOf } from '../element/window-of.js';
import { findScriptPin, pinDistance, pinProgress, type ScriptPin } from './script-pin.js';
import { scrollRange } from './scroll-range.js';

/** Scrolling rarely changes the layout, so the range is measured again only this often. */
const REMEASURE_INTERVAL_MS = 250;
/** CSS px. Less than this is rounding. */
const MIN_PIN_DISTANCE = 2;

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

/** Tracks how far a tag has scrolled through its scroller, for `progress="scroll"`. */
export class ScrollProgress {
  private scroller?: Element;
  private watching?: AbortController;
  /** The scroll offsets at which progress is 0 and 1. */
  private range = [0, 0];
  /** Where the page ends before the range does, the last stretch of scrolling counts for more. */
  private catchUp?: { from: number; rate: number };
  /** Set while a pin, and not `range`, gives the progress. */
  private pin?: ScriptPin;
  /** A script moves a pinned element after the scroll event, and with smooth scrolling long after. */
  private readonly pinObserver = new MutationObserver(() => this.report());
  private readonly remeasure = new Throttle(REMEASURE_INTERVAL_MS, () => this.listener.stale());

  constructor(
    private readonly tag: Element,
    private readonly listener: ScrollListener,
  ) {}

  /**
   * From 0 to 1, or `null` where nothing scrolls. Watches for changes until `stop()`. `line` is as
   * `Driver.scrollLine()` returns it, and counts only for a tag that scrolls with the page.
   */
  measure(target?: Element, line?: number): number | null {
    const subject = target ?? this.tag;
    const scroller = scrollerOf(subject);
    if (scroller !== this.scroller) this.watch(scroller);
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const scrollable = scrollHeight - clientHeight;
    // With `column-reverse`, scrolling starts at the bottom and `scrollTop` is negative.
    const { display, flexDirection } = getComputedStyle(scroller);
    const isPage = scroller === scroller.ownerDocument.scrollingElement;
    const minOffset =
      !isPage && display.includes('flex') && flexDirection === 'column-reverse' ? -scrollable : 0;
    const clampedOffset = (distance: number): number =>
      Math.min(minOffset + scrollable, Math.max(minOffset, scrollTop + distance));
    const pin = findScriptPin(subject, scroller);
    const distances = scrollRange(pin?.spacer ?? subject, scroller, !target);
    this.range = distances.map(clampedOffset);
    this.catchUp = undefined;
    const mayUseLine = line !== undefined && !target && !pin && scrollable >= 1;
    if (mayUseLine && String(distances) === String(scrollRange(subject, scroller, false))) {
      const [start, end] = distances.map((distance) => scrollTop + distance - line * clientHeight);
      const shortfall = end - minOffset - scrollable;
      this.range = [start + clientHeight, end];
      const over = Math.min(scrollable, shortfall);
      if (over > 0) this.catchUp = { from: end - shortfall - over, rate: shortfall / over };
    }
    this.watchPin(pin && pinDistance(pin) > MIN_PIN_DISTANCE ? pin : undefined);
    return this.progressAt(scrollTop);
  }

  /** Call `measure()` first. */
  scrollTo(progress: number): void {
    const { scroller, pin, range } = this;
    if (!scroller) return;
    const top = pin
      ? scroller.scrollTop + (progress - pinProgress(pin)) * pinDistance(pin)
      : range[0] + progress * (range[1] - range[0]);
    scroller.scrollTo({ top, behavior: 'instant' });
  }

  stop(): void {
    this.watching?.abort();
    this.remeasure.stop();
    this.watchPin(undefined);
    this.scroller = undefined;
  }

  private progressAt(scrollTop: number): number | null {
    if (this.pin) return pinProgress(this.pin);
    const [start, end] = this.range;
    if (end - start < 1) return null;
    const { from = 0, rate = 0 } = this.catchUp ?? {};
    const offset = scrollTop + rate * Math.max(0, scrollTop - from);
    // Scroll offsets are fractional and heights are rounded, so the last pixel counts as the end.
    return offset > end - 1 - rate ? 1 : Math.max(0, (offset - start) / (end - start));
  }

  private report(): void {
    if (this.scroller) this.listener.moved(this.progressAt(this.scroller.scrollTop));
  }

  private watchPin(pin: ScriptPin | undefined): void {
    this.pin = pin;
    this.pinObserver.disconnect();
    if (pin) this.pinObserver.observe(pin.pinned, { attributeFilter: ['style'] });
  }

  private watch(scroller: Element): void {
    this.stop();
    this.scroller = scroller;
    const { signal } = (this.watching = new AbortController());
    const onScroll = (): void => {
      this.remeasure.request();
      this.report();
    };
    // The window captures every scroll but those inside a shadow root.
    if (scroller.getRootNode() !== scroller.ownerDocument)
      scroller.addEventListener('scroll', onScroll, { signal });
    const view = windowOf(scroller);
    view.addEventListener('scroll', onScroll, { signal, capture: true });
    view.addEventListener('resize', () => this.listener.stale(), { signal });
  }
}
