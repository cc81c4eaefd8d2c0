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
