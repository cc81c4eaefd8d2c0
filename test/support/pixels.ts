/** The pixels of a canvas, an image or a bitmap, with straight alpha. */
export function readPixels(source, width = source.width, height = source.height) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** A tag's current picture, with every earlier change applied. */
export async function blobPixels(tag) {
  return readPixels(await createImageBitmap(await tag.toBlob()));
}

/** What a tag's canvas shows on the page at this moment. */
export function canvasPixels(tag) {
  return readPixels(tag.shadowRoot.querySelector('canvas'));
}

export function pixelAt({ data, width }, x, y) {
  const start = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.subarray(start, start + 4)];
}

/** The share of pixels for which `test(red, green, blue, alpha)` holds. By default: not transparent. */
export function pixelFraction({ data }, test = (_red, _green, _blue, alpha) => alpha > 0) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (test(data[at], data[at + 1], data[at + 2], data[at + 3])) count++;
  return count / (data.length / 4);
}

/** The share of pixels in which two pictures differ by more than `tolerance`, premultiplied. */
export function differingFraction(first, second, tolerance = 2) {
  if (first.width !== second.width || first.height !== second.height) return 1;
  const channel = ({ data }, at, offset) =>
    (offset === 3 ? 255 : data[at + offset]) * (data[at + 3] / 255);
  let count = 0;
  for (let at = 0; at < first.data.length; at += 4) {
    const differs = (offset) =>
      Math.abs(channel(first, at, offset) - channel(second, at, offset)) > tolerance;
    if (differs(0) || differs(1) || differs(2) || differs(3)) count++;
  }
  return count / (first.data.length / 4);
}

/** Intersection over union of the pixels that are at least half opaque. */
export function intersectionOverUnion(first, second) {
  let both = 0;
  let either = 0;
  for (let at = 3; at < first.data.length; at += 4) {
    const [inFirst, inSecond] = [first.data[at] >= 128, second.data[at] >= 128];
    if (inFirst && inSecond) both++;
    if (inFirst || inSecond) either++;
  }
  return both / either;
}
