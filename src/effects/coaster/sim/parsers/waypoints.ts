import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { checkKnotCount, validateKnot, TrackError, type Knot } from '../track-layout.js';
import { MAX_LINE_LENGTH, parseNumber, quoteForError } from './tokens.js';

const UNIT = /(?<=[\d.]) ?(?:m|°|deg)(?![a-z])/gi;

function knotOf(values: unknown[], where: string): Knot {
  if (values.length < 3 || values.length > 4)
    throw new TrackError(`${where} has ${values.length} values, but needs x y z and perhaps roll`);
  const [x, y, z, rollDegrees] = values.map((value, at) => {
    if (at === 3 && (value ?? '') === '') return undefined;
    const number = typeof value === 'string' ? parseNumber(value.trim()) : value;
    if (typeof number === 'number' && Number.isFinite(number)) return number;
    const shown = typeof value === 'string' ? quoteForError(value) : 'no number';
    throw new TrackError(`${where} has ${shown} for ${'xyz'[at] ?? 'roll'}; it needs a number`);
  }) as [number, number, number, number?];
  return validateKnot({ position: [x, y, z], rollDegrees }, where);
}

/** Where spaces alone separate three or four numbers, a comma inside one is a decimal comma. */
function valuesIn(row: string, where: string): string[] {
  if (row.length > MAX_LINE_LENGTH)
    throw new TrackError(
      `${where} is over the limit of ${MAX_LINE_LENGTH} characters: put a semicolon or a line break between waypoints`,
    );
  const bare = row.replace(UNIT, '').replace(/[()]/g, ' ');
  const words = bare.split(/\s/).filter((word) => word && word !== ',');
  const values = words.map((word) => word.replace(/^,|,$/g, ''));
  const tokens = bare.split(/[\s,]/).filter(Boolean);
  if (values.length > 1 && values.every((value) => value.split(',').length > 2))
    throw new TrackError(
      `${where} is several waypoints: put a semicolon or a line break between them`,
    );
  if (values.length === 3 && tokens.length === 4 && /,\s/.test(bare.trim()))
    throw new TrackError(
      `${where} is ${quoteForError(row)}, where a comma may be a decimal one: use a point, or a space after it`,
    );
  return values.length >= 3 ? values : tokens;
}

function valuesOf(item: unknown, where: string): unknown[] {
  if (typeof item === 'string') return valuesIn(item, where);
  if (Array.isArray(item)) return item;
  if (typeof item !== 'object' || !item) return [item];
  const fields = new Map(Object.entries(item).map(([key, value]) => [key.toLowerCase(), value]));
  return ['x', 'y', 'z', 'roll'].map((key): unknown => fields.get(key));
}

function itemsInJson(json: string): unknown[] {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new TrackError(`it is not valid JSON: ${(error as Error).message}`);
  }
  const items = Array.isArray(data) ? data : (data as { waypoints?: unknown }).waypoints;
  if (Array.isArray(items)) return items;
  throw new TrackError('its JSON is neither an array nor an object with a "waypoints" array');
}

export function isJson(text: string): boolean {
  return /^\s*[[{]/.test(text);
}

/** Reads `x y z [roll]` rows, JSON, or an array of arrays or of `{ x, y, z, roll }`. */
export async function parseWaypoints(given: string | readonly unknown[]): Promise<Knot[]> {
  let items = given as readonly unknown[];
  if (typeof given === 'string')
    items = isJson(given) ? itemsInJson(given) : (given.match(/[^;\s][^;\r\n]*/g) ?? []);
  checkKnotCount(items.length);
  const knots: Knot[] = [];
  for (const [at, item] of items.entries()) {
    const where = `waypoint ${at + 1}`;
    knots.push(knotOf(valuesOf(item, where), where));
    await yieldIfNeeded();
  }
  return knots;
}
