import type { Param } from './param.js';

function match<Keyword extends string>(
  keywords: readonly Keyword[],
  input: unknown,
): Keyword | undefined {
  return keywords.find((word) => typeof input === 'string' && word === input.toLowerCase());
}

/** On when present, unless its value says otherwise: frameworks write `"false"`. */
export function flag(fallback = false): Param<boolean> {
  return {
    kind: 'flag',
    fallback,
    accepts: 'no value, true or false',
    parse: (input) => (typeof input === 'string' ? input.toLowerCase() !== 'false' : !!input),
  };
}

/** One of some lower-case words. The first is the default. */
export function keyword<const Keyword extends string>(
  ...keywords: [Keyword, ...Keyword[]]
): Param<Keyword> {
  return {
    kind: 'keyword',
    fallback: keywords[0],
    keywords,
    accepts: `one of ${keywords.join(', ')}`,
    parse: (input) => match(keywords, input),
  };
}

/** Any of some words, separated by commas or spaces, or `all` (the default) or `none`. */
export function keywordList<const Keyword extends string>(
  ...keywords: Keyword[]
): Param<readonly Keyword[]> {
  return {
    kind: 'keywords',
    fallback: keywords,
    keywords,
    accepts: `all, none or a list of ${keywords.join(', ')}`,
    parse(input) {
      const items: unknown[] = [input].flat();
      if (!items.every((item) => typeof item === 'string')) return undefined;
      const list = items.join().toLowerCase();
      if (list === 'all') return [...keywords];
      const words: string[] = list === 'none' ? [] : (list.match(/[^\s,]+/g) ?? []);
      return words.every((word) => match(keywords, word))
        ? keywords.filter((word) => words.includes(word))
        : undefined;
    },
  };
}

/** `other`, or one of some words. The first word is the default, as in `orKeyword(size, 'auto')`. */
export function orKeyword<Value, const Keyword extends string>(
  other: Param<Value>,
  ...keywords: [Keyword, ...Keyword[]]
): Param<NonNullable<Value> | Keyword> {
  return {
    ...other,
    setting: undefined,
    fallback: keywords[0],
    keywords,
    accepts: `${keywords.join(', ')} or ${other.accepts}`,
    parse: (input) => match(keywords, input) ?? other.parse(input) ?? undefined,
  };
}
