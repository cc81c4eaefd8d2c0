import type { Verdict } from '../bridge/messages.js';
import type { ParameterStore } from '../element/parameter-store.js';
import type { Rgba } from '../params/param.js';
import type { Refusals } from './refusals.js';
import type { StyleProbe } from './style-probe.js';

/** Turns a tag's values into the settings that the stage has not had yet. */
export class SettingsFeed {
  /** Set when the page's styles have changed, so that the same text may mean another colour. */
  colorsAreStale = false;
  readonly colors = new Map<string, Rgba[]>();
  private readonly sentValues = new Map<string, unknown>();
  /** How many updates of settings have been sent, and the one in which each setting last changed. */
  private revision = 0;
  private readonly revisions = new Map<string, number>();

  constructor(
    private readonly store: ParameterStore,
    private readonly probe: StyleProbe,
    private readonly refusals: Refusals,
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
    if (!changes.length) return undefined;
    this.revision++;
    for (const [name] of changes) {
      this.revisions.set(name, this.revision);
      this.refusals.lift(`stage ${name}`);
    }
    return Object.fromEntries(changes);
  }

  /** Takes the stage's word on a setting, unless that has changed since. */
  hear({ property, revision, refusal }: Verdict): void {
    if (revision < (this.revisions.get(property) ?? 0)) return;
    if (refusal) this.refusals.add(`stage ${property}`, property, refusal);
    else this.refusals.lift(`stage ${property}`);
  }

  private newColors(name: string, value: unknown): Rgba[] | undefined {
    const asList = (colors: unknown): string[] => [colors as string | string[]].flat();
    let colors = this.probe.resolve(name, asList(value));
    if (colors.includes(undefined)) {
      const reason = 'a custom property in it is not set, or is not a colour';
      this.refusals.add(`style ${name}`, name, reason);
      // The first probes go on watching, in case the property is set later.
      colors = this.probe.resolve(`default ${name}`, asList(this.store.defaultOf(name)));
    } else {
      this.refusals.lift(`style ${name}`);
    }
    const resolved = colors.map((color): Rgba => color ?? [0, 0, 0, 0]);
    if (String(resolved) === this.colors.get(name)?.toString()) return undefined;
    this.colors.set(name, resolved);
    return resolved;
  }
}
