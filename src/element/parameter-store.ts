import { keyword } from '../params/keywords.js';
import type { Param, ParamSet } from '../params/param.js';
import { checkCssSyntax } from './css-syntax.js';
import type { TagError } from './error-reporter.js';

type ValueTable = Readonly<Record<string, unknown>>;

/** The result of parsing one input: a value, an error, or neither when the input is empty. */
interface ParsedInput {
  input: unknown;
  value?: unknown;
  reason?: string;
}

function parse(param: Param, input: unknown): ParsedInput {
  const trimmed = typeof input === 'string' ? input.trim() : input;
  if (trimmed === undefined || trimmed === null) return { input };
  // Templates write an empty attribute for a missing value.
  if (trimmed === '' && param.kind !== 'flag' && param.kind !== 'text') return { input };
  // Text keeps its spaces: they indent the first row of a layout.
  const value = param.parse(param.kind === 'text' && trimmed !== '' ? input : trimmed);
  const reason = value === undefined ? `expected ${param.accepts}` : checkCssSyntax(param, value);
  return reason ? { input, reason } : { input, value };
}

/** One tag's values: what was set, over its preset, over the defaults. */
export class ParameterStore {
  private readonly inputs = new Map<string, ParsedInput>();
  private merged?: ValueTable;

  constructor(
    readonly params: ParamSet,
    private readonly presets: Readonly<Record<string, ValueTable>>,
  ) {}

  /** A new object after each change. */
  get values(): ValueTable {
    return (this.merged ??= Object.fromEntries(
      Object.keys(this.params).map((name) => [
        name,
        this.inputs.get(name)?.value ?? this.defaultOf(name),
      ]),
    ));
  }

  /** The inputs that could not be parsed. Their defaults apply. */
  get errors(): TagError[] {
    return [...this.inputs].flatMap(([property, { input, reason }]) =>
      reason ? { property, value: input, reason } : [],
    );
  }

  isSet(name: string): boolean {
    return this.inputs.get(name)?.value !== undefined;
  }

  defaultOf(name: string): unknown {
    const presetName = this.inputs.get('preset')?.value as string;
    const preset = this.presets[presetName] as ValueTable | undefined;
    // Every tag shares these lists and objects, and a property hands them out.
    return Object.freeze(preset?.[name] ?? this.params[name].fallback);
  }

  /** Returns false where `input` is the text that was set before. */
  set(name: string, input: unknown): boolean {
    if (typeof input === 'string' && input === this.inputs.get(name)?.input) return false;
    const param: Param =
      name === 'preset' ? keyword(...(Object.keys(this.presets) as [string])) : this.params[name];
    this.inputs.set(name, parse(param, input));
    this.merged = undefined;
    return true;
  }
}
