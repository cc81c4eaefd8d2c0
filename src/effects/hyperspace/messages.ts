import type { Bounds } from '../../geometry/bounds.js';
import type { hyperspaceParams } from './params.js';

export interface HyperspaceReport {
  /** The number of stars, also when `stars` is `auto`. Where they form a shape, the number in the shape. */
  stars: number;
  /** The current amount of warp, from 0 (cruising) to 1 (full warp). */
  warp: number;
  /** How far the stars have formed their shape, from 0 to 1. Warp lowers it. */
  gathered: number;
}

export interface JumpOptions {
  /** Runs while the picture is opaque. If it returns a promise, the picture stays opaque until that settles. */
  during?: () => unknown;
  /** The length of the transition in seconds, not counting `during`. The default is 2. */
  duration?: number;
}

/** One half of a jump between two pages. It hides the tag's content too, and `arrive` starts at the peak. */
export interface LinkJumpOptions extends JumpOptions {
  link?: 'depart' | 'arrive';
}

/**
 * `depart` runs up to the peak, where the picture is opaque, and stays there. `settle` is an arrival
 * over a page that already shows.
 */
export type JumpPhase = 'depart' | 'arrive' | 'settle' | 'none';

/** The value of `gather` for the built-in shape. */
export const GALAXY = 'galaxy';

export interface ShapePicture {
  bitmap: ImageBitmap;
  /** The same for every copy of one picture. */
  serial: number;
}

export interface ElementShape extends ShapePicture {
  elementId: number;
  /** What the bitmap covers, in CSS px from the corner of the element's box. */
  rect: { x: number; y: number; width: number; height: number };
  boxWidth: number;
  boxHeight: number;
}

/** A square grid of sprites, each with a transparent margin in its cell. */
export interface SpriteSheet {
  bitmap: ImageBitmap;
  columns: number;
  /** For each sprite: whether it is a white shape, to be tinted with a star's colour. */
  isMask: boolean[];
}

/** The fraction of a cell's side that its sprite takes. The margin keeps mipmaps from bleeding. */
export const SPRITE_FILL = 0.75;
export const MAX_SPRITES = 64;
/** CSS px at mid distance, for `star-size="auto"`. */
export const AUTO_SPRITE_SIZE = 32;

export interface HyperspaceProtocol {
  params: typeof hyperspaceParams;
  content: {
    /** Fractions of the box's width and height. */
    origin: [number, number];
    texture: SpriteSheet;
    /** Shown where there is no texture. */
    glyphs: SpriteSheet;
    /** The elements that `gather` matches, and where each lies, by its `elementId`. */
    shapes: ElementShape[];
    boxes: Map<number, Bounds>;
    image: ShapePicture;
    /** The visitor has asked for the shape, by the gesture in `gather-on`. */
    isGathering: true;
    /** Something lies in front of the picture. */
    hasContent: true;
    /** Only the page uses these: a tag that is there to jump is not ready until that code has loaded. */
    isOverlay: true;
    followsLinks: true;
  };
  commands: {
    jump(phase: JumpPhase, seconds: number): void;
    /** The next change of `warp` comes from the visitor, and so animates under reduced motion too. */
    expectUserWarp(): void;
  };
  notifications: { gathered: boolean };
  report: HyperspaceReport;
}
