import type { Localizer } from '../../../session/localizer.js';
import type { GForce } from '../messages.js';

export type RideWording = Localizer<keyof typeof ENGLISH>;
type Reading = 'speed' | 'height' | keyof GForce;

/** The keys of `strings`. */
export const ENGLISH = {
  speed: 'Speed',
  height: 'Height',
  vertical: 'Vertical',
  lateral: 'Lateral',
  longitudinal: 'Forward',
  kmh: 'km/h',
  mph: 'mph',
  m: 'm',
  ft: 'ft',
  g: 'g',
};

/** Each unit's key, and how many of it make the SI unit. */
const UNITS = {
  metric: { speed: ['kmh', 3.6], height: ['m', 1] },
  imperial: { speed: ['mph', 1 / 0.44704], height: ['ft', 1 / 0.3048] },
} as const;

/** A value in SI units or in g, as text with its unit. */
export function amountText(
  wording: RideWording,
  units: keyof typeof UNITS,
  reading: Reading,
  value: number,
): string {
  if (reading !== 'speed' && reading !== 'height')
    return `${wording.number(value, 1)} ${wording.text('g')}`;
  const [unit, factor] = UNITS[units][reading];
  return `${wording.number(value * factor)} ${wording.text(unit)}`;
}
