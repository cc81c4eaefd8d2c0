import type { DecodedImage } from '../../bridge/protocol.js';
import type { Bounds } from '../../geometry/bounds.js';
import type { Rgba } from '../../params/param.js';
import type { breakoutParams } from './params.js';

export type Phase = 'ready' | 'playing' | 'missed' | 'cleared' | 'over' | 'suspended';
export type PowerUp = (typeof breakoutParams.powerUps.fallback)[number];
export type GameEventName = 'score' | 'miss' | 'clear' | 'gameover';
export const SOUNDS = ['bounce', 'paddle', 'chip', 'break', 'explode', 'catch', 'shoot'] as const;
export type Sound = (typeof SOUNDS)[number];

export interface Scoreboard {
  /** Points so far in this game. */
  score: number;
  /** 0 throughout an endless game. */
  lives: number;
  /** The current level, from 1. It keeps counting when the levels repeat. */
  level: number;
}

export interface BreakoutReport extends Scoreboard {
  /** The state of the game. */
  phase: Phase;
  /** The game is over, and the visitor has won it. */
  won: boolean;
  /** The number of different levels. */
  levels: number;
  /** Breakable bricks that are left. */
  bricks: number;
  /** The balls in play. Across the field, x runs from -16 to 16, and so does z, towards the player. One that rests on the paddle has no speed. */
  balls: { x: number; z: number; vx: number; vz: number }[];
  /** The paddle's centre and width. */
  paddle: { x: number; z: number; width: number };
  /** The power-ups and point bonuses that are falling towards the paddle. */
  drops: { x: number; z: number; prize: PowerUp | 'points' }[];
  /** The active power-ups. */
  powers: PowerUp[];
}

/** What the HUD shows. */
export interface Status extends Scoreboard {
  phase: Phase;
  levelName: string;
  /** The game is playing itself. */
  isAutoplaying: boolean;
  hasBall: boolean;
  hasWon: boolean;
  /** A winner's card may hold a prize, so a stray press on the canvas must not dismiss it. */
  showsPrize: boolean;
}

/** Positions for the HUD, in CSS px from the canvas's top-left corner. */
export interface HudPlacement {
  barTop: number;
  barWidth: number;
  barHeight: number;
  /** How far the sides of the table lean inwards on the screen. */
  edgeRadians: number;
  /** The middle of the open floor between the bricks and the paddle. */
  messageY: number;
  /** The paddle's extent on its home row, with a ball resting on it. */
  paddleTop: number;
  paddleBottom: number;
  /** Between the paddle and the table's near edge. */
  hintY: number;
  /**
   * The background of the text: a dark floor, a light floor, or the page through a transparent
   * floor.
   */
  floorTone: 'dark' | 'light' | 'page';
}

/** One RGBA pixel for each brick, transparent where there is none. */
export interface Mosaic {
  columns: number;
  rows: number;
  pixels: Uint8ClampedArray;
  /** The image is one shape in black or in white, so its bricks take the tag's `colors`. */
  isMask?: boolean;
  /** Set if the mosaic was made from text. Its white bricks then take the tag's `colors`. */
  text?: string;
}

/** An image for the ball or the paddle, without transparent margins. */
export interface Skin {
  bitmap: ImageBitmap;
  /** It is a white shape, to be tinted. */
  isMask: boolean;
}

/** A word, a control or a piece of an image, in CSS px from the tag's top left corner. */
export interface PageBrick extends Bounds {
  /** It stays the same from one layout to the next. The halves of a split word share one. */
  id: number;
  color: Rgba;
  /** The border box of the element that it is a part of, and the id of that element's picture. */
  source: Bounds & { pictureId: number };
}

export interface PageLayout {
  /** The size of the tag's box when the bricks were measured. */
  width: number;
  height: number;
  bricks: PageBrick[];
}

/** What a brick's shards show. `area` is what the bitmap covers, in fractions of the element's box. */
export interface PagePicture {
  bitmap: ImageBitmap;
  area: Bounds;
}

export interface BreakoutProtocol {
  params: typeof breakoutParams;
  content: {
    /** A Blob is a levelset. */
    file: DecodedImage | Blob;
    textMosaic: Mosaic;
    /** Missing until a page game is started. */
    page: PageLayout;
    ballSkin: Skin;
    paddleSkin: Skin;
  };
  commands: {
    start(): void;
    /** The primary action: it starts, resumes, takes over from autoplay, or serves. */
    act(): void;
    suspend(): void;
    /** A gamepad's stick, from -1 to 1 each way. */
    steer(x: number, z: number): void;
    addPicture(id: number, picture: PagePicture): void;
  };
  notifications: {
    status: Status;
    event: Scoreboard & { name: GameEventName; isAutoplaying: boolean; hasWon: boolean };
    placement: HudPlacement;
    sound: Sound;
    /** The ids of a page's bricks that were just broken. */
    broken: number[];
    /** A new round has begun, with all of the page's bricks. */
    rebuilt: undefined;
  };
  report: BreakoutReport;
}
