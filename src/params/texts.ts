import type { Param } from './param.js';

/** Room for a large photo as a `data:` URL. */
const MAX_URL_LENGTH = 50_000_000;
const MAX_STRINGS_LENGTH = 20_000;

/** Text of at most `max` UTF-16 code units. */
export function text(max: number, fallback = ''): Param<string> {
  return {
    kind: 'text',
    fallback,
    max,
    accepts: `text of at most ${max} characters`,
    parse(input) {
      // Frameworks pass `text={404}` as a number.
      const value = typeof input === 'number' ? String(input) : input;
      return typeof value === 'string' && value.length <= max ? value : undefined;
    },
  };
}

export function url(): Param<string> {
  const address = text(MAX_URL_LENGTH);
  return {
    ...address,
    kind: 'url',
    accepts: `a URL of at most ${MAX_URL_LENGTH} characters`,
    parse: (input) => address.parse(input instanceof URL ? input.href : input),
  };
}

export function selector(): Param<string> {
  return { ...text(1000), kind: 'selector', accepts: 'a CSS selector of at most 1000 characters' };
}

/** A JSON object whose values are all text. */
export function dictionary(): Param<Readonly<Record<string, string>>> {
  return {
    kind: 'json',
    fallback: {},
    max: MAX_STRINGS_LENGTH,
    accepts: `a JSON object of texts, in at most ${MAX_STRINGS_LENGTH} characters`,
    parse(input) {
      try {
        const json = typeof input === 'string' ? input : JSON.stringify(input);
        if (json.length > MAX_STRINGS_LENGTH || json[0] !== '{') return undefined;
        const entries = JSON.parse(json) as Record<string, string>;
        return Object.values(entries).every((entry) => typeof entry === 'string')
          ? entries
          : undefined;
      } catch {
        return undefined;
      }
    },
  };
}
