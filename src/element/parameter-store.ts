import { keyword } from '../params/keywords.js';
import type { Param, ParamSet } from '../params/param.js';

type ValueTable = Readonly<Record<string, unknown>>;

/** The checks that only a browser can make. */
function browserAccepts({ kind }: Param, value: unknown): boolean {
  if (kind === 'color' || kind === 'colors') {
    // Alone, a keyword such as `inherit` would pass; without a share of its own, so would `red 50%`.
    const isColor = (color: string): boolean =>
      CSS.supports('color', `color-mix(in srgb, ${color} 1%, red)`);
    return [value as string | string[]].flat().every(isColor);
  }
  // Only inside `:not()` does a list of selectors pass.
  return kind !== 'selector' || CSS.supports(`selector(:not(${String(value)}))`);
}

/** One tag's values: what was set, over its preset, over the defaults. */
export class ParameterStore {
  private readonly given = new Map<string, unknown>();
  private merged?: ValueTable;

  constructor(
    readonly params: ParamSet,
    private readonly presets: Readonly<Record<string, ValueTable>>,
  ) {}

  /** A new object after each change. */
  get values(): ValueTable {
    return (this.merged ??= Object.fromEntries(
      Object.keys(this.params).map((name) => [name, this.given.get(name) ?? this.defaultOf(name)]),
    ));
  }

  defaultOf(name: string): unknown {
    const preset = this.presets[this.given.get('preset') as string] as ValueTable | undefined;
    // Every tag shares these lists and objects, and a property hands them out.
    return Object.freeze(preset?.[name] ?? this.params[name].fallback);
  }

  /** Returns what would have been accepted, if `input` is refused. */
  set(name: string, input: unknown): string | undefined {
    const param: Param =
      name === 'preset' ? keyword(...(Object.keys(this.presets) as [string])) : this.params[name];
    const trimmed = typeof input === 'string' ? input.trim() : input;
    this.merged = undefined;
    this.given.delete(name);
    if (trimmed === undefined || trimmed === null) return undefined;
    // Templates write an empty attribute for a missing value.
    if (trimmed === '' && param.kind !== 'flag' && param.kind !== 'text') return undefined;
    // Text keeps its spaces: they indent the first row of a layout.
    const value = param.parse(param.kind === 'text' && trimmed !== '' ? input : trimmed);
    if (value === undefined || !browserAccepts(param, value)) return param.accepts;
    this.given.set(name, value);
    return undefined;
  }
}
