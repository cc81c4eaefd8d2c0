import type { VideoLayer } from '../bridge/messages.js';
import { ancestorsOf } from '../element/ancestors.js';
import { paintElement } from '../paint/paint-element.js';

const MAX_LAYER_SIDE = 8192;

/** The background colours behind a tag, from the page's own canvas colour up to the nearest. */
export function colorsBehind(tag: Element): string[] {
  const { colorScheme } = getComputedStyle(tag.ownerDocument.documentElement);
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const isDark = colorScheme.includes('dark') && (prefersDark || !colorScheme.includes('light'));
  const colors = ancestorsOf(tag).map((element) => getComputedStyle(element).backgroundColor);
  return [isDark ? '#121212' : '#fff', ...colors.reverse()];
}

async function paintLayer(
  clone: HTMLElement,
  scale: number,
  omits: (element: Element) => boolean,
  signal: AbortSignal,
): Promise<VideoLayer | undefined> {
  const picture = await paintElement(clone, { scale, maxSide: MAX_LAYER_SIDE, omits }, signal);
  if (picture?.errors.length) throw new Error(`record(): ${picture.errors[0]}`);
  return picture && { bitmap: picture.bitmap, rect: picture.rect };
}

/** Paints what lies under a tag's picture, and what lies over it. The clone loses its background. */
export async function paintLayers(
  clone: HTMLElement,
  scale: number,
  signal: AbortSignal,
): Promise<{ background?: VideoLayer; content?: VideoLayer }> {
  // An image has no size until it has loaded. One that fails is reported by the painter.
  await Promise.allSettled(
    [...clone.querySelectorAll('img')].map((image) => ((image.loading = 'eager'), image.decode())),
  );
  const background = await paintLayer(clone, scale, () => true, signal);
  clone.style.setProperty('background', 'none', 'important');
  const isOwnPart = (element: Element): boolean =>
    element.parentNode === clone.shadowRoot && !element.matches('slot:not([name])');
  return { background, content: await paintLayer(clone, scale, isOwnPart, signal) };
}
