import { errorMessage } from '../bridge/error-message.js';
import type { TagError } from '../element/error-reporter.js';
import type { ContentJob } from './driver.js';

/** How long optional jobs are waited for after the last one of them started or ended. */
const OPTIONAL_WAIT_MS = 2000;

/** The state of the newest job under one name. */
interface Entry {
  job: ContentJob<unknown>;
  readonly abort: AbortController;
  isLoading: boolean;
  /** The stage has this content, though perhaps from an earlier job for another size. */
  isDelivered: boolean;
  error?: string;
}

interface ContentListener {
  /**
   * `data` is `undefined` when there is no such content any more. `isNew` is false for the same
   * content at another size. May throw, which fails the job.
   */
  deliver(name: string, data: unknown, isNew: boolean): void;
  errorsChanged(): void;
}

const isSameKey = (first: readonly unknown[], second: readonly unknown[]): boolean =>
  first.length === second.length && first.every((part, at) => Object.is(part, second[at]));

/** Runs a driver's jobs, and keeps the stage supplied with the newest result of each. */
export class ContentLoader {
  private readonly entries = new Map<string, Entry>();
  private readonly waiters: (() => void)[] = [];
  private optionalTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly listener: ContentListener) {}

  /** `value` is left out where it is the property's own. */
  get errors(): TagError[] {
    return [...this.entries.values()].flatMap(({ job: { property, value }, error }) =>
      error ? { property, value, reason: error } : [],
    );
  }

  /** Whether there is nothing left to wait for. */
  get isSettled(): boolean {
    const entries = [...this.entries.values()];
    const skipsOptional =
      this.optionalTimer === undefined &&
      entries.some(({ job, isDelivered }) => job.isOptional && isDelivered);
    return entries.every(({ job, isLoading }) => !isLoading || (job.isOptional && skipsOptional));
  }

  settled(): Promise<void> {
    return new Promise((resolve) => (this.isSettled ? resolve() : this.waiters.push(resolve)));
  }

  /** The current job under a name, if its content is what the stage has. */
  deliveredJob(name: string): ContentJob<unknown> | undefined {
    const entry = this.entries.get(name);
    return entry?.isDelivered ? entry.job : undefined;
  }

  sync(jobs: Record<string, ContentJob<unknown> | false | '' | undefined>): void {
    const removed: string[] = [];
    let hasStarted = false;
    for (const name of new Set([...this.entries.keys(), ...Object.keys(jobs)])) {
      const job = jobs[name];
      const entry = this.entries.get(name);
      if (job && entry && isSameKey(job.key, entry.job.key)) continue;
      hasStarted ||= !!job;
      if (job) this.start(name, job);
      else if (this.entries.delete(name)) removed.push(name);
      entry?.abort.abort();
    }
    const remove = (): void => {
      for (const name of removed)
        if (!this.entries.has(name)) this.listener.deliver(name, undefined, true);
    };
    // Old content stays until its replacement has come, or the effect's default would flash between.
    if (removed.length && hasStarted) void this.settled().then(remove);
    else remove();
    this.notifyIfSettled();
  }

  /** Runs a property's failed jobs again. Their errors stay until they succeed. */
  retry(property: string): void {
    for (const [name, { job, error, isLoading }] of this.entries)
      if (error && !isLoading && job.property === property) this.start(name, job);
  }

  cancel(): void {
    for (const { abort } of this.entries.values()) abort.abort();
    this.entries.clear();
    clearTimeout(this.optionalTimer);
    this.notifyIfSettled();
  }

  private start(name: string, job: ContentJob<unknown>): void {
    const previous = this.entries.get(name);
    const isSameContent = previous && Object.is(previous.job.key[0], job.key[0]);
    const entry: Entry = {
      isDelivered: false,
      ...(isSameContent && previous),
      job,
      abort: new AbortController(),
      isLoading: true,
    };
    this.entries.set(name, entry);
    if (job.isOptional) this.restartOptionalTimer();
    void this.load(name, entry);
  }

  private async load(name: string, entry: Entry): Promise<void> {
    const { signal } = entry.abort;
    const previousError = entry.error;
    try {
      const data = await entry.job.load(signal);
      if (signal.aborted) return;
      this.listener.deliver(name, data, !entry.isDelivered);
      entry.isDelivered = true;
      entry.error = undefined;
    } catch (error) {
      if (signal.aborted) return;
      // A file that is fetched again for another size may have gone. The old size then stays.
      if (!entry.isDelivered) {
        entry.error = errorMessage(error);
        this.listener.deliver(name, undefined, true);
      }
    }
    entry.isLoading = false;
    if (entry.error !== previousError) this.listener.errorsChanged();
    if (entry.job.isOptional) this.restartOptionalTimer();
    this.notifyIfSettled();
  }

  private restartOptionalTimer(): void {
    clearTimeout(this.optionalTimer);
    this.optionalTimer = setTimeout(() => {
      this.optionalTimer = undefined;
      this.notifyIfSettled();
    }, OPTIONAL_WAIT_MS);
  }

  private notifyIfSettled(): void {
    if (this.isSettled) for (const resolve of this.waiters.splice(0)) resolve();
  }
}
