import { TrackError } from '../track-layout.js';
import { quoteForError } from './tokens.js';

const MARK_NAMES = { ',': 'comma', '.': 'point' };
type Mark = keyof typeof MARK_NAMES;

/** Such as 1.260, which is 1260 in German. */
const AMBIGUOUS = /^[+−-]?[1-9]\d{0,2}[.,]\d{3}°?$/;

/** Finds numbers whose comma or point, read as a decimal mark, probably separates thousands. */
export class DecimalMarkCheck {
  private readonly used = new Set<Mark>();
  private readonly certain = new Set<Mark>();
  /** The error for each mark's first ambiguous number. */
  private readonly errors = new Map<Mark, string>();

  /** Between comma delimiters, a decimal comma is in doubt until a cell proves it. */
  constructor(delimiter: string) {
    if (delimiter === ',') this.used.add('.');
  }

  add(cell: string, where: string): void {
    const mark = /[.,](?=[^.,]*$)/.exec(cell)?.[0] as Mark | undefined;
    if (!mark) return;
    this.used.add(mark);
    if (!AMBIGUOUS.test(cell)) this.certain.add(mark);
    else if (!this.errors.has(mark))
      this.errors.set(
        mark,
        `${where} has ${quoteForError(cell)}, whose ${MARK_NAMES[mark]} could mark decimals or thousands: ` +
          'save the table without thousands separators, and with one decimal mark',
      );
  }

  /** Call it after the last cell. */
  throwIfAmbiguous(): void {
    if (this.used.size < 2) return;
    for (const [mark, message] of this.errors)
      if (!this.certain.has(mark)) throw new TrackError(message);
  }
}
