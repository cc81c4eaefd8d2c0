import { createContext2D, type Context2D } from '../bridge/context-2d.js';

/** A tag's computed text styles, without a font size: each effect picks its own. */
export interface CssFont {
  readonly family: string;
  readonly weight: string;
  readonly style: string;
  readonly stretch: CanvasFontStretch;
  readonly variantCaps: CanvasFontVariantCaps;
  readonly direction: 'ltr' | 'rtl';
  /** In ems, so that the spacing scales with the size that the effect picks. */
  readonly letterSpacingEms: number;
  readonly wordSpacingEms: number;
  readonly textTransform: string;
  /** The primary language subtag, such as `tr`, or `und` if the page names none. */
  readonly language: string;
}

/** The computed properties that `readFont()` depends on. */
export const FONT_PROPERTIES = [
  'font-family',
  'font-size',
  'font-weight',
  'font-style',
  'font-stretch',
  'font-variant-caps',
  'font-variation-settings',
  'direction',
  'letter-spacing',
  'word-spacing',
  'text-transform',
];

/** A computed `font-stretch` is a percentage, but a canvas takes only these keywords. */
const STRETCH_KEYWORDS: [percent: number, keyword: CanvasFontStretch][] = [
  [50, 'ultra-condensed'],
  [62.5, 'extra-condensed'],
  [75, 'condensed'],
  [87.5, 'semi-condensed'],
  [100, 'normal'],
  [112.5, 'semi-expanded'],
  [125, 'expanded'],
  [150, 'extra-expanded'],
  [200, 'ultra-expanded'],
];

/** Beyond these, letters would run backwards or need an enormous canvas. */
const MIN_SPACING_EMS = -0.25;
const MAX_SPACING_EMS = 4;

function nearestStretch(computed: string): CanvasFontStretch {
  const distance = (percent: number): number => Math.abs(percent - (parseFloat(computed) || 100));
  return STRETCH_KEYWORDS.reduce((best, next) =>
    distance(next[0]) < distance(best[0]) ? next : best,
  )[1];
}

function spacingEms(computed: string, fontSize: string): number {
  const ems = parseFloat(computed) / (computed.endsWith('%') ? 100 : parseFloat(fontSize));
  if (!Number.isFinite(ems)) return 0;
  // Rounded, so that a font size that follows the window does not redraw the text on each resize.
  return Math.min(MAX_SPACING_EMS, Math.max(MIN_SPACING_EMS, Math.round(ems * 1000) / 1000));
}

/** `lang` is the value of the nearest `lang` attribute, which need not be a valid language tag. */
export function readFont(computed: CSSStyleDeclaration, lang: string): CssFont {
  // A canvas cannot set a variable font's axes, but three of them have properties of their own.
  const variations = computed.getPropertyValue('font-variation-settings');
  const axis = (tag: string): string | undefined =>
    new RegExp(`"${tag}" (-?[\\d.]+)`).exec(variations)?.[1];
  const slantDegrees = -Number(axis('slnt'));
  return {
    family: computed.fontFamily,
    weight: axis('wght') ?? computed.fontWeight,
    style: slantDegrees ? `oblique ${slantDegrees}deg` : computed.fontStyle,
    stretch: nearestStretch(axis('wdth') ?? computed.getPropertyValue('font-stretch')),
    variantCaps: (computed.fontVariantCaps || 'normal') as CanvasFontVariantCaps,
    direction: computed.direction === 'rtl' ? 'rtl' : 'ltr',
    letterSpacingEms: spacingEms(computed.letterSpacing, computed.fontSize),
    wordSpacingEms: spacingEms(computed.wordSpacing, computed.fontSize),
    textTransform: computed.textTransform,
    language: /^[a-z]{2,3}(?![a-z])/i.exec(lang)?.[0] ?? 'und',
  };
}

/** Applies `text-transform`, which a canvas does not. Call it before measuring or splitting a text. */
export function transformText(text: string, { textTransform, language }: CssFont): string {
  if (textTransform.includes('uppercase')) return text.toLocaleUpperCase(language);
  if (textTransform.includes('lowercase')) return text.toLocaleLowerCase(language);
  if (!textTransform.includes('capitalize')) return text;
  const words = new Intl.Segmenter(language, { granularity: 'word' }).segment(text);
  return Array.from(words, ({ segment }) =>
    segment.replace(/^\p{Ll}/u, (initial) => initial.toLocaleUpperCase(language)),
  ).join('');
}

/** Safari's canvas has no `fontStretch` or `fontVariantCaps`, so the shorthand carries what it can. */
function shorthandOf(font: CssFont, sizePixels: number): string {
  const caps = font.variantCaps === 'normal' ? 'normal' : 'small-caps';
  return `${font.style} ${caps} ${font.weight} ${font.stretch} ${sizePixels}px ${font.family}`;
}

/** Sets a context up to draw in `font`, with the web fonts that have loaded so far. */
export function applyFont(context: Context2D, font: CssFont, sizePixels: number): void {
  context.font = shorthandOf(font, sizePixels);
  context.fontVariantCaps = font.variantCaps;
  context.direction = font.direction;
  // Safari before 18.4 ignores these two.
  context.letterSpacing = `${font.letterSpacingEms * sizePixels}px`;
  context.wordSpacing = `${font.wordSpacingEms * sizePixels}px`;
}

/**
 * A canvas context that is set up to draw in `font`, once the web fonts that `text` needs have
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
  // If a web font fails, the next family is used, as for the page's own text.
  await document.fonts.load(shorthandOf(font, sizePixels), text).catch(() => undefined);
  const context = createContext2D(width, height);
  applyFont(context, font, sizePixels);
  return context;
}

/** Letters and emoji as a reader counts them. */
export function splitGraphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
