import { MAX_BRICKS } from '../mosaic.js';
import { BRICK_KINDS, isBreakable, type BrickKind } from './brick-kinds.js';
import type { Level } from './level.js';

const MAX_COLUMNS = 128;
const MAX_ROWS = 64;

/** Truncates or pads a row of brick letters to `columns`. `location` names the row in an error. */
export function parseBrickRow(
  row: string,
  columns: number,
  location: string,
): (BrickKind | undefined)[] {
  return Array.from(row.slice(0, columns).padEnd(columns), (letter) => {
    const brick = BRICK_KINDS[letter];
    if (brick || /[.\s]/.test(letter)) return brick;
    throw new Error(`${location}: ${JSON.stringify(letter)} is not a brick letter`);
  });
}

/** Reads one level as it is typed in an attribute: indented, and with blank lines around it. */
export function parseLayout(layout: string): Level {
  const typed = layout.split(/\r\n|[\r\n]|\/[ \t]*\r?\n| ?\/ ?/).map((line) => line.trimEnd());
  const lines = typed.slice(typed.findIndex(Boolean), typed.findLastIndex(Boolean) + 1);
  if (lines.length > MAX_ROWS) throw new Error(`it has more than the limit of ${MAX_ROWS} rows`);
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  const columns = Math.max(0, ...lines.map((line) => line.length - indent));
  if (columns > MAX_COLUMNS)
    throw new Error(`it has more than the limit of ${MAX_COLUMNS} columns`);
  const bricks = lines.flatMap((line, row) =>
    parseBrickRow(line.slice(indent), columns, `row ${row + 1}`),
  );
  if (!bricks.some(isBreakable)) throw new Error('it has no brick that can be broken');
  if (bricks.filter(Boolean).length > MAX_BRICKS)
    throw new Error(`it has more than the limit of ${MAX_BRICKS} bricks`);
  return { form: 'layout', columns, rows: lines.length, bricks };
}
