import { LINE_HEIGHT_EMS } from '../line-height.js';
import type { Glyph, Letter, Lettering } from '../messages.js';
import type { SoftbodySettings } from '../sim/body-spec.js';
import type { Point } from '../sim/polygon.js';
import { Appearance } from './appearance.js';
import { SPACING, templateFor, type AppearanceCache, type BodyTemplate } from './body-template.js';
import { cutOut } from './cut-out.js';
import { analyzeImage } from './image-analysis.js';

/** In ems: the least side of a tile, the margin on it, and the height of a line's middle above its baseline. */
const TILE_SIDE = 1.35;
const TILE_MARGIN = 0.3;
const MIDLINE = 0.35;

async function glyphAppearance(
  { bitmap, baselineY }: Glyph,
  { advance, lineCount }: Letter,
  { glyphs, emPixels, swelling }: Lettering,
  { shape }: SoftbodySettings,
): Promise<Appearance | undefined> {
  const analysis = analyzeImage(bitmap);
  if (!analysis) return undefined;
  if (shape === 'auto') {
    // A word needs as many cells for each of its letters as one letter does.
    const cells = (glyphs.size > 12 ? 72 : 128) * Math.sqrt(Math.max(1, advance * lineCount));
    const tinting = analysis.isWhite ? 'image' : 'none';
    return cutOut(bitmap, analysis.bounds, tinting, Math.min(cells, glyphs.size > 12 ? 128 : 256), {
      swelling: analysis.isWhite ? swelling * emPixels : 0,
    });
  }
  const extraHeight = (lineCount - 1) * LINE_HEIGHT_EMS;
  const center: Point = [bitmap.width / 2, baselineY + (extraHeight / 2 - MIDLINE) * emPixels];
  const side = Math.max(TILE_SIDE, Math.hypot(advance, extraHeight) + TILE_MARGIN);
  return Appearance.plain(shape, 'fill', { bitmap, center, side: side * emPixels });
}

export async function letterTemplates(
  lettering: Lettering,
  settings: SoftbodySettings,
  cache: AppearanceCache,
): Promise<BodyTemplate[]> {
  const { letters, glyphs, emPixels } = lettering;
  const text = letters.map(({ glyph }) => glyph).join(' ');
  const templates: BodyTemplate[] = [];
  for (const [i, letter] of letters.entries()) {
    const glyph = glyphs.get(letter.glyph);
    if (!glyph) continue;
    const appearance = await cache.get(glyph, [settings.shape], () =>
      glyphAppearance(glyph, letter, lettering, settings),
    );
    if (!appearance?.crop) continue;
    const { advance, lineCount, breakBefore, spaceBefore, visualOrder } = letter;
    const template = templateFor(`${i} ${text}`, appearance, SPACING);
    if (appearance.isCutOut) {
      const [x, y] = appearance.crop.center;
      template.side = appearance.crop.side / emPixels;
      template.center = [(x - glyph.originX) / emPixels, (y - glyph.baselineY) / emPixels];
      const top = -MIDLINE - LINE_HEIGHT_EMS / 2;
      template.frame = { left: 0, top, right: advance, bottom: top + lineCount * LINE_HEIGHT_EMS };
    }
    templates.push({ ...template, breakBefore, spaceBefore, visualOrder });
  }
  return templates;
}
