import { errorMessage } from '../bridge/error-message.js';
import { createContext2D } from '../bridge/context-2d.js';
import type { DecodedImage } from '../bridge/protocol.js';
import { loadImage } from '../content/image.js';
import type { DisplayItem, Picture } from './display-list.js';

const MAX_SIDE_PIXELS = 4096;

export type LoadedPictures = Map<Picture['source'], DecodedImage>;

function picturesIn(items: DisplayItem[]): Picture[] {
  return items.flatMap((item) => {
    if (item.kind === 'group') return picturesIn([...item.items, ...(item.mask ?? [])]);
    return item.kind === 'picture' ? item : [];
  });
}

async function snapshot(source: HTMLCanvasElement | HTMLVideoElement): Promise<DecodedImage> {
  // Pixels from another origin would make the whole picture unreadable. This throws for them.
  const probe = createContext2D(1, 1);
  probe.drawImage(source, 0, 0, 1, 1);
  probe.getImageData(0, 0, 1, 1);
  const bitmap = await createImageBitmap(source);
  return { bitmap, naturalWidth: bitmap.width, naturalHeight: bitmap.height };
}

/**
 * Decodes each picture at about the size at which it is drawn. An `<img>` is fetched again, mostly
 * from the cache, because drawing the element would decode a photo on the page's thread. A picture
 * that fails is left out, and `errors` gets the reason.
 */
export async function loadPictures(
  items: DisplayItem[],
  scale: number,
  errors: Set<string>,
  signal: AbortSignal,
): Promise<LoadedPictures> {
  const sides = new Map<Picture['source'], number>();
  for (const { source, rect, size } of picturesIn(items)) {
    // A cropped picture is larger than its box, by a ratio that is not known yet.
    const spare = /^(contain|100% 100%)$/.test(size) ? 1 : 2;
    const side = Math.ceil(Math.max(rect.width, rect.height, 1) * scale * spare);
    sides.set(source, Math.min(MAX_SIDE_PIXELS, Math.max(side, sides.get(source) ?? 0)));
  }
  const loaded: LoadedPictures = new Map();
  const loads = Array.from(sides, async ([source, side]) => {
    const isUrl = typeof source === 'string';
    try {
      loaded.set(source, await (isUrl ? loadImage(source, side, signal) : snapshot(source)));
    } catch (error) {
      const name = isUrl ? `the image ${source.slice(0, 200)}` : `a <${source.localName}>`;
      errors.add(`${name} cannot be read: ${errorMessage(error)}`);
    }
  });
  await Promise.all(loads);
  return loaded;
}
