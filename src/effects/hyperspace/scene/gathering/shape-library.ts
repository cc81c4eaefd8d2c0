import { DataTexture, FloatType, LinearFilter, MathUtils, RGBAFormat } from 'three';
import { createContext2D } from '../../../../bridge/context-2d.js';
import { removeBackground } from '../../../../geometry/background-removal.js';
import { GALAXY, type ShapePicture } from '../../messages.js';
import { createGalaxy } from '../../sim/gathering/galaxy.js';
import { glowOf, type ShapeGlow } from '../../sim/gathering/shape-glow.js';
import { FLOATS_PER_STAR, STARS_PER_ROW, type StarShape } from '../../sim/gathering/star-shape.js';
import {
  neededStars,
  stipple,
  surveyImage,
  type ImageSurvey,
} from '../../sim/gathering/stippling.js';

/** For `stars="auto"` at `density="1"`, among the shapes that show together. */
const MAX_AUTO_STARS = 40_000;
const MAX_STARS = 200_000;
/** CSS px² of the galaxy's disc for each star. */
const GALAXY_AREA_PER_STAR = 85;

/** A shape's stars on the GPU. */
export class ShapeTextures {
  readonly stars: DataTexture;
  readonly glow: DataTexture;
  readonly glowScale: number[];
  readonly litArea: number[];

  constructor(
    readonly shape: StarShape,
    { texels, width, height, scale, litArea }: ShapeGlow,
  ) {
    const rows = shape.stars.length / FLOATS_PER_STAR / STARS_PER_ROW;
    this.stars = new DataTexture(shape.stars, STARS_PER_ROW, rows, RGBAFormat, FloatType);

    this.glow = new DataTexture(texels, width, height);
    this.glow.magFilter = this.glow.minFilter = LinearFilter;
    this.glowScale = scale;
    this.litArea = litArea;
    this.stars.needsUpdate = this.glow.needsUpdate = true;
  }

  dispose(): void {
    this.stars.dispose();
    this.glow.dispose();
  }
}

/** Something to form, and the width at which it is shown, in CSS px. */
export interface ShapeRequest {
  source: ShapePicture | typeof GALAXY;
  width: number;
}

/** How the stars are shared out. */
export interface StarBudget {
  stars: number | 'auto';
  density: number;
  /** The shapes show at the same time, and not one after another. */
  isShared: boolean;
}

interface Entry {
  image?: { pixels: ImageData; survey: ImageSurvey };
  count?: number;
  textures?: ShapeTextures;
}

const keyOf = ({ source }: Pick<ShapeRequest, 'source'>): string | number =>
  source === GALAXY ? source : source.serial;

async function readImage({ bitmap }: ShapePicture): Promise<Entry['image']> {
  const context = createContext2D(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  const read = async (): Promise<NonNullable<Entry['image']>> => {
    const pixels = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return { pixels, survey: await surveyImage(pixels) };
  };
  const whole = await read();
  // A logo's backdrop is looked for inside any transparent margin, and its smoothed edge.
  const { left, top, right, bottom } = whole.survey.bounds;
  const [width, height] = [right - left - 2, bottom - top - 2];
  if (whole.survey.tint !== 'none' || !(width > 0 && height > 0)) return whole;
  const inner = context.getImageData(left + 1, top + 1, width, height);
  if (!(await removeBackground(inner))) return whole;
  context.clearRect(0, 0, bitmap.width, bitmap.height);
  context.putImageData(inner, left + 1, top + 1);
  return read();
}

/** Turns pictures into stars, and keeps them while the pictures and the counts stay the same. */
export class ShapeLibrary {
  private readonly entries = new Map<string | number, Entry>();
  private signature = '';

  get(source: ShapeRequest['source']): ShapeTextures | undefined {
    return this.entries.get(keyOf({ source }))?.textures;
  }

  /** Returns a promise only where there is work to do. */
  update(requests: ShapeRequest[], budget: StarBudget): Promise<void> | undefined {
    // In steps, so that a resized tag seldom places its stars again.
    const stepped = requests.map(({ source, width }) => ({
      source,
      width: 2 ** (Math.round(4 * Math.log2(width)) / 4),
    }));
    const signature = JSON.stringify([stepped.map((each) => [keyOf(each), each.width]), budget]);
    if (signature === this.signature) return undefined;
    this.signature = signature;
    return this.build(stepped, budget);
  }

  dispose(): void {
    for (const { textures } of this.entries.values()) textures?.dispose();
  }

  private async build(
    requests: ShapeRequest[],
    { stars, density, isShared }: StarBudget,
  ): Promise<void> {
    const keys = new Set(requests.map(keyOf));
    for (const [key, { textures }] of this.entries) {
      if (keys.has(key)) continue;
      textures?.dispose();
      this.entries.delete(key);
    }
    const needs = new Map<Entry, number>();
    for (const request of requests) {
      const { source, width } = request;
      const entry = this.entries.get(keyOf(request)) ?? {
        image: source === GALAXY ? undefined : await readImage(source),
      };
      this.entries.set(keyOf(request), entry);
      const { image } = entry;
      needs.set(
        entry,
        image
          ? neededStars(image.survey, width / image.pixels.width)
          : width ** 2 / GALAXY_AREA_PER_STAR,
      );
    }
    const sum = [...needs.values()].reduce((total, need) => total + need, 0);
    for (const [entry, need] of needs) {
      const total = isShared ? sum : need;
      const given =
        stars === 'auto' || stars === 0 ? density * Math.min(MAX_AUTO_STARS, total) : stars;
      const count =
        need &&
        MathUtils.clamp(Math.round((Math.min(MAX_STARS, given) * need) / total), 1, MAX_STARS);
      if (!count || count === entry.count) continue;
      const shape = entry.image
        ? await stipple(entry.image.pixels, entry.image.survey, count)
        : createGalaxy(count);
      const glow = await glowOf(shape);
      entry.textures?.dispose();
      Object.assign(entry, { count, textures: new ShapeTextures(shape, glow) });
    }
  }
}
