import { yieldIfNeeded } from '../bridge/yield.js';

type Rgb = readonly [red: number, green: number, blue: number];

// A colour difference is the largest difference in one channel, from 0 to 255.

/** JPEG compression moves the pixels of a plain background by up to this much. */
const BACKGROUND_TOLERANCE = 24;
/** The share of the border that must be background. A tightly cropped logo touches the rest. */
const MIN_PLAIN_BORDER = 0.8;
/** In a logo, this share of the pixels is on a sharp edge or has one of a few flat colours. */
const MIN_LOGO_SHARE = 0.85;
const PALETTE_SIZE = 8;
const PALETTE_TOLERANCE = 8;
const EDGE_CONTRAST = 64;
/** In pixels: how far anti-aliasing and JPEG ringing spread from an edge. */
const EDGE_RADIUS = 2;
const MAX_SAMPLES = 16_384;

function colorAt({ data }: ImageData, pixel: number): Rgb {
  return [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
}

function difference({ data }: ImageData, pixel: number, color: Rgb): number {
  return Math.max(
    Math.abs(data[4 * pixel] - color[0]),
    Math.abs(data[4 * pixel + 1] - color[1]),
    Math.abs(data[4 * pixel + 2] - color[2]),
  );
}

/** The indices of the pixels within `EDGE_RADIUS` of one, in its row and in its column. */
function neighbors({ width, height }: ImageData, pixel: number): number[] {
  const [x, y] = [pixel % width, Math.floor(pixel / width)];
  const found = [];
  for (let offset = -EDGE_RADIUS; offset <= EDGE_RADIUS; offset++) {
    if (x + offset >= 0 && x + offset < width) found.push(pixel + offset);
    if (y + offset >= 0 && y + offset < height) found.push(pixel + offset * width);
  }
  return found;
}

/** The mean colour of the fullest bin of a histogram with 16 levels in each channel. */
function dominantColor(image: ImageData, pixels: number[]): Rgb {
  const bins: number[][] = [];
  let fullest: number[] = [];
  for (const pixel of pixels) {
    const [red, green, blue] = colorAt(image, pixel);
    const bin = (bins[((red >> 4) << 8) | ((green >> 4) << 4) | (blue >> 4)] ??= []);
    if (bin.push(pixel) > fullest.length) fullest = bin;
  }
  const mean = (channel: number): number =>
    fullest.reduce((sum, pixel) => sum + image.data[4 * pixel + channel], 0) / fullest.length;
  return [mean(0), mean(1), mean(2)];
}

/** The colour around the edge of an image, if that edge is opaque and nearly all of one colour. */
export function findBackground(image: ImageData): Rgb | undefined {
  const { width, height, data } = image;
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) border.push(y * width, (y + 1) * width - 1);
  if (border.some((pixel) => data[4 * pixel + 3] < 128)) return undefined;
  const color = dominantColor(image, border);
  const plain = border.filter((pixel) => difference(image, pixel, color) <= BACKGROUND_TOLERANCE);
  return plain.length >= MIN_PLAIN_BORDER * border.length ? color : undefined;
}

/** Whether what lies on the background is flat artwork, as opposed to a photo or nothing. */
function isLogo(image: ImageData, background: Rgb): boolean {
  const { width, height } = image;
  const stride = Math.ceil(Math.sqrt((width * height) / MAX_SAMPLES));
  const foreground: number[] = [];
  for (let y = 0; y < height; y += stride) {
    for (let pixel = y * width; pixel < (y + 1) * width; pixel += stride) {
      if (difference(image, pixel, background) > BACKGROUND_TOLERANCE) foreground.push(pixel);
    }
  }
  let shaded = foreground.filter((pixel) => {
    const color = colorAt(image, pixel);
    return neighbors(image, pixel).every((near) => difference(image, near, color) < EDGE_CONTRAST);
  });
  for (let entry = 0; entry < PALETTE_SIZE && shaded.length; entry++) {
    const color = dominantColor(image, shaded);
    shaded = shaded.filter((pixel) => difference(image, pixel, color) > PALETTE_TOLERANCE);
  }
  return shaded.length < (1 - MIN_LOGO_SHARE) * foreground.length;
}

/**
 * Makes a plain background around a logo transparent, in place, also inside holes such as that of
 * an "o". Resolves to whether it did: a photo, or an image with transparency, is left as it is.
 */
export async function removeBackground(image: ImageData): Promise<boolean> {
  const background = findBackground(image);
  if (!background || !isLogo(image, background)) return false;
  const { width, height, data } = image;
  const contrasts = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let pixel = y * width; pixel < (y + 1) * width; pixel++) {
      contrasts[pixel] = difference(image, pixel, background);
    }
    await yieldIfNeeded();
  }
  const isBackground = (pixel: number): boolean => contrasts[pixel] <= BACKGROUND_TOLERANCE;
  for (let y = 0; y < height; y++) {
    for (let pixel = y * width; pixel < (y + 1) * width; pixel++) {
      if (isBackground(pixel)) {
        data[4 * pixel + 3] = 0;
        continue;
      }
      const around = neighbors(image, pixel);
      if (!around.some(isBackground)) continue;
      // An edge pixel is a mix of ink and background. It gets the pure ink, or it would be a fringe.
      const ink = around.reduce((best, near) => (contrasts[near] > contrasts[best] ? near : best));
      data.copyWithin(4 * pixel, 4 * ink, 4 * ink + 3);
      data[4 * pixel + 3] *=
        (contrasts[pixel] - BACKGROUND_TOLERANCE) / (contrasts[ink] - BACKGROUND_TOLERANCE);
    }
    await yieldIfNeeded();
  }
  return true;
}
