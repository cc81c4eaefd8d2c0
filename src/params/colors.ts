import type { Param, Rgba } from './param.js';

const MAX_COLOR_LENGTH = 500;

/** Splits at the commas and spaces that lie outside brackets. */
function splitList(list: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of list) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (depth === 0 && /[\s,;]/.test(character)) items.push('');
    else items[items.length - 1] += character;
  }
  return items.filter(Boolean);
}

function isShortText(input: unknown): input is string {
  return typeof input === 'string' && input.length <= MAX_COLOR_LENGTH;
}

/** Any CSS colour. Only a browser can tell whether it is one, so the element checks that. */
export function color(fallback: string): Param<string, Rgba> {
  return {
    kind: 'color',
    fallback,
    max: MAX_COLOR_LENGTH,
    accepts: `a CSS colour of at most ${MAX_COLOR_LENGTH} characters`,
    parse: (input) => (isShortText(input) ? input : undefined),
  };
}

/** A colour that the effect chooses, unless it is set. */
export const optionalColor = (): Param<string, Rgba | null> => color('');

/** Up to `max` CSS colours. With an empty fallback, the effect can tell that none were set. */
export function colors(
  max: number,
  fallback: readonly string[] = [],
): Param<readonly string[], readonly Rgba[]> {
  return {
    kind: 'colors',
    fallback,
    max,
    accepts: `up to ${max} CSS colours`,
    parse(input) {
      const short = typeof input === 'string' && input.length <= max * MAX_COLOR_LENGTH;
      const list: unknown = short ? splitList(input) : input;
      if (!Array.isArray(list) || list.length > max || !list.every(isShortText)) return undefined;
      return [...(list.length ? list : fallback)];
    },
  };
}
