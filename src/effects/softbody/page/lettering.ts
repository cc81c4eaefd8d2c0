import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Context2D } from '../../../bridge/context-2d.js';
import { splitGraphemes, createTextContext, type CssFont } from '../../../content/font.js';
import type { Glyph, Letter, Lettering } from '../messages.js';
import { MAX_BODIES } from '../params.js';

/** A longer run is a script without spaces, and may break anywhere. */
const LONGEST_WORD = 16;
/** Keeps the smoothed edge, and the smaller mipmaps of it, off the bitmap's border. */
const PADDING_EMS = 0.06;

function spell(text: string, pen: Context2D): Letter[] {
  const widthOf = (run: string): number => pen.measureText(run).width;
  return Array.from(text.matchAll(/(\s*)(\S+)/g)).flatMap(([, blank, word]) => {
    const graphemes = splitGraphemes(word);
    const within = graphemes.length > LONGEST_WORD ? 'seam' : 'none';
    const before = blank.includes('\n') ? 'line' : 'space';
    return graphemes.map((grapheme, at): Letter => {
      const next = graphemes[at + 1] ?? '';
      // Kerning counts, but not the narrower forms that joined letters and ligatures take.
      const advance = Math.max(widthOf(grapheme + next) - widthOf(next), 0.85 * widthOf(grapheme));
      return { grapheme, advance, gap: at ? within : before };
    });
  });
}

/** Draws each different grapheme of a text once. */
export async function drawLettering(
  text: string,
  font: CssFont,
  emPixels: number,
): Promise<Lettering> {
  const ruler = await createTextContext(font, emPixels, text);
  ruler.textAlign = 'left';
  const letters = spell(text, ruler);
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
    const pen = await createTextContext(font, emPixels, grapheme, width, height);
    pen.textAlign = 'left';
    pen.fillStyle = '#fff';
    pen.fillText(grapheme, originX, baselineY);
    glyphs.set(grapheme, { bitmap: pen.canvas.transferToImageBitmap(), originX, baselineY });
    await yieldIfNeeded();
  }
  return { glyphs, letters, emPixels, direction: font.direction };
}
