/** Made on first use: loading its rules can be a long task, and most scripts do not need it. */
let segmenter: Intl.Segmenter | undefined;

/**
 * The start and end offset of each word, with the punctuation that touches it. Scripts that are
 * written without spaces are split by the browser's dictionary.
 */
export function* wordOffsets(text: string): Generator<[start: number, end: number]> {
  for (const { 0: chunk, index: chunkStart } of text.matchAll(/\S+/g)) {
    let start = 0;
    let hasWord = false;
    // Scripts below Thai in Unicode put spaces between their words.
    if (/[\u0e00-\u1cff\u2e80-\uffff]/.test(chunk)) {
      segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
      for (const { index, isWordLike } of segmenter.segment(chunk)) {
        if (!isWordLike) continue;
        if (hasWord) {
          yield [chunkStart + start, chunkStart + index];
          start = index;
        }
        hasWord = true;
      }
    }
    yield [chunkStart + start, chunkStart + chunk.length];
  }
}
