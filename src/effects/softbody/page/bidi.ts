import bidiFactory from 'bidi-js';

const bidi = bidiFactory();

/** For each bidirectional class, a character of that class that is one UTF-16 code unit long. */
const SUBSTITUTES: Partial<Record<string, string>> = { L: 'a', R: 'א', AL: 'ا', EN: '1', AN: '١' };

export interface VisualGrapheme {
  /** Its rank from left to right. */
  rank: number;
  grapheme: string;
  /** Its embedding level, which is odd in a right-to-left run. */
  level: number;
}

/** Applies the Unicode bidirectional algorithm. The result is in the order of `graphemes`. */
export function reorder(graphemes: string[], direction: 'ltr' | 'rtl'): VisualGrapheme[] {
  // The library counts code units, so each grapheme is given to it as one.
  const text = graphemes
    .map(([first]) =>
      first.length === 1 ? first : (SUBSTITUTES[bidi.getBidiCharTypeName(first)] ?? '*'),
    )
    .join('');
  const embedding = bidi.getEmbeddingLevels(text, direction);
  const indices = bidi.getReorderedIndices(text, embedding);
  return graphemes.map((grapheme, i) => ({
    rank: indices.indexOf(i),
    grapheme,
    level: embedding.levels[i],
  }));
}
