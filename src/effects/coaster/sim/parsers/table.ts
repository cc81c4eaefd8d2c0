import Papa from 'papaparse';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { checkKnotCount, validateKnot, TrackError, type Knot, type Vec3 } from '../track-layout.js';
import { DecimalMarkCheck } from './decimal-marks.js';
import { MAX_LINE_LENGTH, parseNumber, quoteForError } from './tokens.js';

const DELIMITERS = ['\t', ';', ',', '|', ' '];
/** How far down the header may be. */
const HEAD_LINES = 100;
const MAX_LINES = 100_000;
const NOLIMITS_HEADER =
  'No. PosX PosY PosZ FrontX FrontY FrontZ LeftX LeftY LeftZ UpX UpY UpZ'.split(' ');
const HEADERS_BY_WIDTH = [['x', 'y', 'z'], ['x', 'y', 'z', 'roll'], NOLIMITS_HEADER];

/** A space must follow, since `#REF!` is a spreadsheet's error value. */
const COMMENT = /^#+(\s|$)/;
/** A thousands separator. A comma or a point counts only where the other marks the decimals. */
const GROUPING = /(?<=\d)(?:\s(?=\d{3})|,(?=[\d,]+\.)|\.(?=[\d.]+,))/g;
const COLUMN_NAME = /^(?:pos(?:ition)?)?([xyz]|up[xyz]|roll|bank(?:ing)?)(?:pos(?:ition)?)?(.*)$/;
const LENGTH_UNITS = new Map<string, number>([
  ...['m', 'metres', 'meters'].map((name) => [name, 1] as const),
  ...['ft', 'feet'].map((name) => [name, 0.3048] as const),
]);
const ROLL_UNITS = new Map<string, number>([
  ...['deg', 'degrees', 'angle'].map((name) => [name, 1] as const),
  ...['rad', 'radians'].map((name) => [name, 180 / Math.PI] as const),
]);

interface Column {
  index: number;
  title: string;
  /** Turns the cell into metres or degrees, where the title names a unit. */
  factor?: number;
}

interface TableFormat {
  delimiter: string;
  columns: Map<string, Column>;
  header: string[];
  firstLine: number;
}

const isNumber = (cell: string): boolean => !Number.isNaN(parseNumber(cell));

/** Parses one line at a time, so that a stray quote cannot shift the line numbers. */
function splitCells(line: string, delimiter: string): string[] {
  const text = delimiter === ' ' ? line.trim().replace(/\s+/g, ' ') : line;
  const [cells = []] = Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data;
  const trimmed = cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}

function findColumns(header: string[]): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const [index, title] of header.entries()) {
    const [, found, unit] = COLUMN_NAME.exec(title.toLowerCase().replace(/[^a-z]/g, '')) ?? [];
    if (!found) continue;
    const name = found.startsWith('bank') ? 'roll' : found;
    const factor = (name === 'roll' ? ROLL_UNITS : LENGTH_UNITS).get(unit);
    if ((factor || !unit) && !columns.has(name)) columns.set(name, { index, title, factor });
  }
  return columns;
}

/** With no header, earlier lines that hold numbers are invalid rows, not a title. */
async function findFirstRow(
  lines: string[],
  validLine: number,
  delimiter: string,
): Promise<number> {
  for (let at = 0; at < validLine; at++) {
    if (splitCells(lines[at], delimiter).filter(isNumber).length >= 2) return at;
    await yieldIfNeeded();
  }
  return validLine;
}

/** Picks the first delimiter that gives a header or a row of numbers. */
async function detectFormat(lines: string[]): Promise<TableFormat> {
  for (const [at, line] of lines.slice(0, HEAD_LINES).entries()) {
    await yieldIfNeeded();
    for (const delimiter of DELIMITERS) {
      const cells = splitCells(line, delimiter);
      const isData = cells.every(isNumber);
      const header = isData
        ? HEADERS_BY_WIDTH.find(({ length }) => length === cells.length)
        : cells;
      const columns = findColumns(header ?? []);
      if (header && ['x', 'y', 'z'].every((name) => columns.has(name)))
        return {
          delimiter,
          columns,
          header,
          firstLine: isData ? await findFirstRow(lines, at, delimiter) : at + 1,
        };
    }
  }
  throw new TrackError(
    `it has no x, y and z (or PosX, PosY and PosZ) columns in its first ${HEAD_LINES} lines; ` +
      'it must be a table or JSON, saved as UTF-8',
  );
}

function parseRow(
  cells: string[],
  format: TableFormat,
  metresPerUnit: number,
  where: string,
  decimalMarks: DecimalMarkCheck,
): Knot {
  const { columns, header } = format;
  if (cells.length > header.length)
    throw new TrackError(`${where} has ${cells.length} cells, but the table has ${header.length}`);
  const read = (name: string, unnamedFactor = 1): number => {
    const { index, title, factor = unnamedFactor } = columns.get(name) as Column;
    const cell = cells[index] ?? '';
    const value = parseNumber(cell.slice(0, 50).replace(GROUPING, '').replace(/°$/, ''));
    if (Number.isFinite(value)) {
      decimalMarks.add(cell, where);
      return value * factor;
    }
    const found = cell ? quoteForError(cell) : 'nothing';
    throw new TrackError(`${where} has ${found} for ${quoteForError(title)}; it needs a number`);
  };
  const knot: Knot = {
    position: ['x', 'y', 'z'].map((name) => read(name, metresPerUnit)) as Vec3,
  };
  const upNames = ['upx', 'upy', 'upz'];
  if (upNames.some((name) => columns.has(name))) {
    if (!upNames.every((name) => columns.has(name)))
      throw new TrackError('it has some of the columns UpX, UpY and UpZ, and needs all or none');
    knot.up = upNames.map((name) => read(name)) as Vec3;
    if (!(Math.abs(Math.hypot(...knot.up) - 1) < 0.1))
      throw new TrackError(`${where} has an up vector that is not of length 1`);
  } else if (cells[columns.get('roll')?.index ?? -1]) {
    knot.rollDegrees = read('roll');
  }
  return validateKnot(knot, where);
}

/** Reads a NoLimits 2 spline export or any table of x, y and z, as a spreadsheet may have saved it. */
export async function parseTable(text: string, metresPerUnit: number): Promise<Knot[]> {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    throw new TrackError(`it has more than the limit of ${MAX_LINES} lines`);
  const tooLong = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (tooLong >= 0)
    throw new TrackError(`line ${tooLong + 1} is over the limit of ${MAX_LINE_LENGTH} characters`);
  const format = await detectFormat(lines);
  const decimalMarks = new DecimalMarkCheck(format.delimiter);
  const knots: Knot[] = [];
  for (let at = format.firstLine; at < lines.length; at++) {
    await yieldIfNeeded();
    const cells = splitCells(lines[at], format.delimiter);
    const isHeaderAgain = cells.every((cell, index) => cell === format.header[index]);
    if (!cells.length || COMMENT.test(cells[0]) || isHeaderAgain) continue;
    checkKnotCount(
      knots.push(parseRow(cells, format, metresPerUnit, `line ${at + 1}`, decimalMarks)),
    );
  }
  decimalMarks.throwIfAmbiguous();
  return knots;
}
