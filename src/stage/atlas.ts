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

/** Lays cells out on shelves, on as many sheets as it takes. Sorts them, and sets `x` and `y`. */
export function packSheets<Item extends Cell>(cells: Item[], maxSide: number): Sheet<Item>[] {
  cells.sort((first, second) => second.height - first.height);
  let area = 0;
  let widest = 0;
  for (const { width, height } of cells) {
    area += width * height;
    widest = Math.max(widest, width);
  }
  const shelfWidth = Math.min(maxSide, Math.max(widest, Math.sqrt(area)));

  const sheets: Sheet<Item>[] = [];
  let x = Infinity;
  let y = 0;
  for (const cell of cells) {
    let sheet = sheets.at(-1);
    if (!sheet || x + cell.width > shelfWidth) {
      if (!sheet || sheet.height + cell.height > maxSide) {
        sheets.push((sheet = { cells: [], width: 0, height: 0 }));
      }
      x = 0;
      y = sheet.height;
      sheet.height += cell.height;
    }
    cell.x = x;
    cell.y = y;
    x += cell.width;
    sheet.width = Math.max(sheet.width, x);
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
    if (++this.frames < PATIENCE_FRAMES) return this;
    if (this.peakWidth * this.peakHeight < 0.9 * this.width * this.height) {
      this.width = this.peakWidth;
      this.height = this.peakHeight;
    }
    this.frames = this.peakWidth = this.peakHeight = 0;
    return this;
  }
}
