import type { DecodedImage } from '../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { EffectHost, InputError } from '../../../stage/effect.js';
import type { PaintedElement, SoftbodyProtocol } from '../messages.js';
import type { SoftbodySettings } from '../sim/body-spec.js';
import { signedDistanceField } from '../sim/contour-tracing.js';
import type { PlainShape } from '../sim/silhouette.js';
import { Appearance, type Crop } from './appearance.js';
import { SPACING, templateFor, type AppearanceCache, type BodyTemplate } from './body-template.js';
import { cutOut } from './cut-out.js';
import {
  analyzeImage,
  meanColorOf,
  pixelsOnGrid,
  withoutBackground,
  type ImageAnalysis,
} from './image-analysis.js';
import { detailCoverage } from './raised-details.js';

/** An opaque image that is longer than this is a banner, not a photo, and keeps its rectangle. */
const MAX_PHOTO_ASPECT_RATIO = 2.4;
/** An anchored photo up to this aspect ratio is an avatar, and becomes a circle. */
const MAX_AVATAR_ASPECT_RATIO = 1.1;
const ELEMENT_RESOLUTION = 72;
/** In CSS px: the place that is kept for an element that shows nothing yet. */
const EMPTY_ELEMENT_SIDE = 1;

/** `undefined` for an image in which nothing can be seen. */
async function imageAppearance(
  { bitmap, isVector }: DecodedImage,
  { shape, anchored }: SoftbodySettings,
  sourceCount: number,
): Promise<Appearance | undefined> {
  const { width, height } = bitmap;
  const analysis = analyzeImage(bitmap);
  if (!analysis) return undefined;
  const side = Math.min(width, height);
  const crop: Crop = { bitmap, center: [width / 2, height / 2], side };
  const cropped = (to: PlainShape): Appearance =>
    Object.assign(Appearance.plain(to, 'none', crop), { meanColor: meanColorOf(bitmap) });
  if (shape !== 'auto') return cropped(shape);

  const isCrowded = sourceCount > 12;
  const resolution = isCrowded ? 80 : 160;
  const logo = !anchored && analysis.hasPlainBackground && (await withoutBackground(bitmap));
  const trace = async (
    image: ImageBitmap,
    { bounds, isMonochrome }: ImageAnalysis,
  ): Promise<Appearance | undefined> => {
    const appearance = await cutOut(image, bounds, 'none', resolution);
    if (!appearance) return undefined;
    appearance.isMonochrome = isMonochrome;
    if (isMonochrome || isCrowded) return appearance;
    await yieldIfNeeded();
    const grid = appearance.silhouette.distances;
    const details = detailCoverage(pixelsOnGrid(image, bounds, grid), grid);
    appearance.details = details && signedDistanceField(details);
    return appearance;
  };
  const logoAnalysis = logo && analyzeImage(logo);
  if (logoAnalysis) return trace(logo, logoAnalysis);

  const aspectRatio = Math.max(width, height) / side;
  const keepsRectangle = anchored
    ? isVector || analysis.hasPlainBackground || aspectRatio > MAX_AVATAR_ASPECT_RATIO
    : aspectRatio > MAX_PHOTO_ASPECT_RATIO;
  if (analysis.isOpaque && !keepsRectangle) return cropped('circle');
  return trace(bitmap, analysis);
}

async function elementAppearance(
  { bitmap, box }: PaintedElement,
  last?: Appearance,
): Promise<Appearance | undefined> {
  const ink = analyzeImage(bitmap)?.bounds;
  if (!ink) return undefined;
  const around = box ?? ink;
  // The ink's bounds are rounded outwards, so only a clear overhang counts.
  const furthest = (side: 'left' | 'top' | 'right' | 'bottom', sign: number): number =>
    sign * (ink[side] - around[side]) > 2 + bitmap.width / 128 ? ink[side] : around[side];
  const bounds = {
    left: furthest('left', -1),
    top: furthest('top', -1),
    right: furthest('right', 1),
    bottom: furthest('bottom', 1),
  };
  return cutOut(bitmap, bounds, 'none', ELEMENT_RESOLUTION, { box, last });
}

/** The templates of the `src` and the slotted elements. `face` keeps the place of one that is loading. */
export async function sourceTemplates(
  { content, settings }: EffectHost<SoftbodyProtocol>,
  cache: AppearanceCache,
  face: BodyTemplate,
  errors: InputError<SoftbodyProtocol>[],
): Promise<BodyTemplate[]> {
  const { shape, anchored, size, count } = settings;
  const sources = (content.sources ?? []).filter(
    ({ contentName, hasFailed }) => content[contentName] || !hasFailed,
  );
  const isAlone = sources.length * count === 1;

  async function elementTemplate(id: number): Promise<BodyTemplate> {
    const painted = content[`element${id}`];
    const appearance =
      painted && (await cache.get(id, [painted], (last) => elementAppearance(painted, last)));
    for (const reason of painted?.errors ?? [])
      errors.push({ input: `content.element${id}`, reason });
    if (!painted || !appearance?.crop)
      return { ...face, isElement: true, isPlaceholder: true, side: EMPTY_ELEMENT_SIDE };
    const { center, side } = appearance.crop;
    const { origin, scale } = painted;
    return {
      ...templateFor('', appearance, 0),
      isElement: true,
      side: side / scale,
      center: [(center[0] - origin[0]) / scale, (center[1] - origin[1]) / scale],
    };
  }

  async function imageTemplate(name: `image${number}`): Promise<BodyTemplate | undefined> {
    const image = content[name];
    if (!image) return { ...face, isPlaceholder: true };
    const appearance = await cache.get(image, [shape, anchored], () =>
      imageAppearance(image, settings, sources.length),
    );
    if (!appearance?.crop) {
      const reason = 'the image is fully transparent, so it makes no body';
      errors.push({ input: `content.${name}`, reason });
      return undefined;
    }
    const template = templateFor('', appearance, isAlone ? 0 : SPACING);
    if (!(isAlone && anchored && size === 'auto' && shape === 'auto')) return template;
    const { bitmap, center, side } = appearance.crop;
    const frame = { left: 0, top: 0, right: bitmap.width, bottom: bitmap.height };
    return { ...template, center, side, frame };
  }

  const templates: BodyTemplate[] = [];
  for (const { id, contentName } of sources) {
    const template = await (contentName.startsWith('element')
      ? elementTemplate(id)
      : imageTemplate(contentName as `image${number}`));
    if (template) templates.push({ ...template, key: String(id), sourceId: id });
  }
  return templates;
}
