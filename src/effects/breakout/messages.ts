import type { DecodedImage } from '../../bridge/protocol.js';
import type { breakoutParams } from './params.js';

export type Phase = 'ready' | 'playing' | 'missed' | 'cleared' | 'over' | 'suspended';
export type PowerUp = (typeof breakoutParams.powerUps.fallback)[number];
export type GameEventName = 'score' | 'miss' | 'clear' | 'gameover';
export const SOUNDS = ['bounce', 'paddle', 'chip', 'break', 'explode', 'catch', 'shoot'] as const;
export type Sound = (typeof SOUNDS)[number];

export interface Standing {
  /** Points so far in this game. */
  score: number;
  /** 0 throughout an endless game. */
  lives: number;
  /** From 1. It goes on counting when the levels come round again. */
  level: number;
}

export interface BreakoutReport extends Standing {
  /** Where the game stands. */
  phase: Phase;
  /** How many different levels there are. */
  levels: number;
  /** Breakable bricks that are left. */
  bricks: number;
  /** The balls in play. One that rests on the paddle has no speed. */
  balls: { x: number; z: number; vx: number; vz: number }[];
  /** The paddle's middle and width. */
  paddle: { x: number; z: number; width: number };
  /** What is falling towards the paddle. */
  drops: { x: number; z: number; prize: PowerUp | 'points' }[];
  /** The power-ups that are in force. */
  powers: PowerUp[];
}

/** What the HUD shows. */
export interface Status extends Standing {
  phase: Phase;
  levelName: string;
  /** The game is playing itself. */
  isDemo: boolean;
  hasBall: boolean;
  hasWon: boolean;
}

/** Where the HUD belongs on the table, in CSS px from the picture's top-left corner. */
export interface HudPlacement {
  barTop: number;
  barWidth: number;
  barHeight: number;
  /** The middle of the open floor between the bricks and the paddle. */
  messageY: number;
  /** The paddle's extent on its home row, with a ball resting on it. */
  paddleTop: number;
  paddleBottom: number;
  /** Between the paddle and the table's near edge. */
  hintY: number;
  /** What the text lies on. */
  ground: 'dark' | 'light' | 'page';
}

/** One RGBA pixel for each brick, transparent where there is none. */
export interface Mosaic {
  columns: number;
  rows: number;
  pixels: Uint8ClampedArray;
  /** Set where it spells a text, whose white bricks take the tag's `colors`. */
  text?: string;
}

export interface BreakoutProtocol {
  params: typeof breakoutParams;
  content: {
    /** A Blob is a levelset. */
    file: DecodedImage | Blob;
    lettering: Mosaic;
  };
  commands: {
    start(): void;
    /** The visitor's one button: it starts, resumes, takes over or serves. */
    act(): void;
    suspend(): void;
    /** A gamepad's stick, from -1 to 1 each way. */
    steer(x: number, z: number): void;
  };
  notifications: {
    status: Status;
    event: Standing & { name: GameEventName; isDemo: boolean };
    placement: HudPlacement;
    sound: Sound;
  };
  report: BreakoutReport;
}
