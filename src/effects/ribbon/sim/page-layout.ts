import type { Avoidance } from './avoid/avoidance.js';
import type { BandModel } from './band-model.js';
import type { Outline } from './path/outline.js';
import { resolveStyle, type PlacedOutline, type RibbonInputs } from './style.js';
import type { Thread } from './thread/thread.js';
import type { Task } from './time-slicing.js';

/** Lays the band out from the page's elements, for `through` and `avoid`. Both load on first use. */
export class PageLayout {
  thread?: Thread;
  /** The band could not keep clear of the obstacles. */
  isOverlapping = false;
  private avoidance?: Avoidance;
  private threadClass?: typeof Thread;

  constructor(private readonly host: RibbonInputs) {}

  /** Starts to load what the current content needs, if that is missing. */
  load(): Promise<unknown>[] {
    const { anchors, obstacles } = this.host.content;
    const loads: Promise<unknown>[] = [];
    if (anchors && !this.threadClass)
      loads.push(import('./thread/thread.js').then(({ Thread }) => (this.threadClass = Thread)));
    if (obstacles && !anchors && !this.avoidance)
      loads.push(
        import('./avoid/avoidance.js').then(
          ({ Avoidance }) => (this.avoidance = new Avoidance(this.host)),
        ),
      );
    return loads;
  }

  /** Whether the band, as it is drawn now, lies on an obstacle. */
  touches({ line, currentStyle }: BandModel): boolean {
    return !!this.avoidance?.touches(line, currentStyle, this.host.content.obstacles ?? []);
  }

  /** Whether the band's layout will also do for the present obstacles. */
  canStay({ layout, style }: BandModel): boolean {
    const { obstacles = [] } = this.host.content;
    return !this.isOverlapping && !!this.avoidance?.canStay(layout, style, obstacles);
  }

  *place(outline: Outline): Task<PlacedOutline> {
    const { host, threadClass, avoidance } = this;
    const { anchors, obstacles = [] } = host.content;
    const isPath = host.settings.mode === 'path';
    this.thread =
      isPath && threadClass && anchors?.length
        ? yield* threadClass.through(host, anchors)
        : undefined;
    this.isOverlapping = !!this.thread && obstacles.length > 0;
    if (this.thread) return this.thread.placed;
    const usual = { outline, style: resolveStyle(host, outline) };
    // Until its elements come, a thread draws nothing.
    if (isPath && anchors) return { outline, style: { ...usual.style, thickness: 0 } };
    if (!isPath || !avoidance || !obstacles.length || typeof outline.source !== 'object')
      return usual;
    const placed = yield* avoidance.place(usual, obstacles);
    this.isOverlapping = !placed;
    return placed ?? usual;
  }
}
