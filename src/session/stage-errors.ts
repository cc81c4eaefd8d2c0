import type { EffectErrors } from '../bridge/messages.js';
import type { TagError } from '../element/error-reporter.js';
import type { ContentLoader } from './content-loader.js';

const CONTENT_PREFIX = 'content.';

/** The errors that the effect found on the stage, without those whose input has changed since. */
export class StageErrors {
  private latest: EffectErrors = { errors: [], sequence: 0 };
  /** For each input, the sequence number of the update that last changed it. */
  private readonly changedAt = new Map<string, number>();

  constructor(private readonly content: ContentLoader) {}

  get errors(): TagError[] {
    return this.latest.errors.flatMap(({ input, reason }) => {
      if ((this.changedAt.get(input) ?? 0) > this.latest.sequence) return [];
      if (!input.startsWith(CONTENT_PREFIX)) return { property: input, reason };
      const job = this.content.deliveredJob(input.slice(CONTENT_PREFIX.length));
      return job ? { property: job.property, value: job.value, reason } : [];
    });
  }

  receive(latest: EffectErrors): void {
    this.latest = latest;
  }

  settingsChanged(names: string[], sequence: number): void {
    for (const name of names) this.changedAt.set(name, sequence);
  }

  contentChanged(name: string, sequence: number): void {
    this.changedAt.set(CONTENT_PREFIX + name, sequence);
  }
}
