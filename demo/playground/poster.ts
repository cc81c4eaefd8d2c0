import type { FxElement } from '../../src/element/fx-element.js';

/** The current picture over the tag's own backdrop, which `toBlob()` leaves to CSS. */
export async function createPosterImage(tag: FxElement): Promise<Blob> {
  const picture = await createImageBitmap(await tag.toBlob());
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const context = canvas.getContext('2d')!;
  context.fillStyle = getComputedStyle(tag).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0);
  picture.close();
  return canvas.convertToBlob();
}
