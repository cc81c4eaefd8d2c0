import type { ParameterStore } from '../element/parameter-store.js';
import type { Problems } from '../element/problems.js';
import type { Rgba } from '../params/param.js';
import type { StyleProbe } from './style-probe.js';

/** Turns a tag's values into the settings that the stage has not had yet. */
export class SettingsFeed {
  /** Set when the page's styles have changed, so that the same text may mean another colour. */
  colorsAreStale = false;
  private readonly sentValues = new Map<string, unknown>();
  private readonly sentColors = new Map<string, string>();
  private readonly unresolved = new Set<string>();

  constructor(
    private readonly store: ParameterStore,
    private readonly probe: StyleProbe,
    private readonly problems: Problems,
  ) {}

  takeChanges(): Record<string, unknown> | undefined {
    const changes: [string, unknown][] = [];
    for (const [name, value] of Object.entries(this.store.values)) {
      const { kind } = this.store.params[name];
      const isNew = this.sentValues.get(name) !== value;
      this.sentValues.set(name, value);
      if (kind === 'color' || kind === 'colors') {
        const colors = isNew || this.colorsAreStale ? this.newColors(name, value) : undefined;
        if (colors) changes.push([name, kind === 'color' ? colors[0] : colors]);
      } else if (isNew) {
        changes.push([name, value]);
      }
    }
    this.colorsAreStale = false;
    return changes.length ? Object.fromEntries(changes) : undefined;
  }

  private newColors(name: string, value: unknown): Rgba[] | undefined {
    const asList = (colors: unknown): string[] => [colors as string | string[]].flat();
    let colors = this.probe.resolve(name, asList(value));
    if (colors.includes(undefined)) {
      this.problems.refuse(name, value, 'a custom property in it is not set, or is not a colour');
      this.unresolved.add(name);
      // The first probes go on watching, in case the property is set later.
      colors = this.probe.resolve(`default ${name}`, asList(this.store.defaultOf(name)));
    } else if (this.unresolved.delete(name)) {
      this.problems.clear(name);
    }
    const signature = String(colors);
    if (signature === this.sentColors.get(name)) return undefined;
    this.sentColors.set(name, signature);
    return colors.map((color) => color ?? [0, 0, 0, 0]);
  }
}
