import type { DecodedImage } from '../bridge/protocol.js';
import { loadFile } from './file.js';
import { downscale } from './downscale.js';

export const MAX_IMAGE_MEGABYTES = 50;

function fitted(width: number, height: number, side: number): [number, number] {
  const scale = side / Math.max(width, height);
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** A Blob, unlike an `<img>`, is decoded off the page thread. */
async function decodeRaster(file: Blob, side: number): Promise<DecodedImage> {
  const whole = await createImageBitmap(file, { premultiplyAlpha: 'premultiply' });
  const { width: naturalWidth, height: naturalHeight } = whole;
  const bitmap = await downscale(whole, ...fitted(naturalWidth, naturalHeight, side));
  return { bitmap, naturalWidth, naturalHeight };
}

/**
 * Only an `<img>` draws SVG, and it runs no script and fetches nothing that the file names. It takes
 * the file's own URL, because a strict policy forbids `blob:`.
 */
async function rasteriseSvg(url: string, side: number): Promise<DecodedImage> {
  const image = new Image();
  image.crossOrigin = 'anonymous';
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = url;
  });
  const naturalWidth = image.naturalWidth || 300;
  const naturalHeight = image.naturalHeight || 150;
  const canvas = new OffscreenCanvas(...fitted(naturalWidth, naturalHeight, side));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { bitmap: canvas.transferToImageBitmap(), naturalWidth, naturalHeight, isVector: true };
}

/** Decodes the file that came from `url`, with its longer side at most `side`; an SVG's is exactly that. */
export function decodeImage(file: Blob, url: string, side: number): Promise<DecodedImage> {
  const decoding = file.type.startsWith('image/svg')
    ? rasteriseSvg(url, side)
    : decodeRaster(file, side);
  return decoding.catch(() => {
    throw new Error('it is not an image that this browser can decode');
  });
}

export async function loadImage(
  url: string,
  side: number,
  signal: AbortSignal,
): Promise<DecodedImage> {
  return decodeImage(await loadFile(url, MAX_IMAGE_MEGABYTES, signal), url, side);
}
