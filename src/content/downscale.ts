import { yieldIfNeeded } from '../bridge/yield.js';
import { createContext2D } from '../bridge/context-2d.js';

/** About a millisecond of filtering. */
const STRIP_PIXELS = 65_536;

/** Scales by a half or less, where a bilinear sample still sees every source pixel. */
async function resample(source: ImageBitmap, width: number, height: number): Promise<ImageBitmap> {
  const context = createContext2D(width, height);
  const stripRows = Math.ceil(STRIP_PIXELS / width);
  for (let top = 0; top < height; top += stripRows) {
    context.save();
    context.beginPath();
    context.rect(0, top, width, stripRows);
    context.clip();
    context.drawImage(source, 0, 0, width, height);
    context.restore();
    // A canvas defers drawing until it is read.
    context.getImageData(0, top, 1, 1);
    await yieldIfNeeded();
  }
  source.close();
  return context.canvas.transferToImageBitmap();
}

/**
 * Returns a smaller bitmap and closes the original, in short slices. `createImageBitmap` could
 * resize it, but blocks its caller for 100 ms on a photo.
 */
export async function downscale(
  bitmap: ImageBitmap,
  width: number,
  height: number,
): Promise<ImageBitmap> {
  if (bitmap.width <= width && bitmap.height <= height) return bitmap;
  const towards = (length: number, target: number): number =>
    Math.max(target, Math.ceil(length / 2));
  return downscale(
    await resample(bitmap, towards(bitmap.width, width), towards(bitmap.height, height)),
    width,
    height,
  );
}
