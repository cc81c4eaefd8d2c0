import type { Settings } from '../../../bridge/protocol.js';
import type { Rgba } from '../../../params/param.js';
import type { BreakoutProtocol, HudPlacement } from '../messages.js';

export const WHITE: Rgba = [1, 1, 1, 1];
export const BLACK: Rgba = [0.03, 0.03, 0.08, 1];
export const STEEL: Rgba = [0.62, 0.66, 0.74, 1];
export const FLAME: Rgba = [1, 0.5, 0.12, 1];

function brightness(color: Rgba): number {
  return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

/** Keeps the first colour's alpha. */
export function blend(from: Rgba, to: Rgba, share: number): Rgba {
  const channel = (at: number): number => from[at] + (to[at] - from[at]) * share;
  return [channel(0), channel(1), channel(2), from[3]];
}

/** Black or white, whichever shows on a colour. */
export function inkOn(color: Rgba): Rgba {
  return brightness(color) > 0.42 ? BLACK : WHITE;
}

/** The tag's colours, and what follows from them. */
export class Theme {
  readonly bricks: readonly Rgba[];
  readonly floor: Rgba;
  readonly ball: Rgba;
  readonly paddle: Rgba;
  readonly walls: Rgba;
  readonly ground: HudPlacement['ground'];
  /** Light adds up only on a dark floor. */
  readonly shine: number;
  /** For marks on the floor. Where the page shows through, only the paddle is known to stand out. */
  readonly ink: Rgba;
  /** A white ball borrows the paddle's colour for its glow. */
  readonly aura: Rgba;

  constructor({ colors, floorColor, ballColor, paddleColor, rules }: Settings<BreakoutProtocol>) {
    this.bricks = colors;
    this.floor = floorColor;
    this.ball = ballColor;
    this.paddle = paddleColor;
    this.walls = rules === 'classic' ? STEEL : paddleColor;
    this.ground = floorColor[3] < 0.5 ? 'page' : brightness(floorColor) > 0.5 ? 'light' : 'dark';
    this.shine = this.ground === 'dark' ? 0.8 * floorColor[3] : 0;
    this.ink = { page: paddleColor, light: BLACK, dark: WHITE }[this.ground];
    this.aura = Math.min(...ballColor) > 0.85 ? paddleColor : ballColor;
  }

  /** The colour at a share, from 0 to 1, of the way through the bricks' colours. */
  gradient(share: number): Rgba {
    const { bricks } = this;
    const place = share * (bricks.length - 1);
    return blend(bricks[Math.floor(place)], bricks[Math.ceil(place)], place % 1);
  }
}
