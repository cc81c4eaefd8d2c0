/** In pixels from the top-left corner of a picture or of the atlas. */
export interface PixelRect {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

export interface AtlasPage<Item extends PixelRect> {
  readonly cells: Item[];
  width: number;
  height: number;
}

/** Pixels. Browsers shrink a larger canvas without a word: Chromium, from twice this. */
export const MAX_AREA = 4096 * 4096;

/** Shaders take derivatives over 2×2 pixels, so on an odd row or column a picture would differ. */
const even = (pixels: number): number => pixels + (pixels & 1);

/** Lays cells out on shelves, on as many pages as it takes. Sorts them, and sets `x` and `y`. */
export function packAtlas<Item extends PixelRect>(
  cells: Item[],
  maxSide: number,
): AtlasPage<Item>[] {
  cells.sort((first, second) => second.height - first.height);
  let area = 0;
  let widest = 0;
  for (const { width, height } of cells) {
    area += width * height;
    widest = Math.max(widest, even(width));
  }
  const shelfWidth = Math.min(maxSide, Math.max(widest, Math.sqrt(Math.min(area, MAX_AREA))));

  const pages: AtlasPage<Item>[] = [];
  let x = 0;
  let y = 0;
  for (const cell of cells) {
    let page = pages.at(-1);
    if (page && x + even(cell.width) > shelfWidth) [x, y] = [0, page.height];
    const width = Math.max(page?.width ?? 0, x + even(cell.width));
    const height = Math.max(page?.height ?? 0, y + even(cell.height));
    if (!page || height > maxSide || width * height > MAX_AREA) {
      pages.push((page = { cells: [], width: 0, height: 0 }));
      x = y = 0;
    }
    cell.x = x;
    cell.y = y;
    x += even(cell.width);
    page.width = Math.max(page.width, x);
    page.height = Math.max(page.height, y + even(cell.height));
    page.cells.push(cell);
  }
  return pages;
}

/** Frames for which the atlas may be too large. What is drawn varies, and a resize is expensive. */
const SHRINK_DELAY_FRAMES = 20;

/** A snapshot costs by the atlas's area, so the atlas stays close to what has lately been drawn. */
export class AtlasSize {
  width = 0;
  height = 0;
  private peakWidth = 0;
  private peakHeight = 0;
  private frames = 0;

  fit({ width, height }: Pick<PixelRect, 'width' | 'height'>): this {
    this.peakWidth = Math.max(this.peakWidth, width);
    this.peakHeight = Math.max(this.peakHeight, height);
    this.width = Math.max(this.width, width);
    this.height = Math.max(this.height, height);
    if (this.width * this.height > MAX_AREA) {
      this.width = this.peakWidth = width;
      this.height = this.peakHeight = height;
    }
    if (++this.frames < SHRINK_DELAY_FRAMES) return this;
    if (this.peakWidth * this.peakHeight < 0.9 * this.width * this.height) {
      this.width = this.peakWidth;
      this.height = this.peakHeight;
    }
    this.frames = this.peakWidth = this.peakHeight = 0;
    return this;
  }
}
