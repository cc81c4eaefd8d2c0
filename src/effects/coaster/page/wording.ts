import { ancestorsOf } from '../../../element/ancestors.js';
import type { DriverHost } from '../../../session/driver.js';
import type { CoasterProtocol, GForce } from '../messages.js';

type Reading = 'speed' | 'height' | keyof GForce;

/** The keys of `strings`. */
const ENGLISH = {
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

function numberFormat(language: string, decimals: number): Intl.NumberFormat {
  const options = {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: 'negative',
  } as const;
  try {
    return new Intl.NumberFormat(language, options);
  } catch {
    // An empty or malformed `lang` means that the language is unknown.
    return new Intl.NumberFormat(undefined, options);
  }
}

/** The HUD's texts in the page's words, units and language. */
export class Wording {
  private language?: string;
  private formats: Intl.NumberFormat[] = [];

  constructor(private readonly host: DriverHost<CoasterProtocol>) {}

  followLanguage(): void {
    const { element } = this.host;
    const speaker = [element, ...ancestorsOf(element)].find((node) => node.hasAttribute('lang'));
    const language = speaker?.getAttribute('lang')?.replaceAll('_', '-') ?? '';
    if (language === this.language) return;
    this.language = language;
    this.formats = [numberFormat(language, 0), numberFormat(language, 1)];
  }

  label(key: keyof typeof ENGLISH): string {
    return this.host.values.strings[key] ?? ENGLISH[key];
  }

  amount(reading: Reading, value: number): string {
    const [whole, tenths] = this.formats;
    if (reading !== 'speed' && reading !== 'height')
      return `${tenths.format(value)} ${this.label('g')}`;
    const [unit, factor] = UNITS[this.host.values.units][reading];
    return `${whole.format(value * factor)} ${this.label(unit)}`;
  }
}
