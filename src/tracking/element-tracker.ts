import { errorMessage } from '../bridge/error-message.js';
import { nextTask } from '../bridge/yield.js';
import { windowOf } from '../element/window-of.js';
import { findMatches } from '../session/find-matches.js';
import { LayoutWatcher } from './layout-watcher.js';
import { isSameBounds } from './local-space.js';
import { Measurer } from './measurer.js';
import type { ElementSource, TrackedElement, TrackingOptions } from './tracked-element.js';

const MAX_MATCHES = 5000;
const SLICE_MS = 5;
/** After a measurement the tracker rests this many times as long, so a busy page keeps its thread. */
const REST_RATIO = 5;
const FRAME_MS = 16;

export interface TrackerHost {
  readonly element: Element;
  readonly box: HTMLElement;
  readonly signal: AbortSignal;
}

/** Follows where elements of the page are, in the coordinates of a tag's picture. */
export class ElementTracker {
  /** The displayed matches in document order. It stays the same array until something in it changes. */
  elements: readonly TrackedElement[] = [];
  /** Why there are no elements, if a limit is passed or an anchor is invalid. */
  error?: string;

  private readonly measurer: Measurer;
  private source?: ElementSource;
  private watcher?: LayoutWatcher;
  private mayHaveMoved = false;
  private changed: Set<Element> | 'all' = 'all';
  private running?: Promise<void>;
  private cancelScheduled?: () => void;
  private restUntilMs = 0;

  constructor(
    private readonly host: TrackerHost,
    private readonly options: TrackingOptions,
    private readonly onChange: () => void,
  ) {
    this.measurer = new Measurer(host.box, options, host.signal);
    host.signal.addEventListener('abort', () => this.follow(undefined, false));
  }

  /** Whether the page may have changed since the last measurement began. */
  get isStale(): boolean {
    this.watcher?.flush();
    return this.mayHaveMoved;
  }

  /** Sets what to follow. While `isWatching` is false, only `measure()` does anything. */
  follow(source: ElementSource | undefined, isWatching: boolean): void {
    const shouldWatch = isWatching && !!source && !this.host.signal.aborted;
    const isNew = source !== this.source || (shouldWatch && !this.watcher);
    this.source = source;
    if (shouldWatch) {
      this.watcher ??= new LayoutWatcher(
        this.host.element,
        { moved: () => this.markMoved(), changed: (element) => this.markChanged(element) },
        this.options.ignoresScroll,
      );
    } else {
      this.watcher?.stop();
      this.watcher = undefined;
      this.cancelScheduled?.();
      this.mayHaveMoved = false;
    }
    if (!source) {
      if (this.elements.length) this.elements = [];
      this.error = undefined;
      this.measurer.clear();
    } else if (isNew) this.markChanged();
  }

  /** Resolves when `elements` holds every change that was made before the call. */
  async measure(): Promise<void> {
    if (!this.watcher) this.markChanged();
    await this.running;
    if (this.isStale || this.changed === 'all') await (this.running ??= this.run());
    else await this.running;
  }

  private markChanged(element?: Element): void {
    if (!element) this.changed = 'all';
    else if (this.changed !== 'all') this.changed.add(element);
    this.markMoved();
  }

  private markMoved(): void {
    if (!this.watcher) return;
    this.mayHaveMoved = true;
    if (!this.running && !this.cancelScheduled) this.schedule();
  }

  private schedule(): void {
    const view = windowOf(this.host.element);
    const start = (): void => void (this.running ??= this.run());
    const restMs = this.restUntilMs - performance.now();
    const isResting = restMs > FRAME_MS;
    const id = isResting ? view.setTimeout(start, restMs) : view.requestAnimationFrame(start);
    this.cancelScheduled = () => {
      if (isResting) view.clearTimeout(id);
      else view.cancelAnimationFrame(id);
      this.cancelScheduled = undefined;
    };
  }

  private async run(): Promise<void> {
    // Lets the caller set `running` first.
    await Promise.resolve();
    this.cancelScheduled?.();
    const { source, elements: before, error: errorBefore } = this;
    let elements: readonly TrackedElement[] = [];
    let error: string | undefined;
    try {
      elements = await this.runInSlices(this.measureAll(), source);
    } catch (cause) {
      error = errorMessage(cause);
      this.measurer.clear();
    }
    this.running = undefined;
    if (this.mayHaveMoved) this.markMoved();
    if (source !== this.source) return;
    this.watcher?.reportAnimations();
    const isSame =
      elements.length === before.length && elements.every((it, at) => it === before[at]);
    if (isSame && error === errorBefore) return;
    this.elements = elements;
    this.error = error;
    this.onChange();
  }

  private async runInSlices(
    steps: Generator<undefined, TrackedElement[]>,
    source?: ElementSource,
  ): Promise<TrackedElement[]> {
    const { space } = this.measurer;
    let spentMs = 0;
    while (source && source === this.source) {
      const boundsBefore = space.bounds;
      const deadlineMs = performance.now() + SLICE_MS;
      // This pays for the page's own pending layout. That shortens the slice, but earns no rest.
      space.measure();
      if (!isSameBounds(boundsBefore, space.bounds)) this.markChanged();
      const startMs = performance.now();
      let step = steps.next();
      while (!step.done && performance.now() < deadlineMs) step = steps.next();
      spentMs += performance.now() - startMs;
      this.restUntilMs = performance.now() + spentMs * REST_RATIO;
      if (step.done) return step.value;
      await nextTask();
    }
    return [];
  }

  private *measureAll(): Generator<undefined, TrackedElement[]> {
    const { source = () => [], changed, options } = this;
    this.mayHaveMoved = false;
    this.changed = new Set();
    const found = typeof source === 'string' ? findMatches(this.host.element, source) : source();
    const matches = options.firstOnly ? found.slice(0, 1) : found;
    if (matches.length > MAX_MATCHES)
      throw new Error(`${matches.length} elements match, and the limit is ${MAX_MATCHES}`);
    if (this.watcher) yield* this.watcher.watch(matches);
    return yield* this.measurer.measure(matches, (it) => changed === 'all' || changed.has(it));
  }
}
