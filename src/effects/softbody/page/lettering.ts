import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Context2D } from '../../../bridge/context-2d.js';
import {
  createTextContext,
  splitGraphemes,
  transformText,
  type CssFont,
} from '../../../content/font.js';
import type { Glyph, Letter, Lettering } from '../messages.js';
import { MAX_BODIES } from '../params.js';
import type { VisualGrapheme } from './bidi.js';

/** In graphemes. A longer word is taken to be a script without spaces, which may break anywhere. */
const MAX_WORD_LENGTH = 16;
/** Keeps the anti-aliased edge away from the bitmap's border, also in the smaller mipmaps. */
const PADDING_EMS = 0.06;
const SPACE_EMS = 0.3;
/** No character before Hebrew in Unicode runs from right to left. */
const MAY_BE_RIGHT_TO_LEFT = /[\u0590-\uffff]/;
/** Direction marks, soft hyphens and the like. */
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;

interface Word {
  breakBefore: Letter['breakBefore'];
  spaceRank: number;
  graphemes: VisualGrapheme[];
}

async function splitWords(text: string, direction: CssFont['direction']): Promise<Word[]> {
  const graphemes = splitGraphemes(text);
  const ranked =
    direction === 'rtl' || MAY_BE_RIGHT_TO_LEFT.test(text)
      ? (await import('./bidi.js')).reorder(graphemes, direction)
      : graphemes.map((grapheme, rank) => ({ grapheme, rank }));
  let word: Word = { breakBefore: 'allowed', spaceRank: 0, graphemes: [] };
  const words = [word];
  for (const { grapheme, rank } of ranked) {
    if (grapheme.trim()) {
      if (!INVISIBLE.test(grapheme)) word.graphemes.push({ grapheme, rank });
      continue;
    }
    if (word.graphemes.length)
      words.push((word = { breakBefore: 'allowed', spaceRank: rank, graphemes: [] }));
    if (grapheme.includes('\n')) word.breakBefore = 'forced';
  }
  return words;
}

function measureWord(
  { breakBefore, spaceRank, graphemes }: Word,
  space: number,
  context: Context2D,
): Letter[] {
  const widthOf = (run: string): number => context.measureText(run).width;
  const within = graphemes.length > MAX_WORD_LENGTH ? 'allowed' : 'forbidden';
  return graphemes.map(({ grapheme, rank }, i) => {
    const following = graphemes.at(i + 1);
    const next = following?.rank === rank + 1 ? following.grapheme : '';
    // Kerning counts, but not the narrower forms that joined letters and ligatures take.
    const advance = Math.max(widthOf(grapheme + next) - widthOf(next), 0.85 * widthOf(grapheme));
    return {
      grapheme,
      advance,
      breakBefore: i ? within : breakBefore,
      spaceBefore: i ? 0 : space,
      visualOrder: { letter: rank, space: spaceRank },
    };
  });
}

/** Measures a text, and rasterizes each distinct grapheme once. */
export async function drawLettering(
  source: string,
  font: CssFont,
  emPixels: number,
): Promise<Lettering> {
  const text = transformText(source, font);
  // Direction and spacing apply between letters, in the layout. Each glyph is drawn without them.
  const glyphFont: CssFont = { ...font, direction: 'ltr', letterSpacingEms: 0 };
  const measuring = await createTextContext(glyphFont, emPixels, text);
  const space = Math.max(0, SPACE_EMS + font.letterSpacingEms + font.wordSpacingEms);
  const words = await splitWords(text, font.direction);
  const letters = words.flatMap((word) => measureWord(word, space, measuring));
  if (letters.length > MAX_BODIES) {
    throw new Error(
      `its ${letters.length} letters are more than the limit of ${MAX_BODIES} bodies`,
    );
  }
  const glyphs = new Map<string, Glyph>();
  const padding = Math.ceil(PADDING_EMS * emPixels);
  // A stack of combining marks can be of any height.
  const reach = (pixels: number): number => Math.ceil(Math.min(pixels, 3 * emPixels)) + padding;

  for (const grapheme of new Set(letters.map((letter) => letter.grapheme))) {
    const ink = measuring.measureText(grapheme);
    const originX = reach(ink.actualBoundingBoxLeft);
    const baselineY = reach(ink.actualBoundingBoxAscent);
    const width = Math.max(1, originX + reach(ink.actualBoundingBoxRight));
    const height = Math.max(1, baselineY + reach(ink.actualBoundingBoxDescent));
    const context = await createTextContext(glyphFont, emPixels, grapheme, width, height);
    context.fillStyle = '#fff';
    context.fillText(grapheme, originX, baselineY);
    glyphs.set(grapheme, { bitmap: context.canvas.transferToImageBitmap(), originX, baselineY });
    await yieldIfNeeded();
  }
  return { glyphs, letters, emPixels, letterSpacing: font.letterSpacingEms };
}
