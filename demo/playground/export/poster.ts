import type { FxElement } from '../../../src/element/fx-element.js';

/** The current picture over the tag's own backdrop, which `toBlob()` leaves to CSS. */
export async function createPosterImage(tag: FxElement): Promise<Blob> {
  const picture = await createImageBitmap(await tag.toBlob());
  const ratio = Math.min(devicePixelRatio, Reflect.get(tag, 'maxPixelRatio') as number);
  // An anchored jelly's picture overhangs its box on every side, and a poster is for the box.
  const width = Math.min(picture.width, Math.round(tag.clientWidth * ratio));
  const height = Math.min(picture.height, Math.round(tag.clientHeight * ratio));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  context.fillStyle = getComputedStyle(tag).backgroundColor;
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, (width - picture.width) >> 1, (height - picture.height) >> 1);
  picture.close();
  return canvas.convertToBlob();
}
