import { breathe } from '../bridge/breathe.js';
import { createPen } from '../bridge/pen.js';

/** About a millisecond of filtering. */
const STRIP_PIXELS = 65_536;

/** Scales by a half or less, where a bilinear sample still sees every source pixel. */
async function resample(source: ImageBitmap, width: number, height: number): Promise<ImageBitmap> {
  const pen = createPen(width, height);
  const stripRows = Math.ceil(STRIP_PIXELS / width);
  for (let top = 0; top < height; top += stripRows) {
    pen.save();
    pen.beginPath();
    pen.rect(0, top, width, stripRows);
    pen.clip();
    pen.drawImage(source, 0, 0, width, height);
    pen.restore();
    // A canvas only records what it is told until it is read.
    pen.getImageData(0, top, 1, 1);
    await breathe();
  }
  source.close();
  return pen.canvas.transferToImageBitmap();
}

/**
 * Takes over a bitmap and gives a smaller one, working in short slices. `createImageBitmap` could
 * resize it, but blocks its caller for 100 ms on a photo.
 */
export async function shrink(
  bitmap: ImageBitmap,
  width: number,
  height: number,
): Promise<ImageBitmap> {
  if (bitmap.width <= width && bitmap.height <= height) return bitmap;
  const towards = (length: number, target: number): number =>
    Math.max(target, Math.ceil(length / 2));
  return shrink(
    await resample(bitmap, towards(bitmap.width, width), towards(bitmap.height, height)),
    width,
    height,
  );
}
