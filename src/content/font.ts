import { createContext2D, type Context2D } from '../bridge/context-2d.js';

/** A tag's computed CSS font, without a size: each effect picks its own. */
export interface CssFont {
  readonly family: string;
  readonly weight: string;
  readonly style: string;
  readonly direction: 'ltr' | 'rtl';
}

/**
 * A canvas context that is set up to write in `font`, once the web fonts that `text` needs have
 * loaded. It must be on the page, because a worker sees no web fonts. Resizing its canvas resets
 * the font, so measure with one context and draw with another.
 */
export async function createTextContext(
  font: CssFont,
  sizePixels: number,
  text: string,
  width = 1,
  height = 1,
): Promise<Context2D> {
  const shorthand = `${font.style} ${font.weight} ${sizePixels}px ${font.family}`;
  // Where a web font fails, the next family takes over, as it does for the page's own text.
  await document.fonts.load(shorthand, text).catch(() => undefined);
  const context = createContext2D(width, height);
  context.font = shorthand;
  context.direction = font.direction;
  return context;
}

/** Letters and emoji as a reader counts them. */
export function splitGraphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
