import type { DecodedImage } from '../../bridge/protocol.js';
import type { Bounds } from '../../geometry/bounds.js';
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

/** One grapheme, word or whole text, drawn in white unless it has colours of its own. Lengths are the bitmap's pixels. */
export interface Glyph {
  bitmap: ImageBitmap;
  /** The text origin that was passed to `fillText()`. */
  originX: number;
  baselineY: number;
}

/** The part of a text that becomes one body: a grapheme, unless `split` says otherwise. */
export interface Letter {
  /** Its key in `glyphs`. */
  glyph: string;
  lineCount: number;
  /** In ems, to the next letter's origin, kerning included. */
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
  /** In ems: how far inflated letters swell on each side. It is 0 for exact ones. */
  swelling: number;
  /** CSS `letter-spacing`, in ems. It is not part of `advance`. */
  letterSpacing: number;
}

/** In CSS px. */
export interface RoundedBox extends Bounds {
  /** Corner radii, clockwise from the top left. */
  radii: readonly number[];
}

/** The picture of a slotted element. */
export interface PaintedElement {
  bitmap: ImageBitmap;
  /** Pixels to a CSS px. */
  scale: number;
  /** The top left corner of the border box in the bitmap, in pixels. */
  origin: [x: number, y: number];
  /** In pixels. It is part of the body even where it is transparent, as in an outlined button. */
  box?: RoundedBox;
  /** Why parts of it are missing. */
  errors: string[];
}

/** The CSS `matrix()` that lays the slotted element with this id over its body. */
export interface Pose {
  id: number;
  matrix: number[];
}

/** The `src`, whose `id` is 0, or one slotted element. Its `id` lasts as long as it does. */
export interface BodySource {
  id: number;
  /** The key of its picture in the content. */
  contentName: `image${number}` | `element${number}`;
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

/** With the id of the body's `BodySource`. */
export type Sourced<Detail> = Detail & { sourceId?: number };

export type Cursor = '' | 'grab' | 'grabbing';

export interface SoftbodyProtocol {
  params: typeof softbodyParams;
  content: {
    lettering: Lettering;
    sources: BodySource[];
    obstacles: RoundedBox[];
    /** Which of these the page has set itself. */
    isSet: { count: boolean; material: boolean };
  } & Record<`image${number}`, DecodedImage> &
    Record<`element${number}`, PaintedElement | null>;
  commands: {
    kick(): void;
    poke(x: number, y: number): void;
    /** The page has scrolled by this many CSS px. */
    sway(right: number, down: number): void;
  };
  notifications: {
    grab: Sourced<BodyPoint>;
    release: Sourced<BodyPoint>;
    impact: Sourced<Impact>;
    poses: { poses: Pose[]; isMoving: boolean };
    rest: null;
    cursor: Cursor;
  };
  report: SoftbodyReport;
}
