const ENGLISH = {
  score: 'Score',
  best: 'Best',
  level: 'Level',
  lives: 'Lives',
  start: 'Play',
  resume: 'Resume',
  again: 'Play again',
  hint: 'Move with the mouse or the arrow keys',
  touchHint: 'Tap to play, then slide your thumb here',
  suspend: 'Pause the game',
  suspended: 'Paused',
  mute: 'Mute',
  cleared: 'Level cleared',
  over: 'Game over',
  won: 'You win',
  newBest: 'New best',
};

/** At least so many, as on an arcade machine. */
const SCORE_DIGITS = 5;

export type WordingKey = keyof typeof ENGLISH;

function languageOf(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    languageOf((element.getRootNode() as Partial<ShadowRoot>).host)
  );
}

interface NumberFormats {
  plain: Intl.NumberFormat;
  padded: Intl.NumberFormat;
}

/** English needs none, which spares most pages the 15 ms that the first `Intl` object takes. */
function formatsFor(language = ''): NumberFormats | undefined {
  if (/^(en([-_](us|gb))?)?$/i.test(language)) return undefined;
  const locale = language.replace('_', '-');
  try {
    return {
      plain: new Intl.NumberFormat(locale),
      padded: new Intl.NumberFormat(locale, {
        minimumIntegerDigits: SCORE_DIGITS,
        useGrouping: false,
      }),
    };
  } catch {
    // A malformed `lang` counts as none.
    return undefined;
  }
}

/** The HUD's texts and numbers, in the page's language. */
export class Wording {
  private language?: string;
  private formats?: NumberFormats;

  constructor(
    private readonly tag: HTMLElement & { strings: Readonly<Partial<Record<string, string>>> },
  ) {}

  text(key: WordingKey): string {
    return this.tag.strings[key] ?? ENGLISH[key];
  }

  number(value: number): string {
    return this.formats?.plain.format(value) ?? String(value).replace(/\B(?=(\d{3})+$)/g, ',');
  }

  score(value: number): string {
    return this.formats?.padded.format(value) ?? String(value).padStart(SCORE_DIGITS, '0');
  }

  followLanguage(): void {
    const language = languageOf(this.tag);
    if (language !== this.language) this.formats = formatsFor(language);
    this.language = language;
  }
}
