/** Straight (not premultiplied) sRGB and alpha, each from 0 to 1. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

export type ParamKind =
  | 'flag'
  | 'number'
  | 'integer'
  | 'keyword'
  | 'keywords'
  | 'text'
  | 'url'
  | 'selector'
  | 'color'
  | 'colors'
  | 'json';

/**
 * One attribute's declaration. `Value` is what its property holds, and `Setting` what the effect
 * receives; they differ only for colours, which the page resolves to numbers.
 */
export interface Param<Value = unknown, Setting = Value> {
  readonly kind: ParamKind;
  readonly fallback: Value;
  /** Completes the sentence "expected …", and names every limit. */
  readonly accepts: string;
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
  readonly keywords?: readonly string[];
  /** Takes trimmed text or a typed value. Returns `undefined` if it is invalid. */
  parse(input: unknown): Value | undefined;
  /** Never set: it only carries the type. */
  readonly setting?: Setting;
}

export type ParamSet = Readonly<Record<string, Param>>;

export type ValuesOf<Params extends ParamSet> = {
  -readonly [Name in keyof Params]: Params[Name]['fallback'];
};

export type SettingsOf<Params extends ParamSet> = {
  readonly [Name in keyof Params]: Exclude<Params[Name]['setting'], undefined>;
};

export type PresetsOf<Params extends ParamSet> = Readonly<
  Record<string, Partial<ValuesOf<Params>>>
>;

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
