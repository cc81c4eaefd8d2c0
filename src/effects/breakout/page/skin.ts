import { createContext2D } from '../../../bridge/context-2d.js';
import { loadImage } from '../../../content/image.js';
import { isSingleTone } from '../../../geometry/single-tone.js';
import { cutOut } from '../cut-out.js';
import type { Skin } from '../messages.js';

/** It bounds the time that the page spends on the pixels. */
const MAX_SIDE_PIXELS = 512;
/** A transparent border, which smooths the edge of a turned image. */
const BORDER_PIXELS = 1;

export async function loadSkin(url: string, side: number, signal: AbortSignal): Promise<Skin> {
  const { bitmap } = await loadImage(url, Math.min(side, MAX_SIDE_PIXELS), signal);
  const shape = await cutOut(bitmap).finally(() => bitmap.close());
  const { width, height } = shape.canvas;
  const isMask = !!isSingleTone(shape.getImageData(0, 0, width, height).data);
  if (isMask) {
    shape.globalCompositeOperation = 'source-atop';
    shape.fillStyle = '#fff';
    shape.fillRect(0, 0, width, height);
  }
  const context = createContext2D(width + 2 * BORDER_PIXELS, height + 2 * BORDER_PIXELS);
  context.drawImage(shape.canvas, BORDER_PIXELS, BORDER_PIXELS);
  return { bitmap: context.canvas.transferToImageBitmap(), isMask };
}
