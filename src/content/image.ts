import { imageDimensionsFromData } from 'image-dimensions';
import type { DecodedImage } from '../bridge/protocol.js';
import { nextTask } from '../bridge/yield.js';
import { downscale } from './downscale.js';
import { loadFile } from './file.js';
import { loadSvgImage } from './svg-image.js';

export const MAX_IMAGE_MEGABYTES = 50;
/** Decoding takes 4 MB for each megapixel. This admits the photos of 64-megapixel cameras. */
const MAX_MEGAPIXELS = 70;
/** Larger images are decoded one at a time, so that only one is ever in memory at full size. */
const MAX_PARALLEL_MEGAPIXELS = 1;
/** A JPEG gives its size after its metadata, which can be long. */
const HEADER_BYTES = 500_000;

interface Size {
  width: number;
  height: number;
}

let decodeQueue: Promise<unknown> = Promise.resolve();
let svgQueue: Promise<void> = Promise.resolve();

const megapixels = ({ width, height }: Size): number => (width * height) / 1e6;

function checkPixelLimit(size: Size): void {
  if (megapixels(size) <= MAX_MEGAPIXELS) return;
  throw new Error(
    `its ${size.width}×${size.height} pixels are more than the limit of ${MAX_MEGAPIXELS} megapixels`,
  );
}

function scaleToSide(width: number, height: number, side: number): [number, number] {
  const scale = side / Math.max(width, height);
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** A Blob, unlike an `<img>`, is decoded off the page thread. */
async function decodeRaster(file: Blob, side: number): Promise<DecodedImage> {
  const fullSize = await createImageBitmap(file, { premultiplyAlpha: 'premultiply' }).catch(() => {
    throw new Error('it is not an image that this browser can decode');
  });
  try {
    // The header of a rare format, such as BMP, was not read beforehand.
    checkPixelLimit(fullSize);
  } catch (error) {
    fullSize.close();
    throw error;
  }
  const { width: naturalWidth, height: naturalHeight } = fullSize;
  const bitmap = await downscale(fullSize, ...scaleToSide(naturalWidth, naturalHeight, side));
  return { bitmap, naturalWidth, naturalHeight };
}

async function rasterizeSvg(file: Blob, url: string, side: number): Promise<DecodedImage> {
  // Each SVG leaves tasks on the page thread. If hundreds start at once, a worker that makes a 2D
  // canvas is blocked until all of those have run, because Chromium asks that thread about the GPU.
  await (svgQueue = svgQueue.then(nextTask));
  const image = await loadSvgImage(file, url);
  const naturalWidth = image.naturalWidth || 300;
  const naturalHeight = image.naturalHeight || 150;
  const canvas = new OffscreenCanvas(...scaleToSide(naturalWidth, naturalHeight, side));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { bitmap: canvas.transferToImageBitmap(), naturalWidth, naturalHeight, isVector: true };
}

/** Decodes the file that came from `url`, with its longer side at most `side`; an SVG's is exactly that. */
export async function decodeImage(
  file: Blob,
  url: string,
  side: number,
  signal?: AbortSignal,
): Promise<DecodedImage> {
  if (file.type.startsWith('image/svg')) return rasterizeSvg(file, url, side);
  const header = await file.slice(0, HEADER_BYTES).arrayBuffer();
  const size = imageDimensionsFromData(new Uint8Array(header));
  if (size) checkPixelLimit(size);
  if (size && megapixels(size) <= MAX_PARALLEL_MEGAPIXELS) return decodeRaster(file, side);
  const decoded = decodeQueue.then(() => {
    signal?.throwIfAborted();
    return decodeRaster(file, side);
  });
  // The queue must not keep the last bitmap alive.
  decodeQueue = Promise.allSettled([decoded]).then(() => undefined);
  return decoded;
}

export async function loadImage(
  url: string,
  side: number,
  signal: AbortSignal,
): Promise<DecodedImage> {
  // A tag may ask for 200 images at once, and starting them all in one task would take 60 ms.
  await nextTask();
  return decodeImage(await loadFile(url, MAX_IMAGE_MEGABYTES, signal), url, side, signal);
}
