import type { Param } from './param.js';

interface Range {
  min: number;
  max: number;
  /** May follow the number, as in `12px`. Without a unit, or for a multiple, a percentage is accepted. */
  unit?: string;
}

/** Reads `0.5`, `0,5`, `50%` and `12 px`. Gives NaN for `1,500`, which has two readings. */
export function readNumber(input: unknown, unit = '%'): number {
  if (typeof input !== 'string') return typeof input === 'number' ? input : NaN;
  const [, digits = '', suffix] =
    /^([+-]?\d*[.,]?\d*(?:e[+-]?\d+)?)\s*(\S*)$/.exec(
      input.slice(0, 40).toLowerCase().replace('−', '-'),
    ) ?? [];
  if (input.length > 40 || !digits || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) return NaN;
  if (suffix && suffix !== unit.toLowerCase() && unit + suffix !== 'x%') return NaN;
  return Number(digits.replace(',', '.')) / (suffix === '%' ? 100 : 1);
}

function ranged<Fallback extends number | null>(
  kind: 'number' | 'integer',
  fallback: Fallback,
  range: Range,
  read: (input: unknown) => number,
): Param<number | Widened<Fallback>> {
  const { min, max, unit } = range;
  return {
    kind,
    fallback: fallback as Widened<Fallback>,
    ...range,
    accepts: `a ${kind === 'integer' ? 'whole ' : ''}number from ${min} to ${max}${unit ? ` ${unit}` : ''}`,
    parse(input) {
      const value = read(input);
      return value >= min && value <= max ? value : undefined;
    },
  };
}

type Widened<Fallback> = Fallback extends number ? number : null;

/** A `null` fallback makes the attribute optional. */
export function number<Fallback extends number | null>(
  fallback: Fallback,
  range: Range,
): Param<number | Widened<Fallback>> {
  return ranged('number', fallback, range, (input) => readNumber(input, range.unit));
}

/** A whole number cannot have decimals, so `2,000`, `2.000` and `2 000` all group thousands. */
export function integer<Fallback extends number | null>(
  fallback: Fallback,
  range: Range,
): Param<number | Widened<Fallback>> {
  return ranged('integer', fallback, range, (input) => {
    const grouped = typeof input === 'string' && /^[1-9]\d{0,2}([\s,.'_]\d{3})+$/.test(input);
    const value = readNumber(grouped ? input.replace(/\D/g, '') : input, range.unit);
    return Number.isInteger(value) ? value : NaN;
  });
}
