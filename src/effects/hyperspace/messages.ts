import type { hyperspaceParams } from './params.js';

export interface HyperspaceReport {
  /** The count in use, with `auto` worked out. */
  stars: number;
  /** The eased amount of warp, from 0 to 1. */
  warp: number;
}

export interface JumpOptions {
  /** Runs while the picture is opaque. The peak holds until what it returns has settled. */
  during?: () => unknown;
  /** Seconds from wind-up to arrival, not counting `during`. */
  duration?: number;
}

/** `depart` runs up to the peak and stays there. */
export type JumpLeg = 'depart' | 'arrive' | 'none';

/** A square grid of pictures, each with a clear margin in its cell. */
export interface SpriteSheet {
  bitmap: ImageBitmap;
  columns: number;
  /** For each picture: whether it is a white shape, to be painted in a star's colour. */
  stencils: boolean[];
}

/** The share of a cell's side that its picture takes. The margin keeps mipmaps from bleeding. */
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
  };
  commands: {
    jump(leg: JumpLeg, seconds: number): void;
    /** The next change of `warp` is the visitor's doing. */
    expectVisitor(): void;
  };
  notifications: object;
  report: HyperspaceReport;
}
