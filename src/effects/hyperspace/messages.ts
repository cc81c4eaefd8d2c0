import type { hyperspaceParams } from './params.js';

export interface HyperspaceReport {
  /** The number of stars, also when `stars` is `auto`. */
  stars: number;
  /** The current amount of warp, from 0 (cruising) to 1 (full warp). */
  warp: number;
}

export interface JumpOptions {
  /** Runs while the picture is opaque. If it returns a promise, the picture stays opaque until that settles. */
  during?: () => unknown;
  /** The length of the transition in seconds, not counting `during`. The default is 2. */
  duration?: number;
}

/** `depart` runs up to the peak, where the picture is opaque, and stays there. */
export type JumpPhase = 'depart' | 'arrive' | 'none';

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
  };
  commands: {
    jump(phase: JumpPhase, seconds: number): void;
    /** The next change of `warp` comes from the visitor, and so animates under reduced motion too. */
    expectUserWarp(): void;
  };
  notifications: object;
  report: HyperspaceReport;
}
