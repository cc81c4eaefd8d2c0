/** A rectangle of the atlas, in pixels from its top-left corner. */
export interface Cell {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

export interface Sheet<Item extends Cell> {
  readonly cells: Item[];
  width: number;
  height: number;
}

/** Pixels. Browsers shrink a larger canvas without a word: Chromium, from twice this. */
export const LARGEST_AREA = 4096 * 4096;

/** Shaders take derivatives over 2×2 pixels, so on an odd row or column a picture would differ. */
const even = (pixels: number): number => pixels + (pixels & 1);

/** Lays cells out on shelves, on as many sheets as it takes. Sorts them, and sets `x` and `y`. */
export function packSheets<Item extends Cell>(cells: Item[], maxSide: number): Sheet<Item>[] {
  cells.sort((first, second) => second.height - first.height);
  let area = 0;
  let widest = 0;
  for (const { width, height } of cells) {
    area += width * height;
    widest = Math.max(widest, even(width));
  }
  const shelfWidth = Math.min(maxSide, Math.max(widest, Math.sqrt(Math.min(area, LARGEST_AREA))));

  const sheets: Sheet<Item>[] = [];
  let x = 0;
  let y = 0;
  for (const cell of cells) {
    let sheet = sheets.at(-1);
    if (sheet && x + even(cell.width) > shelfWidth) [x, y] = [0, sheet.height];
    const width = Math.max(sheet?.width ?? 0, x + even(cell.width));
    const height = Math.max(sheet?.height ?? 0, y + even(cell.height));
    if (!sheet || height > maxSide || width * height > LARGEST_AREA) {
      sheets.push((sheet = { cells: [], width: 0, height: 0 }));
      x = y = 0;
    }
    cell.x = x;
    cell.y = y;
    x += even(cell.width);
    sheet.width = Math.max(sheet.width, x);
    sheet.height = Math.max(sheet.height, y + even(cell.height));
    sheet.cells.push(cell);
  }
  return sheets;
}

/** Frames for which the atlas may be too large. What is drawn varies, and a resize is dear. */
const PATIENCE_FRAMES = 20;

/** A snapshot costs by the atlas's area, so the atlas stays close to what has lately been drawn. */
export class AtlasSize {
  width = 0;
  height = 0;
  private peakWidth = 0;
  private peakHeight = 0;
  private frames = 0;

  fit({ width, height }: Pick<Cell, 'width' | 'height'>): this {
    this.peakWidth = Math.max(this.peakWidth, width);
    this.peakHeight = Math.max(this.peakHeight, height);
    this.width = Math.max(this.width, width);
    this.height = Math.max(this.height, height);
    if (this.width * this.height > LARGEST_AREA) {
      this.width = this.peakWidth = width;
      this.height = this.peakHeight = height;
    }
    if (++this.frames < PATIENCE_FRAMES) return this;
    if (this.peakWidth * this.peakHeight < 0.9 * this.width * this.height) {
      this.width = this.peakWidth;
      this.height = this.peakHeight;
    }
    this.frames = this.peakWidth = this.peakHeight = 0;
    return this;
  }
}
