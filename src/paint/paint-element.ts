import { createContext2D } from '../bridge/context-2d.js';
import { boundsOf, type DisplayItem, type Rect } from './display-list.js';
import { ElementReader, type PaintOptions } from './element-items.js';
import { LayoutReader } from './layout-reader.js';
import { loadPictures } from './picture-loader.js';
import { rasterize } from './rasterizer.js';

export type { PaintOptions };

const DEFAULT_MAX_SIDE_PIXELS = 2048;

export interface Resolution {
  /** Pixels to a CSS px. */
  scale: number;
  /** The scale is lowered until the bitmap's longer side is at most this. 2048 by default. */
  maxSide?: number;
}

/** A picture of an element. It is plain data, so it can be sent to the stage. */
export interface ElementPicture {
  bitmap: ImageBitmap;
  /** Pixels to a CSS px. */
  scale: number;
  /**
   * What the bitmap covers, in CSS px from the top left corner of the element's border box. It is
   * a little larger than what is drawn, and its edges are transparent.
   */
  rect: Rect;
  /** The size of the border box, in CSS px, before any transform. */
  boxWidth: number;
  boxHeight: number;
  /** Why parts are missing, such as an image from another origin without CORS. */
  errors: string[];
}

export interface Snapshot {
  items: DisplayItem[];
  box: Rect;
  errors: Set<string>;
}

let queue: Promise<unknown> = Promise.resolve();

/** One job at a time, or the slices of fifty would add up to one long task. */
function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => undefined);
  return result;
}

/** Reads what an element looks like now. */
export function snapshotElement(
  element: Element,
  options: PaintOptions,
  signal: AbortSignal,
): Promise<Snapshot> {
  return enqueue(async () => {
    const layout = new LayoutReader(element);
    const steps = new ElementReader(layout, options).read();
    return { ...(await layout.read(steps, signal)), errors: layout.errors };
  });
}

export async function paintSnapshot(
  { items, box, errors }: Snapshot,
  { scale: wantedScale, maxSide = DEFAULT_MAX_SIDE_PIXELS }: Resolution,
  signal: AbortSignal,
): Promise<ElementPicture | undefined> {
  const bounds = boundsOf(items);
  if (!bounds?.width || !bounds.height) return undefined;
  // Rounding outwards and a transparent edge add up to two pixels on each side.
  const scale = Math.min(wantedScale, (maxSide - 4) / Math.max(bounds.width, bounds.height));
  const [left, top] = [bounds.x, bounds.y].map((edge) => Math.floor(edge * scale) - 1);
  const width = Math.ceil((bounds.x + bounds.width) * scale) + 1 - left;
  const height = Math.ceil((bounds.y + bounds.height) * scale) + 1 - top;
  const pictures = await loadPictures(items, scale, errors, signal);
  try {
    const bitmap = await enqueue(async () => {
      signal.throwIfAborted();
      const context = createContext2D(width, height);
      context.setTransform(scale, 0, 0, scale, -left, -top);
      await rasterize(context, items, pictures);
      return context.canvas.transferToImageBitmap();
    });
    const rect = { x: left / scale, y: top / scale, width: width / scale, height: height / scale };
    return { bitmap, scale, rect, boxWidth: box.width, boxHeight: box.height, errors: [...errors] };
  } finally {
    for (const { bitmap } of pictures.values()) bitmap.close();
  }
}

/**
 * Paints an element as the page's CSS draws it, but without its own `opacity` and `visibility`, and
 * without the transforms on it and around it. Resolves to `undefined` if it has nothing to draw.
 */
export async function paintElement(
  element: Element,
  options: Resolution & PaintOptions,
  signal: AbortSignal,
): Promise<ElementPicture | undefined> {
  return paintSnapshot(await snapshotElement(element, options, signal), options, signal);
}
