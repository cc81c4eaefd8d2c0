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

export type WordingKey = keyof typeof ENGLISH;

function languageOf(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    languageOf((element.getRootNode() as Partial<ShadowRoot>).host)
  );
}

/** The HUD's texts and numbers, in the page's language. */
export class Wording {
  private language?: string;
  private plain = new Intl.NumberFormat();
  private padded = this.plain;
  private isKnown = false;

  constructor(
    private readonly tag: HTMLElement & { strings: Readonly<Partial<Record<string, string>>> },
  ) {}

  text(key: WordingKey): string {
    return this.tag.strings[key] ?? ENGLISH[key];
  }

  number(value: number): string {
    return this.plain.format(value);
  }

  /** At least five digits, as on an arcade machine. */
  score(value: number): string {
    return this.padded.format(value);
  }

  followLanguage(): void {
    const language = languageOf(this.tag);
    if (this.isKnown && language === this.language) return;
    this.isKnown = true;
    this.language = language;
    try {
      this.plain = new Intl.NumberFormat(language?.replace('_', '-'));
    } catch {
      // A malformed `lang` leaves the language unknown.
      this.plain = new Intl.NumberFormat();
    }
    const { locale } = this.plain.resolvedOptions();
    this.padded = new Intl.NumberFormat(locale, { minimumIntegerDigits: 5, useGrouping: false });
  }
}
