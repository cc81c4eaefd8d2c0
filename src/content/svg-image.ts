import { createContext2D } from '../bridge/context-2d.js';

function loadElement(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.crossOrigin = 'anonymous';
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = url;
  });
}

function toDataUrl(file: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

function taintsCanvas(image: HTMLImageElement): boolean {
  const context = createContext2D(1, 1);
  context.drawImage(image, 0, 0, 1, 1);
  try {
    context.getImageData(0, 0, 1, 1);
    return false;
  } catch {
    return true;
  }
}

/**
 * Loads the SVG file that came from `url` into an `<img>` that can be drawn without tainting a
 * canvas. An `<img>` runs no script, and fetches nothing that the file refers to.
 */
export async function loadSvgImage(file: Blob, url: string): Promise<HTMLImageElement> {
  // The file's own URL comes first, because a strict Content-Security-Policy forbids any other.
  const image = await loadElement(url).catch(() => {
    throw new Error('it is not an image that this browser can decode');
  });
  if (!taintsCanvas(image)) return image;
  const inlined = await loadElement(await toDataUrl(file)).catch(() => undefined);
  if (inlined && !taintsCanvas(inlined)) return inlined;
  throw new Error(
    'browsers let a page read an SVG with a <foreignObject> only from a data: URL: remove that element, or allow data: in the img-src of the Content-Security-Policy',
  );
}
