import { createContext2D, type Context2D } from '../../bridge/context-2d.js';
import { removeBackground } from '../../geometry/background-removal.js';
import { opaqueBounds, resample } from './mosaic.js';

const MIN_ALPHA = 16;

/** An image without the plain background around it, cropped to what is left. */
export async function cutOut(bitmap: ImageBitmap): Promise<Context2D> {
  const pixels = resample(bitmap, bitmap.width, bitmap.height);
  await removeBackground(pixels);
  const rect = opaqueBounds(pixels, MIN_ALPHA);
  if (!rect) throw new Error('the image is transparent all over');
  const [left, top, width, height] = rect;
  const context = createContext2D(width, height);
  context.putImageData(pixels, -left, -top);
  return context;
}
