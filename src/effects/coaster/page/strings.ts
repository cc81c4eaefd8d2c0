import type { Localizer } from '../../../session/localizer.js';
import type { GForce } from '../messages.js';

export type CoasterLocalizer = Localizer<keyof typeof DEFAULT_STRINGS>;
type Quantity = 'speed' | 'height' | keyof GForce;

/** The English texts, by their keys in the `strings` attribute. */
export const DEFAULT_STRINGS = {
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

/** Each unit's string key, and its conversion factor from the SI unit. */
const UNITS = {
  metric: { speed: ['kmh', 3.6], height: ['m', 1] },
  imperial: { speed: ['mph', 1 / 0.44704], height: ['ft', 1 / 0.3048] },
} as const;

export type Units = keyof typeof UNITS;

/** Formats a value, given in SI units or in g, with its unit. */
export function formatQuantity(
  localizer: CoasterLocalizer,
  units: Units,
  quantity: Quantity,
  value: number,
): string {
  if (quantity !== 'speed' && quantity !== 'height')
    return `${localizer.number(value, 1)} ${localizer.text('g')}`;
  const [unit, factor] = UNITS[units][quantity];
  return `${localizer.number(value * factor)} ${localizer.text(unit)}`;
}
