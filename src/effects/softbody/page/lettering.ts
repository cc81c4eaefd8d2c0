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

/** A longer run is a script without spaces, and may break anywhere. */
const LONGEST_WORD = 16;
/** Keeps the smoothed edge, and the smaller mipmaps of it, off the bitmap's border. */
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

function spell(
  { breakBefore, spaceRank, graphemes }: Word,
  space: number,
  pen: Context2D,
): Letter[] {
  const widthOf = (run: string): number => pen.measureText(run).width;
  const within = graphemes.length > LONGEST_WORD ? 'allowed' : 'forbidden';
  return graphemes.map(({ grapheme, rank }, at) => {
    const following = graphemes.at(at + 1);
    const next = following?.rank === rank + 1 ? following.grapheme : '';
    // Kerning counts, but not the narrower forms that joined letters and ligatures take.
    const advance = Math.max(widthOf(grapheme + next) - widthOf(next), 0.85 * widthOf(grapheme));
    return {
      grapheme,
      advance,
      breakBefore: at ? within : breakBefore,
      spaceBefore: at ? 0 : space,
      visualOrder: { letter: rank, space: spaceRank },
    };
  });
}

/** Draws each different grapheme of a text once. */
export async function drawLettering(
  source: string,
  font: CssFont,
  emPixels: number,
): Promise<Lettering> {
  const text = transformText(source, font);
  // Direction and spacing apply between letters, in the layout. Each glyph is drawn without them.
  const glyphFont: CssFont = { ...font, direction: 'ltr', letterSpacingEms: 0 };
  const ruler = await createTextContext(glyphFont, emPixels, text);
  const space = Math.max(0, SPACE_EMS + font.letterSpacingEms + font.wordSpacingEms);
  const words = await splitWords(text, font.direction);
  const letters = words.flatMap((word) => spell(word, space, ruler));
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
    const ink = ruler.measureText(grapheme);
    const originX = reach(ink.actualBoundingBoxLeft);
    const baselineY = reach(ink.actualBoundingBoxAscent);
    const width = Math.max(1, originX + reach(ink.actualBoundingBoxRight));
    const height = Math.max(1, baselineY + reach(ink.actualBoundingBoxDescent));
    const pen = await createTextContext(glyphFont, emPixels, grapheme, width, height);
    pen.fillStyle = '#fff';
    pen.fillText(grapheme, originX, baselineY);
    glyphs.set(grapheme, { bitmap: pen.canvas.transferToImageBitmap(), originX, baselineY });
    await yieldIfNeeded();
  }
  return { glyphs, letters, emPixels, letterSpacing: font.letterSpacingEms };
}
