import type { ParameterStore } from '../element/parameter-store.js';
import type { Problems } from '../element/problems.js';

/**
 * What one session has refused. Several sources can refuse the same property, such as two images
 * among a tag's children, and each takes back only its own.
 */
export class Refusals {
  private readonly sources = new Set<string>();

  constructor(
    private readonly store: ParameterStore,
    private readonly problems: Problems,
  ) {}

  /** `source` has a space in it, which no property's name has. */
  add(source: string, property: string, reason: string, value?: unknown): void {
    this.sources.add(source);
    this.problems.refuse(property, value ?? this.store.values[property], reason, source);
  }

  lift(source: string): void {
    if (this.sources.delete(source)) this.problems.clear(source);
  }

  /** The next session judges every value afresh. */
  liftAll(): void {
    for (const source of this.sources) this.lift(source);
  }
}
