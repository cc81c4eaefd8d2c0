import type { DecodedImage } from '../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { EffectHost, InputError } from '../../../stage/effect.js';
import type { Glyph, Lettering, SoftbodyProtocol } from '../messages.js';
import { MAX_BODIES, MAX_POINTS } from '../params.js';
import type { BodySet, BodySpec } from '../sim/body-spec.js';
import type { ThinPlateSpline } from '../sim/thin-plate-spline.js';
import { Appearance, type Crop } from './appearance.js';
import { analyzeImage, withoutBackground } from './image-analysis.js';

export interface DrawableBodySpec extends BodySpec {
  appearance: Appearance;
  spline: ThinPlateSpline;
}

type BodyTemplate = Omit<DrawableBodySpec, 'restShape' | 'spline'>;

/** An opaque image that is longer than this is a banner, not a photo, and keeps its rectangle. */
const MAX_PHOTO_ASPECT_RATIO = 2.4;
/** An anchored photo up to this aspect ratio is an avatar, and becomes a circle. */
const MAX_AVATAR_ASPECT_RATIO = 1.1;
/** In ems: the side of a letter's tile, and the height of its centre above the baseline. */
const TILE_SIDE = 1.35;
const MIDLINE = 0.35;
const LINE_HEIGHT = 1.15;
/** The gap between anchored images or tiles, as a fraction of their size. */
const SPACING = 0.1;

function autoPoints(bodies: number, isCutOut: boolean): number {
  const [few, some, many] = isCutOut ? [40, 28, 20] : [32, 24, 16];
  return bodies <= 8 ? few : bodies <= 40 ? some : many;
}

/** A template of size 1 whose frame is its silhouette plus `spacing`. */
function templateFor(key: string, appearance: Appearance, spacing: number): BodyTemplate {
  const right = (appearance.silhouette.width + spacing) / 2;
  const bottom = (appearance.silhouette.height + spacing) / 2;
  const frame = { left: -right, top: -bottom, right, bottom };
  return { key, appearance, side: 1, center: [0, 0], frame };
}

/** Turns a tag's settings and content into body specs, and caches their appearances. */
export class BodyFactory {
  /** What was wrong with the settings and content in the last call. */
  errors: InputError<SoftbodyProtocol>[] = [];
  private appearances = new Map<unknown, { variant: string; appearance?: Appearance }>();
  private showsFace = false;
  private usedSources = new Set<unknown>();

  constructor(private readonly host: EffectHost<SoftbodyProtocol>) {}

  async create(): Promise<BodySet<DrawableBodySpec>> {
    const { settings, content } = this.host;
    const { lettering } = content;
    this.usedSources = new Set();
    this.errors = [];
    const letters = lettering ? await this.letterTemplates(lettering) : [];
    let templates = letters.length ? letters : await this.imageTemplates();
    // A face that is already showing stays until the first image has arrived.
    this.showsFace = templates.every(({ isPlaceholder }) => isPlaceholder && this.showsFace);
    if (this.showsFace) templates = await this.faceTemplates(settings.count > 1 ? SPACING : 0);
    let { count } = settings;
    if (count * templates.length > MAX_BODIES) {
      const bodies = `${count} copies of ${templates.length} bodies`;
      const reason = `${bodies} are more than the limit of ${MAX_BODIES}`;
      this.errors.push({ input: 'count', reason });
      count = 1;
    }
    let { points } = settings;
    if (points !== 'auto' && points * count * templates.length > MAX_POINTS) {
      const total = `${points} points on each of ${count * templates.length} bodies`;
      const reason = `${total} are more than the limit of ${MAX_POINTS} in all`;
      this.errors.push({ input: 'points', reason });
      points = 'auto';
    }
    const specs: DrawableBodySpec[] = [];
    for (let copy = 0; copy < count; copy++) {
      for (const template of templates) {
        const auto = autoPoints(count * templates.length, template.appearance.isCutOut);
        const simulationData = template.appearance.restShapeWith(points === 'auto' ? auto : points);
        specs.push({ ...template, ...simulationData, key: `${copy} ${template.key}` });
        if (!copy) await yieldIfNeeded();
      }
    }
    for (const [source, { appearance }] of this.appearances) {
      if (!this.usedSources.has(source) && this.appearances.delete(source)) appearance?.dispose();
    }
    return {
      specs,
      isText: letters.length > 0,
      letterSpacing: lettering?.letterSpacing ?? 0,
      hasCutOuts: templates.some(({ appearance }) => appearance.isCutOut),
    };
  }

  dispose(): void {
    for (const { appearance } of this.appearances.values()) appearance?.dispose();
  }

  private async cachedAppearance(
    source: unknown,
    variant: string,
    make: () => Appearance | undefined | Promise<Appearance | undefined>,
  ): Promise<Appearance | undefined> {
    this.usedSources.add(source);
    const known = this.appearances.get(source);
    if (known?.variant === variant) return known.appearance;
    known?.appearance?.dispose();
    await yieldIfNeeded();
    const appearance = await make();
    this.appearances.set(source, { variant, appearance });
    return appearance;
  }

  private async faceTemplates(spacing: number): Promise<BodyTemplate[]> {
    const { shape } = this.host.settings;
    const plain = shape === 'auto' ? 'circle' : shape;
    const appearance = await this.cachedAppearance('face', plain, () =>
      Appearance.plain(plain, 'fill'),
    );
    return appearance ? [templateFor('0', appearance, spacing)] : [];
  }

  private async imageTemplates(): Promise<BodyTemplate[]> {
    const { content, settings } = this.host;
    const { shape, anchored, size, count } = settings;
    const sources = (content.images ?? []).filter(
      ({ contentName, hasFailed }) => content[contentName] || !hasFailed,
    );
    const isAlone = sources.length * count === 1;
    const templates: BodyTemplate[] = [];
    for (const { id, contentName: name } of sources) {
      const image = content[name];
      if (!image) {
        for (const template of await this.faceTemplates(isAlone ? 0 : SPACING)) {
          templates.push({ ...template, key: String(id), isPlaceholder: true });
        }
        continue;
      }
      const appearance = await this.cachedAppearance(image, `${shape} ${anchored}`, () =>
        this.imageAppearance(image, sources.length),
      );
      if (!appearance?.crop) {
        const reason = 'the image is fully transparent, so it makes no body';
        this.errors.push({ input: `content.${name}`, reason });
        continue;
      }
      const template = templateFor(String(id), appearance, isAlone ? 0 : SPACING);
      if (isAlone && anchored && size === 'auto' && shape === 'auto') {
        const { bitmap, center, side } = appearance.crop;
        const frame = { left: 0, top: 0, right: bitmap.width, bottom: bitmap.height };
        Object.assign(template, { center, side, frame });
      }
      templates.push(template);
    }
    return templates;
  }

  /** `undefined` for an image in which nothing can be seen. */
  private async imageAppearance(
    { bitmap, isVector }: DecodedImage,
    sourceCount: number,
  ): Promise<Appearance | undefined> {
    const { shape, anchored } = this.host.settings;
    const { width, height } = bitmap;
    const analysis = analyzeImage(bitmap);
    if (!analysis) return undefined;
    const side = Math.min(width, height);
    const crop: Crop = { bitmap, center: [width / 2, height / 2], side };
    if (shape !== 'auto') return Appearance.plain(shape, 'none', crop);

    const resolution = sourceCount > 12 ? 80 : 160;
    const logo = !anchored && analysis.hasPlainBackground && (await withoutBackground(bitmap));
    const logoBounds = logo && analyzeImage(logo)?.bounds;
    if (logoBounds) return Appearance.cutOut(logo, logoBounds, 'none', resolution);

    const aspectRatio = Math.max(width, height) / side;
    const keepsRectangle = anchored
      ? isVector || analysis.hasPlainBackground || aspectRatio > MAX_AVATAR_ASPECT_RATIO
      : aspectRatio > MAX_PHOTO_ASPECT_RATIO;
    if (analysis.isOpaque && !keepsRectangle) return Appearance.plain('circle', 'none', crop);
    return Appearance.cutOut(bitmap, analysis.bounds, 'none', resolution);
  }

  private async letterTemplates({ letters, glyphs, emPixels }: Lettering): Promise<BodyTemplate[]> {
    const { shape } = this.host.settings;
    const text = letters.map(({ grapheme }) => grapheme).join('');
    const templates: BodyTemplate[] = [];
    for (const [i, { grapheme, advance, ...placement }] of letters.entries()) {
      const glyph = glyphs.get(grapheme);
      if (!glyph) continue;
      const appearance = await this.cachedAppearance(glyph, shape, () =>
        this.letterAppearance(glyph, emPixels, glyphs.size),
      );
      if (!appearance?.crop) continue;
      const template = { ...templateFor(`${i} ${text}`, appearance, SPACING), ...placement };
      if (appearance.isCutOut) {
        const [x, y] = appearance.crop.center;
        template.side = appearance.crop.side / emPixels;
        template.center = [(x - glyph.originX) / emPixels, (y - glyph.baselineY) / emPixels];
        const [top, bottom] = [-MIDLINE - LINE_HEIGHT / 2, -MIDLINE + LINE_HEIGHT / 2];
        template.frame = { left: 0, top, right: advance / emPixels, bottom };
      }
      templates.push(template);
    }
    return templates;
  }

  private async letterAppearance(
    glyph: Glyph,
    emPixels: number,
    sourceCount: number,
  ): Promise<Appearance | undefined> {
    const { shape } = this.host.settings;
    const { bitmap, baselineY } = glyph;
    const analysis = analyzeImage(bitmap);
    if (!analysis) return undefined;
    if (shape === 'auto') {
      return Appearance.cutOut(
        bitmap,
        analysis.bounds,
        analysis.isWhite ? 'image' : 'none',
        sourceCount > 12 ? 72 : 128,
      );
    }
    const center: BodyTemplate['center'] = [bitmap.width / 2, baselineY - MIDLINE * emPixels];
    return Appearance.plain(shape, 'fill', { bitmap, center, side: TILE_SIDE * emPixels });
  }
}
