const NUMBER_PATTERN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const MAX_NUMBER_LENGTH = 40;
/** In characters. A line is parsed without yielding, so this bounds the longest task. */
export const MAX_LINE_LENGTH = 10_000;

/** Reads `1.5`, `1,5` and `−1.5e3`, and gives NaN for all else. */
export function parseNumber(text: string): number {
  if (text.length > MAX_NUMBER_LENGTH) return NaN;
  const plain = text.replace('−', '-').replace(',', '.');
  return NUMBER_PATTERN.test(plain) ? Number(plain) : NaN;
}

/** A piece of the user's text, short enough for a message. */
export function quoteForError(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
}
