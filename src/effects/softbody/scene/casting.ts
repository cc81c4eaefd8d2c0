import type { DecodedImage } from '../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { EffectHost, InputError } from '../../../stage/effect.js';
import type { Glyph, Lettering, SoftbodyProtocol } from '../messages.js';
import { MAX_BODIES, MAX_POINTS } from '../params.js';
import type { Cast, Member } from '../sim/cast.js';
import type { Warp } from '../sim/warp.js';
import { Figure, type Crop } from './figure.js';
import { survey, withoutBackground } from './opacity.js';

export interface Role extends Member {
  figure: Figure;
  warp: Warp;
}

type Part = Omit<Role, 'mould' | 'warp'>;

/** An opaque image that is longer than this is a banner, not a photo, and keeps its rectangle. */
const LONGEST_PHOTO = 2.4;
/** An anchored photo up to this aspect ratio is an avatar, and becomes a circle. */
const LONGEST_AVATAR = 1.1;
/** Ems: the side of the tile that a letter stands on, and its middle's height above the baseline. */
const TILE_SIDE = 1.35;
const MIDLINE = 0.35;
const LINE_HEIGHT = 1.15;
/** Between anchored images or tiles, as a share of their size. */
const SPACING = 0.1;

function autoPoints(bodies: number, isCutOut: boolean): number {
  const [few, some, many] = isCutOut ? [40, 28, 20] : [32, 24, 16];
  return bodies <= 8 ? few : bodies <= 40 ? some : many;
}

/** A part that takes up its own silhouette's room, at size 1. */
function ownPart(key: string, figure: Figure, spacing: number): Part {
  const right = (figure.silhouette.width + spacing) / 2;
  const bottom = (figure.silhouette.height + spacing) / 2;
  const frame = { left: -right, top: -bottom, right, bottom };
  return { key, figure, side: 1, middle: [0, 0], frame };
}

/** Decides which bodies a tag has, and keeps their figures for as long as they are in use. */
export class Casting {
  /** What was wrong with the settings and content in the last call. */
  errors: InputError<SoftbodyProtocol>[] = [];
  private figures = new Map<unknown, { variant: string; figure?: Figure }>();
  private showsFace = false;
  private wanted = new Set<unknown>();

  constructor(private readonly host: EffectHost<SoftbodyProtocol>) {}

  async cast(): Promise<Cast<Role>> {
    const { settings, content } = this.host;
    const { lettering } = content;
    this.wanted = new Set();
    this.errors = [];
    const letters = lettering ? await this.letters(lettering) : [];
    let parts = letters.length ? letters : await this.images();
    // A face that is already showing stays until the first image has arrived.
    this.showsFace = parts.every(({ isPlaceholder }) => isPlaceholder && this.showsFace);
    if (this.showsFace) parts = await this.blank(settings.count > 1 ? SPACING : 0);
    let { count } = settings;
    if (count * parts.length > MAX_BODIES) {
      const bodies = `${count} copies of ${parts.length} bodies`;
      const reason = `${bodies} are more than the limit of ${MAX_BODIES}`;
      this.errors.push({ input: 'count', reason });
      count = 1;
    }
    let { points } = settings;
    if (points !== 'auto' && points * count * parts.length > MAX_POINTS) {
      const total = `${points} points on each of ${count * parts.length} bodies`;
      const reason = `${total} are more than the limit of ${MAX_POINTS} in all`;
      this.errors.push({ input: 'points', reason });
      points = 'auto';
    }
    const members: Role[] = [];
    for (let copy = 0; copy < count; copy++) {
      for (const part of parts) {
        const auto = autoPoints(count * parts.length, part.figure.isCutOut);
        const form = part.figure.formWith(points === 'auto' ? auto : points);
        members.push({ ...part, ...form, key: `${copy} ${part.key}` });
        if (!copy) await yieldIfNeeded();
      }
    }
    for (const [source, { figure }] of this.figures) {
      if (!this.wanted.has(source) && this.figures.delete(source)) figure?.dispose();
    }
    return {
      members,
      isText: letters.length > 0,
      letterSpacing: lettering?.letterSpacing ?? 0,
      hasCutOuts: parts.some(({ figure }) => figure.isCutOut),
    };
  }

  dispose(): void {
    for (const { figure } of this.figures.values()) figure?.dispose();
  }

  private async figureOf(
    source: unknown,
    variant: string,
    make: () => Figure | undefined | Promise<Figure | undefined>,
  ): Promise<Figure | undefined> {
    this.wanted.add(source);
    const known = this.figures.get(source);
    if (known?.variant === variant) return known.figure;
    known?.figure?.dispose();
    await yieldIfNeeded();
    const figure = await make();
    this.figures.set(source, { variant, figure });
    return figure;
  }

  private async blank(spacing: number): Promise<Part[]> {
    const { shape } = this.host.settings;
    const plain = shape === 'auto' ? 'circle' : shape;
    const figure = await this.figureOf('blank', plain, () => Figure.plain(plain, 'fill'));
    return figure ? [ownPart('0', figure, spacing)] : [];
  }

  private async images(): Promise<Part[]> {
    const { content, settings } = this.host;
    const { shape, anchored, size, count } = settings;
    const sources = (content.images ?? []).filter(
      ({ picture, hasFailed }) => content[picture] || !hasFailed,
    );
    const isAlone = sources.length * count === 1;
    const parts: Part[] = [];
    for (const { id, picture: name } of sources) {
      const picture = content[name];
      if (!picture) {
        for (const part of await this.blank(isAlone ? 0 : SPACING)) {
          parts.push({ ...part, key: String(id), isPlaceholder: true });
        }
        continue;
      }
      const figure = await this.figureOf(picture, `${shape} ${anchored}`, () =>
        this.picture(picture, sources.length),
      );
      if (!figure?.crop) {
        const reason = 'the image is fully transparent, so it makes no body';
        this.errors.push({ input: `content.${name}`, reason });
        continue;
      }
      const part = ownPart(String(id), figure, isAlone ? 0 : SPACING);
      if (isAlone && anchored && size === 'auto' && shape === 'auto') {
        const { bitmap, middle, side } = figure.crop;
        const frame = { left: 0, top: 0, right: bitmap.width, bottom: bitmap.height };
        Object.assign(part, { middle, side, frame });
      }
      parts.push(part);
    }
    return parts;
  }

  /** `undefined` for an image in which nothing can be seen. */
  private async picture(
    { bitmap, isVector }: DecodedImage,
    among: number,
  ): Promise<Figure | undefined> {
    const { shape, anchored } = this.host.settings;
    const { width, height } = bitmap;
    const seen = survey(bitmap);
    if (!seen) return undefined;
    const side = Math.min(width, height);
    const crop: Crop = { bitmap, middle: [width / 2, height / 2], side };
    if (shape !== 'auto') return Figure.plain(shape, 'none', crop);

    const resolution = among > 12 ? 80 : 160;
    const logo = !anchored && seen.hasPlainBackground && (await withoutBackground(bitmap));
    const logoBounds = logo && survey(logo)?.bounds;
    if (logoBounds) return Figure.cutOut(logo, logoBounds, 'none', resolution);

    const aspectRatio = Math.max(width, height) / side;
    const keepsRectangle = anchored
      ? isVector || seen.hasPlainBackground || aspectRatio > LONGEST_AVATAR
      : aspectRatio > LONGEST_PHOTO;
    if (seen.isOpaque && !keepsRectangle) return Figure.plain('circle', 'none', crop);
    return Figure.cutOut(bitmap, seen.bounds, 'none', resolution);
  }

  private async letters({ letters, glyphs, emPixels }: Lettering): Promise<Part[]> {
    const { shape } = this.host.settings;
    const spelling = letters.map(({ grapheme }) => grapheme).join('');
    const parts: Part[] = [];
    for (const [at, { grapheme, advance, ...placement }] of letters.entries()) {
      const glyph = glyphs.get(grapheme);
      if (!glyph) continue;
      const figure = await this.figureOf(glyph, shape, () =>
        this.letter(glyph, emPixels, glyphs.size),
      );
      if (!figure?.crop) continue;
      const part = { ...ownPart(`${at} ${spelling}`, figure, SPACING), ...placement };
      if (figure.isCutOut) {
        const [x, y] = figure.crop.middle;
        part.side = figure.crop.side / emPixels;
        part.middle = [(x - glyph.originX) / emPixels, (y - glyph.baselineY) / emPixels];
        const [top, bottom] = [-MIDLINE - LINE_HEIGHT / 2, -MIDLINE + LINE_HEIGHT / 2];
        part.frame = { left: 0, top, right: advance / emPixels, bottom };
      }
      parts.push(part);
    }
    return parts;
  }

  private async letter(glyph: Glyph, emPixels: number, among: number): Promise<Figure | undefined> {
    const { shape } = this.host.settings;
    const { bitmap, baselineY } = glyph;
    const seen = survey(bitmap);
    if (!seen) return undefined;
    if (shape === 'auto') {
      return Figure.cutOut(
        bitmap,
        seen.bounds,
        seen.isWhite ? 'picture' : 'none',
        among > 12 ? 72 : 128,
      );
    }
    const middle: Part['middle'] = [bitmap.width / 2, baselineY - MIDLINE * emPixels];
    return Figure.plain(shape, 'fill', { bitmap, middle, side: TILE_SIDE * emPixels });
  }
}
