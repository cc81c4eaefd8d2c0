import { errorMessage } from '../bridge/error-message.js';
import type { ContentJob } from './driver.js';
import type { Refusals } from './refusals.js';

interface Run {
  key: readonly unknown[];
  cancel: AbortController;
  done: Promise<void>;
}

const sourceOf = (name: string): string => `content ${name}`;

/** Keeps the stage supplied with the newest result of each of a driver's jobs. */
export class ContentLoader {
  private readonly runs = new Map<string, Run>();
  private readonly unfinished = new Set<Run>();
  /** The first part of the key of what the stage has. */
  private readonly shown = new Map<string, unknown>();

  /** `deliver` gets `undefined` when there is no such content any more. */
  constructor(
    private readonly deliver: (name: string, data: unknown) => void,
    private readonly refusals: Pick<Refusals, 'add' | 'lift'>,
  ) {}

  sync(jobs: Record<string, ContentJob<unknown> | false | '' | undefined>): void {
    const dropped: string[] = [];
    let hasStarted = false;
    for (const name of new Set([...this.runs.keys(), ...Object.keys(jobs)])) {
      const job = jobs[name];
      const run = this.runs.get(name);
      if (
        job &&
        run?.key.length === job.key.length &&
        job.key.every((part, at) => Object.is(part, run.key[at]))
      ) {
        continue;
      }
      run?.cancel.abort();
      if (run && (!job || job.key[0] !== run.key[0])) this.refusals.lift(sourceOf(name));
      hasStarted ||= !!job;
      if (job) this.start(name, job);
      else if (this.runs.delete(name)) dropped.push(name);
    }
    const drop = (): void => {
      for (const name of dropped) if (!this.runs.has(name)) this.withdraw(name);
    };
    // Old content stays until what replaces it has come, or the effect's default would flash between.
    if (dropped.length && hasStarted) void this.settled().then(drop);
    else drop();
  }

  get isSettled(): boolean {
    return this.unfinished.size === 0;
  }

  async settled(): Promise<void> {
    // A Set's iterator also visits the runs that start meanwhile.
    for (const run of this.unfinished) await run.done;
  }

  cancel(): void {
    for (const run of this.runs.values()) run.cancel.abort();
  }

  private withdraw(name: string): void {
    this.shown.delete(name);
    this.deliver(name, undefined);
  }

  private start(name: string, job: ContentJob<unknown>): void {
    const cancel = new AbortController();
    const { signal } = cancel;
    const load = async (): Promise<void> => {
      try {
        const data = await job.load(signal);
        if (signal.aborted) return;
        this.refusals.lift(sourceOf(name));
        this.shown.set(name, job.key[0]);
        this.deliver(name, data);
      } catch (error) {
        // A file that is fetched again for another size may have gone, or the page's address changed.
        if (signal.aborted || (this.shown.has(name) && this.shown.get(name) === job.key[0])) return;
        this.refusals.add(sourceOf(name), job.property, errorMessage(error), job.value);
        this.withdraw(name);
      }
    };
    const cancelled = new Promise<void>((resolve) => (signal.onabort = () => resolve()));
    const done = Promise.race([load(), cancelled]).then(() => void this.unfinished.delete(run));
    const run: Run = { key: job.key, cancel, done };
    this.runs.set(name, run);
    this.unfinished.add(run);
  }
}
