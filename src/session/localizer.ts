export type LocalizedElement = Element & {
  readonly strings: Readonly<Partial<Record<string, string>>>;
};

/** As in HTML, a language comes from a parent or a shadow root's host, and never through a slot. */
function languageOf(element: Element | undefined): string {
  if (!element) return '';
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    languageOf((element.getRootNode() as Partial<ShadowRoot>).host)
  );
}

/** English gets no locale, which saves most pages the 15 ms that the first `Intl` object costs. */
function localeFor(language: string): string | undefined {
  if (/^(en([-_](us|gb))?)?$/i.test(language)) return undefined;
  try {
    return Intl.getCanonicalLocales(language.replaceAll('_', '-'))[0];
  } catch {
    // A malformed `lang` counts as none.
    return undefined;
  }
}

/** A HUD's texts, from the tag's `strings` or else in English, and its numbers in the tag's language. */
export class Localizer<Key extends string> {
  private language = '';
  private locale?: string;
  private readonly formats = new Map<string, Intl.NumberFormat>();

  constructor(
    private readonly tag: LocalizedElement,
    private readonly defaultStrings: Readonly<Record<Key, string>>,
  ) {}

  /** Call it before each render: no event fires when `lang` changes. */
  updateLanguage(): void {
    const language = languageOf(this.tag);
    if (language === this.language) return;
    this.language = language;
    this.locale = localeFor(language);
    this.formats.clear();
  }

  text(key: Key): string {
    return this.tag.strings[key] ?? this.defaultStrings[key];
  }

  /** Formats a number with thousands separators. A value that rounds to zero has no minus sign. */
  number(value: number, decimals = 0): string {
    if (this.locale) {
      return this.format(value, {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
        signDisplay: 'negative',
      });
    }
    return value
      .toFixed(decimals)
      .replace(/^-(?=[0.]+$)/, '')
      .replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
  }

  /** Formats a count with leading zeros, to at least `digits` digits. */
  padded(count: number, digits: number): string {
    return this.locale
      ? this.format(count, { minimumIntegerDigits: digits, useGrouping: false })
      : String(count).padStart(digits, '0');
  }

  private format(value: number, options: Intl.NumberFormatOptions): string {
    const key = JSON.stringify(options);
    let format = this.formats.get(key);
    if (!format) this.formats.set(key, (format = new Intl.NumberFormat(this.locale, options)));
    return format.format(value);
  }
}
