import { nextTask } from '../bridge/yield.js';
import type { ElementTracker, TrackerHost } from '../tracking/element-tracker.js';
import type {
  ElementSource,
  TrackedElement,
  TrackingOptions,
} from '../tracking/tracked-element.js';
import type { ContentJob, DriverHost } from './driver.js';

type QueryHost = TrackerHost & Pick<DriverHost<never>, 'isVisible' | 'view' | 'refresh'>;

/** Turns the places of page elements into a content job. The tracker loads with the first source. */
export class ElementQuery {
  /** What the newest job was made from. */
  elements: readonly TrackedElement[] = [];
  private tracker?: ElementTracker;
  private source?: ElementSource;
  private keyedError?: string;
  private revision = 0;
  private pendingLoads = 0;

  /** `property` is the one that errors are about. */
  constructor(
    private readonly host: QueryHost,
    private readonly property: string,
    private readonly options: TrackingOptions = {},
  ) {}

  /**
   * Call it from every `Driver.content()`, with no source while nothing is to be followed.
   * A function as the source must be the same object each time. `convert` makes the data for the
   * stage. It runs when the elements, the tag's size or one of `dependencies` changes.
   */
  job<Data>(
    source: ElementSource | false | undefined,
    convert: (elements: readonly TrackedElement[], signal: AbortSignal) => Data | Promise<Data>,
    dependencies: readonly unknown[] = [],
  ): ContentJob<Data> | false {
    const { host, tracker } = this;
    this.source = source || undefined;
    tracker?.follow(this.source, host.isVisible);
    if (!source) {
      this.elements = tracker?.elements ?? [];
      return false;
    }
    // A job is never replaced for a mere move, or on a page that keeps moving none would finish.
    if (!this.pendingLoads && tracker && (tracker.isStale || tracker.elements !== this.elements))
      this.revision++;
    this.keyedError = tracker?.error;
    return {
      property: this.property,
      // The loader reports a failure only for new content, which the first item identifies.
      key: [
        this.keyedError ?? source,
        this.revision,
        host.view.width,
        host.view.height,
        ...dependencies,
      ],
      load: async (signal) => {
        this.pendingLoads++;
        try {
          const elements = await this.measure();
          signal.throwIfAborted();
          return await convert(elements, signal);
        } finally {
          this.pendingLoads--;
          // After this job's result has been delivered.
          if (
            this.tracker &&
            (this.tracker.elements !== this.elements || this.tracker.error !== this.keyedError)
          )
            void nextTask().then(() => host.refresh());
        }
      },
    };
  }

  private async measure(): Promise<readonly TrackedElement[]> {
    const { host } = this;
    if (!this.tracker) {
      const { ElementTracker } = await import('../tracking/element-tracker.js');
      this.tracker ??= new ElementTracker(host, this.options, () => {
        if (!this.pendingLoads) host.refresh();
      });
      this.tracker.follow(this.source, host.isVisible);
    }
    await this.tracker.measure();
    this.elements = this.tracker.elements;
    if (this.tracker.error) throw new Error(this.tracker.error);
    return this.elements;
  }
}
