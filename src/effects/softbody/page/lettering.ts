import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Context2D } from '../../../bridge/context-2d.js';
import {
  createTextContext,
  splitGraphemes,
  transformText,
  type CssFont,
} from '../../../content/font.js';
import type { Glyph, Letter, Lettering } from '../messages.js';
import { LINE_HEIGHT_EMS } from '../line-height.js';
import { MAX_BODIES, type softbodyParams } from '../params.js';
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

/** Scripts whose letters change their form to join, or hang from one line. */
const JOINED =
  /[\p{sc=Arab}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Mand}\p{sc=Mong}\p{sc=Adlm}\p{sc=Rohg}\p{sc=Deva}\p{sc=Beng}\p{sc=Guru}\p{sc=Tibt}]/u;
/** The longest side of a glyph's bitmap. */
const MAX_GLYPH_PIXELS = 3000;

/** Strokes in these lie so close together that they would merge. */
const DENSE = /[\p{sc=Han}\p{sc=Hang}]/u;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
/** In ems: how far an inflated letter swells on each side. */
const SWELLING_EMS = 0.016;

/** In ems: what a light font's strokes gain on each side, before they are inflated. */
const emboldeningOf = ({ weight }: CssFont): number => Math.max(0, 0.076 - 0.0001 * Number(weight));

type Split = (typeof softbodyParams)['split']['fallback'];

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
      : graphemes.map((grapheme, rank) => ({ grapheme, rank, level: 0 }));
  let word: Word = { breakBefore: 'allowed', spaceRank: 0, graphemes: [] };
  const words = [word];
  for (const { grapheme, rank, level } of ranked) {
    if (grapheme.trim()) {
      if (!INVISIBLE.test(grapheme)) word.graphemes.push({ grapheme, rank, level });
      continue;
    }
    if (word.graphemes.length)
      words.push((word = { breakBefore: 'allowed', spaceRank: rank, graphemes: [] }));
    if (grapheme.includes('\n')) word.breakBefore = 'forced';
  }
  return words;
}

/** Joins a word's graphemes. One that mixes directions is in several places, and so in several pieces. */
function joinRuns(graphemes: VisualGrapheme[]): VisualGrapheme[] {
  const runs: VisualGrapheme[] = [];
  for (const each of graphemes) {
    const run = runs.at(-1);
    if (run?.level === each.level) run.grapheme += each.grapheme;
    else runs.push({ ...each });
  }
  return runs;
}

/** The text of a glyph, in an embedding that mirrors its brackets and orders its punctuation. */
function inDirection(text: string, isRightToLeft: boolean): string {
  return isRightToLeft ? `\u202b${text}\u202c` : text;
}

function measureWord(word: Word, split: Split, space: number, context: Context2D): Letter[] {
  const isWhole =
    split === 'auto' ? word.graphemes.some((each) => JOINED.test(each.grapheme)) : split === 'word';
  const pieces = isWhole ? joinRuns(word.graphemes) : word.graphemes;
  const widthOf = (run: string): number => context.measureText(run).width;
  const within = pieces.length > MAX_WORD_LENGTH ? 'allowed' : 'forbidden';
  return pieces.map(({ grapheme, rank, level }, i) => {
    const following = pieces.at(i + 1);
    const next = following?.rank === rank + 1 ? following.grapheme : '';
    // Kerning counts, but not the narrower forms that joined letters and ligatures take.
    const advance = Math.max(widthOf(grapheme + next) - widthOf(next), 0.85 * widthOf(grapheme));
    return {
      glyph: inDirection(grapheme, level % 2 === 1),
      lineCount: 1,
      advance,
      breakBefore: i ? within : word.breakBefore,
      spaceBefore: i ? 0 : space,
      visualOrder: { letter: rank, space: word.spaceRank },
    };
  });
}

function measureWholeText(text: string, font: CssFont, context: Context2D): Letter {
  const lines = text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => inDirection(line.replace(/\s+/g, ' '), font.direction === 'rtl'));
  return {
    glyph: lines.join('\n'),
    lineCount: lines.length,
    advance: Math.max(...lines.map((line) => context.measureText(line).width)),
    breakBefore: 'allowed',
    spaceBefore: 0,
    visualOrder: { letter: 0, space: 0 },
  };
}

/** Lines are centred on the widest, and the origin is on the first one's baseline. */
async function drawGlyph(
  text: string,
  font: CssFont,
  emPixels: number,
  emboldening: number,
): Promise<Glyph> {
  const measuring = await createTextContext(font, emPixels, text);
  const lines = text.split('\n').map((line, i) => ({
    line,
    y: i * LINE_HEIGHT_EMS * emPixels,
    ink: measuring.measureText(line),
  }));
  const advance = Math.max(...lines.map(({ ink }) => ink.width));
  const indentOf = (ink: TextMetrics): number => (advance - ink.width) / 2;
  // A stack of combining marks can be of any height.
  const bounded = (pixels: number): number => Math.min(pixels, 3 * emPixels);
  const reach = (of: (line: (typeof lines)[number]) => number): number =>
    Math.ceil(Math.max(...lines.map(of)) + (PADDING_EMS + emboldening) * emPixels);
  const originX = reach(({ ink }) => bounded(ink.actualBoundingBoxLeft) - indentOf(ink));
  const baselineY = reach(({ ink, y }) => bounded(ink.actualBoundingBoxAscent) - y);
  const width = originX + reach(({ ink }) => ink.actualBoundingBoxRight + indentOf(ink));
  const height = baselineY + reach(({ ink, y }) => bounded(ink.actualBoundingBoxDescent) + y);
  const context = await createTextContext(
    font,
    emPixels,
    text,
    Math.max(1, width),
    Math.max(1, height),
  );
  context.fillStyle = context.strokeStyle = '#fff';
  context.lineJoin = 'round';
  context.lineWidth = 2 * emboldening * emPixels;
  for (const { line, y, ink } of lines) {
    const place = [originX + indentOf(ink), baselineY + y] as const;
    if (emboldening && !EMOJI.test(line)) context.strokeText(line, ...place);
    context.fillText(line, ...place);
  }
  return { bitmap: context.canvas.transferToImageBitmap(), originX, baselineY };
}

/** Splits and measures a text, and rasterizes each distinct part once. */
export async function drawLettering(
  source: string,
  split: Split,
  font: CssFont,
  wantedEmPixels: number,
  isInflated: boolean,
): Promise<Lettering> {
  const text = transformText(source, font);
  // Between bodies, the layout applies direction and spacing. Spacing would pull joined letters apart.
  const spacesGlyphs = (split === 'word' || split === 'none') && !JOINED.test(text);
  const inflation = isInflated ? (DENSE.test(text) ? 0.3 : 1) : 0;
  const emboldening = inflation * emboldeningOf(font);
  const spacing = font.letterSpacingEms + 2 * emboldening + 1.5 * inflation * SWELLING_EMS;
  const letterSpacingEms = spacesGlyphs ? spacing : 0;
  const glyphFont: CssFont = { ...font, direction: 'ltr', letterSpacingEms };
  const measuring = await createTextContext(glyphFont, wantedEmPixels, text);
  const space = Math.max(0, SPACE_EMS + font.letterSpacingEms + font.wordSpacingEms);
  const letters =
    split === 'none'
      ? [measureWholeText(text, font, measuring)]
      : (await splitWords(text, font.direction)).flatMap((word) =>
          measureWord(word, split, space, measuring),
        );
  if (letters.length > MAX_BODIES) {
    const parts = `${letters.length} ${split === 'word' ? 'words' : 'letters'}`;
    throw new Error(`its ${parts} are more than the limit of ${MAX_BODIES} bodies`);
  }
  for (const letter of letters) letter.advance /= wantedEmPixels;
  const longestEms = Math.max(
    ...letters.map(({ advance, lineCount }) => Math.max(advance, lineCount * LINE_HEIGHT_EMS)),
    1,
  );
  const emPixels = Math.min(wantedEmPixels, MAX_GLYPH_PIXELS / longestEms);
  const glyphs = new Map<string, Glyph>();
  for (const glyph of new Set(letters.map((letter) => letter.glyph))) {
    glyphs.set(glyph, await drawGlyph(glyph, glyphFont, emPixels, emboldening));
    await yieldIfNeeded();
  }
  return {
    glyphs,
    letters,
    emPixels,
    swelling: inflation * SWELLING_EMS,
    letterSpacing: spacing - letterSpacingEms,
  };
}
