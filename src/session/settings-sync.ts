import type { TagError } from '../element/error-reporter.js';
import type { ParameterStore } from '../element/parameter-store.js';
import type { Rgba } from '../params/param.js';
import type { StyleProbe } from './style-probe.js';

interface ResolvedColors {
  colors: Rgba[];
  /** False where the colours are the default's, because the value's own could not be resolved. */
  isValid: boolean;
}

/** Resolves a tag's values to settings, and finds those that the stage has not had yet. */
export class SettingsSync {
  /** Set when the page's styles have changed, so that the same text may mean another colour. */
  colorsAreStale = false;
  private readonly resolved = new Map<string, ResolvedColors>();
  private readonly sentValues = new Map<string, unknown>();

  constructor(
    private readonly store: ParameterStore,
    private readonly probe: StyleProbe,
  ) {}

  get errors(): TagError[] {
    const reason = 'a custom property in it is not set, or is not a colour';
    return [...this.resolved].flatMap(([property, { isValid }]) =>
      isValid ? [] : { property, reason },
    );
  }

  colorsOf(property: string): readonly Rgba[] {
    return this.resolved.get(property)?.colors ?? [];
  }

  takeChanges(): Record<string, unknown> | undefined {
    const changes: [string, unknown][] = [];
    for (const [name, value] of Object.entries(this.store.values)) {
      const { kind } = this.store.params[name];
      const isNew = this.sentValues.get(name) !== value;
      this.sentValues.set(name, value);
      if (kind === 'color' || kind === 'colors') {
        const colors = isNew || this.colorsAreStale ? this.changedColors(name, value) : undefined;
        if (colors) changes.push([name, kind === 'color' ? (colors.at(0) ?? null) : colors]);
      } else if (isNew) {
        changes.push([name, value]);
      }
    }
    this.colorsAreStale = false;
    return changes.length ? Object.fromEntries(changes) : undefined;
  }

  private changedColors(name: string, value: unknown): Rgba[] | undefined {
    const asList = (colors: unknown): string[] =>
      [colors as string | string[]].flat().filter(Boolean);
    let found = this.probe.resolve(name, asList(value));
    const isValid = !found.includes(undefined);
    // The first probes go on watching, in case the custom property is set later.
    if (!isValid) found = this.probe.resolve(`default ${name}`, asList(this.store.defaultOf(name)));
    const colors = found.map((color): Rgba => color ?? [0, 0, 0, 0]);
    const previous = this.resolved.get(name)?.colors;
    const isSame = String(colors) === previous?.toString();
    this.resolved.set(name, { colors: isSame ? previous : colors, isValid });
    return isSame ? undefined : colors;
  }
}
