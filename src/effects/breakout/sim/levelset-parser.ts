import { yieldIfNeeded } from '../../../bridge/yield.js';
import { isBreakable } from './brick-kinds.js';
import { parseBrickRow } from './layout-parser.js';
import type { Bonus, Level } from './level.js';

const COLUMNS = 14;
const ROWS = 18;
const MAX_LEVELS = 1000;
const MAX_LINES = 100_000;
const MAX_NAME_LENGTH = 60;
const BLANK = /^\s*$/;
const LEVEL_HEADING = /^[ \t]*level:[ \t]*$/im;
const HEADING = /^\s*(level|bricks|bonus):\s*$/i;

/** The format's other bonuses have no counterpart here, so their bricks drop nothing. */
const BONUSES: Readonly<Partial<Record<string, Bonus>>> = {
  0: 200,
  1: 500,
  2: 1000,
  3: 2000,
  4: 5000,
  5: 10_000,
  '+': 'wide',
  '-': 'narrow',
  b: 'multiball',
  s: 'sticky',
  p: 'laser',
  m: 'fireball',
  '<': 'slow',
  '>': 'fast',
  l: 'life',
  w: 'floor',
  '?': 'random',
};

class LineReader {
  private readonly lines: string[];
  private taken = 0;

  constructor(text: string) {
    this.lines = text.replace(/\r?\n$/, '').split(/\r\n|[\r\n]/, MAX_LINES + 1);
    if (this.lines.length > MAX_LINES)
      throw new Error(`it has more than the limit of ${MAX_LINES} lines`);
  }

  /** Names the line that was taken last. */
  get location(): string {
    return `line ${this.taken}`;
  }

  get isAtEnd(): boolean {
    return this.taken >= this.lines.length;
  }

  skip(pattern: RegExp): void {
    while (!this.isAtEnd && pattern.test(this.lines[this.taken])) this.taken++;
  }

  take(expected: string): string {
    if (this.isAtEnd) throw new Error(`${this.location}: the file ends before ${expected}`);
    return this.lines[this.taken++];
  }

  heading(name: string): void {
    this.skip(BLANK);
    if (this.take(`"${name}"`).trim().toLowerCase() !== name.toLowerCase())
      throw new Error(`${this.location}: expected "${name}" of an LBreakout2 levelset`);
  }

  grid<Cell>(name: string, readRow: (row: string) => Cell[]): Cell[] {
    this.heading(name);
    return Array.from({ length: ROWS }, (_, index) => {
      const expected = `row ${index + 1} of the ${ROWS} under "${name}"`;
      const row = this.take(expected);
      if (HEADING.test(row)) throw new Error(`${this.location}: expected ${expected}`);
      return readRow(row);
    }).flat();
  }
}

/** Old levelsets have names in unknown encodings. No name is better than a garbled one. */
function parseName(line: string): string {
  return line.includes('\ufffd') ? '' : [...line.trim()].slice(0, MAX_NAME_LENGTH).join('');
}

function parseLevel(lines: LineReader): Level {
  lines.heading('Level:');
  lines.take("the level's author");
  const name = parseName(lines.take("the level's name"));
  const bricks = lines.grid('Bricks:', (row) => parseBrickRow(row, COLUMNS, lines.location));
  const bonuses = lines.grid('Bonus:', (row) =>
    Array.from({ length: COLUMNS }, (_, column) => BONUSES[row.charAt(column)]),
  );
  return { form: 'levelset', name, columns: COLUMNS, rows: ROWS, bricks, bonuses };
}

/** Reads an LBreakout2 levelset. Levels with nothing to break are left out. */
export async function parseLevelset(text: string): Promise<Level[]> {
  if (!LEVEL_HEADING.test(text))
    throw new Error('it is not an image or a levelset, which is UTF-8 text with a line "Level:"');
  const lines = new LineReader(text);
  const levels: Level[] = [];
  lines.skip(/^\s*(version:|$)/i);
  do {
    if (levels.push(parseLevel(lines)) > MAX_LEVELS)
      throw new Error(`it has more than the limit of ${MAX_LEVELS} levels`);
    lines.skip(BLANK);
    await yieldIfNeeded();
  } while (!lines.isAtEnd);
  const playable = levels.filter(({ bricks }) => bricks.some(isBreakable));
  if (playable.length === 0) throw new Error('it has no brick that can be broken');
  return playable;
}
