import type { TagUpdate } from '../bridge/messages.js';
import type { Protocol, View } from '../bridge/protocol.js';
import { windowOf } from '../element/window-of.js';
import type { ValuesOf } from '../params/param.js';
import type { progressParams, SharedParams } from '../params/shared.js';
import { findMatches } from './find-matches.js';
import { ScrollProgress } from './scroll-progress.js';
import type { SessionOwner } from './session-owner.js';
import type { StyleProbe } from './style-probe.js';

/** Only some tags can be driven by scrolling. */
type TrackedValues = ValuesOf<SharedParams> & Partial<ValuesOf<typeof progressParams>>;
type Measurements = Pick<TagUpdate, 'view' | 'visible' | 'scroll'>;

/** Measures a tag on its page: its size, whether it is seen, and how far it is scrolled. */
export class ViewTracker<P extends Protocol> {
  /** Until its box is measured, or while it is hidden from the start, a tag has this size. */
  view: View = { width: 320, height: 180, bleed: 0, pixelRatio: 0, reducedMotion: false };
  private readonly scroll: ScrollProgress;
  private readonly reported: Measurements = {};

  /** Scrolling is reported by `onScroll` alone, since nothing else depends on it. */
  constructor(
    private readonly owner: SessionOwner<P>,
    private readonly probe: StyleProbe,
    onScroll: (update: Measurements) => void,
  ) {
    this.scroll = new ScrollProgress(owner.element, {
      moved: (scroll) => {
        if (scroll !== this.reported.scroll) onScroll({ scroll: (this.reported.scroll = scroll) });
      },
      stale: () => owner.viewport.onChange(),
    });
  }

  /** The selector of the element whose scrolling is followed, if there is one. */
  get scrollTarget(): string | false | undefined {
    return this.values.progress === 'scroll' && this.values.scrollTarget;
  }

  get isVisible(): boolean {
    return this.owner.viewport.isVisible && !this.probe.isInvisible;
  }

  private get values(): TrackedValues {
    return this.owner.store.values as TrackedValues;
  }

  /** `view` stays the same object while nothing in it changes. `bleed()` sees the new size. */
  measureView(bleed: () => number): void {
    const { viewport, box } = this.owner;
    const { values, view: before } = this;
    // A hidden tag keeps its last size, so that its simulation is not squeezed to nothing.
    const { width, height } = viewport.width >= 1 && viewport.height >= 1 ? viewport : before;
    const zoom = (box.currentCSSZoom as number | undefined) ?? 1;
    const view: View = (this.view = {
      width,
      height,
      bleed: 0,
      pixelRatio:
        viewport.fixedPixelRatio ??
        Math.min(windowOf(box).devicePixelRatio * zoom, values.maxPixelRatio),
      reducedMotion: viewport.prefersReducedMotion && values.motion === 'auto',
    });
    view.bleed = Math.ceil(bleed());
    if (JSON.stringify(view) === JSON.stringify(before)) this.view = before;
  }

  /** The measurements that the stage has not had yet. */
  takeChanges(isLive: boolean, scrollLine?: number): Measurements {
    const now = {
      view: this.view,
      visible: this.isVisible,
      scroll: this.measureScroll(isLive, scrollLine),
    };
    const changes = Object.entries(now).filter(
      ([field, value]) => value !== this.reported[field as keyof Measurements],
    );
    Object.assign(this.reported, now);
    return Object.fromEntries(changes);
  }

  scrollToProgress(progress: number): void {
    // A tag that is out of view has stopped following its scroller.
    this.measureScroll(false);
    this.scroll.scrollTo(progress);
  }

  stop(): void {
    this.scroll.stop();
  }

  private measureScroll(isLive: boolean, line?: number): number | null {
    const { progress, paused } = this.values;
    const isScrolled = progress === 'scroll' && !this.view.reducedMotion;
    if (!isScrolled || !this.isVisible || paused) this.scroll.stop();
    if (!isScrolled) return null;
    if (isLive && (!this.isVisible || paused)) return this.reported.scroll ?? null;
    const { scrollTarget } = this;
    return this.scroll.measure(
      scrollTarget ? findMatches(this.owner.element, scrollTarget)[0] : undefined,
      line,
    );
  }
}
