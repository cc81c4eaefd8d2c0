import type { DecodedImage } from '../../bridge/protocol.js';
import type { softbodyParams } from './params.js';

export interface SoftbodyReport {
  /** Each body's `outline` and whether it is `asleep`. */
  bodies: {
    /** The points of its outer edge, in CSS px from the box's top-left corner. */
    outline: [x: number, y: number][];
    /** Whether it has come to rest. */
    asleep: boolean;
  }[];
}

/** One grapheme, drawn in white unless it has colours of its own. Lengths are the bitmap's pixels. */
export interface Glyph {
  bitmap: ImageBitmap;
  /** The text origin that was passed to `fillText()`. */
  originX: number;
  baselineY: number;
}

export interface Letter {
  grapheme: string;
  /** To the next letter's origin, kerning included. */
  advance: number;
  /** Whether a line breaks before it. */
  breakBefore: 'forbidden' | 'allowed' | 'forced';
  /** In ems. It is 0 within a word. */
  spaceBefore: number;
  /** The ranks from left to right of the letter and of that space, in text of any direction. */
  visualOrder: { letter: number; space: number };
}

export interface Lettering {
  glyphs: Map<string, Glyph>;
  letters: Letter[];
  emPixels: number;
  /** CSS `letter-spacing`, in ems. It is not part of `advance`. */
  letterSpacing: number;
}

/** The `src`, or one `<img slot="jelly">`. Its `id` lasts as long as it does. */
export interface ImageSource {
  id: number;
  /** The key of its decoded image in the content. */
  contentName: `image${number}`;
  /** Until the image arrives or fails, the layout keeps a place for it. */
  hasFailed: boolean;
}

export interface BodyPoint {
  /** The body's index in `inspect().bodies`. */
  body: number;
  x: number;
  y: number;
}

export interface Impact extends BodyPoint {
  /** CSS px per second. */
  speed: number;
}

export type Cursor = '' | 'grab' | 'grabbing';

export interface SoftbodyProtocol {
  params: typeof softbodyParams;
  content: { lettering: Lettering; images: ImageSource[] } & Record<`image${number}`, DecodedImage>;
  commands: {
    kick(): void;
    poke(x: number, y: number): void;
    /** The page has scrolled by this many CSS px. */
    sway(right: number, down: number): void;
  };
  notifications: {
    grab: BodyPoint;
    release: BodyPoint;
    impact: Impact;
    rest: null;
    cursor: Cursor;
  };
  report: SoftbodyReport;
}
