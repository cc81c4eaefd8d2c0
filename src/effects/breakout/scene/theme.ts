import type { Settings } from '../../../bridge/protocol.js';
import type { Rgba } from '../../../params/param.js';
import type { BreakoutProtocol, HudPlacement } from '../messages.js';
import { brandPalette, type Palette } from './brand-palette.js';

export const WHITE: Rgba = [1, 1, 1, 1];
export const BLACK: Rgba = [0.03, 0.03, 0.08, 1];
export const STEEL: Rgba = [0.62, 0.66, 0.74, 1];
export const FLAME: Rgba = [1, 0.5, 0.12, 1];

const NAVY: Rgba = [0x12 / 255, 0x14 / 255, 0x2b / 255, 1];
const PERIWINKLE: Rgba = [0x8f / 255, 0xb4 / 255, 1, 1];

/** How glass shows pure red, green and blue light: it scatters a little into the other channels. */
const SCATTERED_PRIMARIES = [
  [1, 0.1, 0.24],
  [0.04, 0.8, 0.14],
  [0.16, 0.3, 1],
];

/** Where each of `floorLights` lies on the bricks' gradient. */
const FLOOR_LIGHT_TONES = { dark: [0.9, 0.92, 0.56], light: [0.85, 0.15, 1] };

const MIN_LEGIBLE_DIFFERENCE = 0.45;

export function brightness(color: Rgba): number {
  return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

/** Keeps the first colour's alpha. */
export function mixColors(from: Rgba, to: Rgba, fraction: number): Rgba {
  const channel = (index: number): number => from[index] + (to[index] - from[index]) * fraction;
  return [channel(0), channel(1), channel(2), from[3]];
}

/** Black or white, whichever shows on a colour. */
export function contrastColorOn(color: Rgba): Rgba {
  return brightness(color) > 0.42 ? BLACK : WHITE;
}

/** Lightens or darkens a colour as far as it takes to show on a background. */
export function legibleOn(background: Rgba, color: Rgba): Rgba {
  const shortfall = MIN_LEGIBLE_DIFFERENCE - Math.abs(brightness(color) - brightness(background));
  return mixColors(color, contrastColorOn(background), Math.max(0, 1.3 * shortfall));
}

/** A pure hue would be harsh, and pure blue would vanish on a dark floor. Other colours stay. */
function scattered(color: Rgba): Rgba {
  const [red, green, blue, alpha] = color;
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 1) return color;
  const channel = (index: number): number =>
    Math.max(...SCATTERED_PRIMARIES.map((primary, at) => primary[index] * color[at] ** 0.75));
  return [channel(0), channel(1), channel(2), alpha];
}

/** The tag's colours, and the colours derived from them. */
export class Theme {
  readonly bricks: readonly Rgba[];
  /** Even the plain wall is one gradient, and does not repeat its colours. */
  readonly isGradient: boolean;
  /** In units. Classic bricks are blocks, and the others are tiles. */
  readonly maxBrickHeight: number;
  readonly floor: Rgba;
  /** The coloured light on the floor: under the bricks, and at the near left and right. */
  readonly floorLights: readonly Rgba[];
  readonly ball: Rgba;
  readonly paddle: Rgba;
  readonly walls: Rgba;
  readonly floorTone: HudPlacement['floorTone'];
  /** How additive glows are, from 0 to 1. Additive blending only shows on a dark floor. */
  readonly additive: number;
  /** For marks on the floor. Where the page shows through, only the paddle is known to stand out. */
  readonly contrastColor: Rgba;
  /** A white ball borrows the paddle's colour for its glow. */
  readonly ballGlow: Rgba;

  /** Nothing is known of the page below, so the ball and the paddle get outlines. */
  readonly isOverPage: boolean;

  constructor(settings: Settings<BreakoutProtocol>) {
    const { colors, rules } = settings;
    const lit = rules === 'classic' ? scattered : (color: Rgba): Rgba => color;
    const ballColor = lit(settings.ballColor);
    this.isGradient = colors.length === 2;
    const palette: Palette = this.isGradient
      ? brandPalette(colors, !!settings.floorColor)
      : { bricks: colors, floor: NAVY, paddle: PERIWINKLE };
    const paddleColor = lit(settings.paddleColor ?? palette.paddle);
    this.isOverPage = !!settings.bricks;
    const floorColor: Rgba = this.isOverPage
      ? [0, 0, 0, 0]
      : (settings.floorColor ?? palette.floor);
    this.bricks = palette.bricks.map(lit);
    this.maxBrickHeight = rules === 'classic' ? 1 : 0.32;
    this.floor = floorColor;
    this.ball = ballColor;
    this.paddle = paddleColor;
    this.walls = rules === 'classic' ? STEEL : paddleColor;
    this.floorTone = floorColor[3] < 0.5 ? 'page' : brightness(floorColor) > 0.5 ? 'light' : 'dark';
    const tones = FLOOR_LIGHT_TONES[this.floorTone === 'dark' ? 'dark' : 'light'];
    this.floorLights = tones.map((tone) => palette.floorLight ?? this.gradient(tone));
    // A whole rainbow would mix to grey, and a bright floor would hide the blue paddle.
    if (rules === 'classic')
      this.floorLights = tones.map(() => mixColors(this.gradient(0.88), floorColor, 0.3));
    this.additive = this.floorTone === 'dark' ? 0.8 * floorColor[3] : 0;
    this.contrastColor = { page: paddleColor, light: BLACK, dark: WHITE }[this.floorTone];
    this.ballGlow = Math.min(...ballColor) > 0.85 ? paddleColor : ballColor;
  }

  /** Samples the gradient of the brick colours at a position from 0 to 1. */
  gradient(fraction: number): Rgba {
    const { bricks } = this;
    const position = fraction * (bricks.length - 1);
    return mixColors(bricks[Math.floor(position)], bricks[Math.ceil(position)], position % 1);
  }
}
