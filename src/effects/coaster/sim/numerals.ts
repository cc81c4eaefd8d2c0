const NUMERAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const LONGEST_NUMERAL = 40;

/** Reads `1.5`, `1,5` and `−1.5e3`, and gives NaN for all else. */
export function readNumeral(text: string): number {
  if (text.length > LONGEST_NUMERAL) return NaN;
  const plain = text.replace('−', '-').replace(',', '.');
  return NUMERAL.test(plain) ? Number(plain) : NaN;
}

/** A piece of the user's text, short enough for a message. */
export function quote(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
}
