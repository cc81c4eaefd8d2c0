import type { Param } from '../params/param.js';

/** A simulated DOM such as jsdom cannot tell, so there everything passes. */
const supports = (condition: string): boolean =>
  (globalThis as { CSS?: Partial<typeof CSS> }).CSS?.supports?.(condition) ?? true;

/** Alone, a keyword such as `inherit` would pass; without a percentage, so would `red 50%`. */
const isColor = (text: string): boolean => supports(`color: color-mix(in srgb, ${text} 1%, red)`);

function colorHint(text: string): string {
  if (isColor(`#${text}`)) return `: write it with a hash, as #${text}`;
  if (/^#?[\da-f]+$|^#/i.test(text)) return ': a hex colour is # and 3, 4, 6 or 8 of 0-9 and a-f';
  return text.includes('(') ? ': check its function and arguments' : ': no colour has that name';
}

/** The checks that only a browser can make. Returns why a parsed value is invalid, if it is. */
export function checkCssSyntax({ kind, accepts }: Param, value: unknown): string | undefined {
  if (kind === 'color' || kind === 'colors') {
    const invalid = [value as string | string[]].flat().find((color) => !isColor(color));
    return invalid === undefined
      ? undefined
      : `"${invalid}" is not a CSS colour${colorHint(invalid)}`;
  }
  // Only inside `:not()` does a list of selectors pass.
  return kind !== 'selector' || supports(`selector(:not(${String(value)}))`)
    ? undefined
    : `expected ${accepts}`;
}
