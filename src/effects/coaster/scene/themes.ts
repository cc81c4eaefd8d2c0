import type { Rgb } from './impostors.js';

export const rgb = (hex: number): Rgb => [
  (hex >> 16) / 255,
  ((hex >> 8) & 255) / 255,
  (hex & 255) / 255,
];

/** The light and the colours of one scenery. Lights multiply sRGB, as a painter mixes them. */
export interface Theme {
  /** Radians above the horizon, and to the right of the way that the ride sets off. */
  readonly sun: readonly [elevation: number, bearing: number];
  readonly colors: Readonly<Record<ColorName, Rgb>>;
  readonly shadowOpacity: number;
  /** From 0 to 1: how much the track and the train shine by themselves. */
  readonly neon: number;
}

export type ColorName = keyof typeof DAY_COLORS;

const DAY_COLORS = {
  sunlight: [0.5, 0.42, 0.26] as Rgb,
  skylight: [0.54, 0.6, 0.72] as Rgb,
  zenithColor: rgb(0x2a74e0),
  skyColor: rgb(0x5fb4f7),
  hazeColor: rgb(0xcfeaf8),
  glowColor: rgb(0xfff6e2),
  ridgeColor: rgb(0x5b92c9),
  grassColor: rgb(0x56b552),
  meadowColor: rgb(0xa8d65a),
  cloudLit: rgb(0xffffff),
  cloudShade: rgb(0xcfe2f7),
};

const day: Theme = { sun: [0.72, -1.9], colors: DAY_COLORS, shadowOpacity: 0.55, neon: 0 };

const sunset: Theme = {
  sun: [0.15, -0.45],
  colors: {
    sunlight: [0.66, 0.42, 0.1],
    skylight: [0.5, 0.42, 0.6],
    zenithColor: rgb(0x3a3a8f),
    skyColor: rgb(0xb569b0),
    hazeColor: rgb(0xf7a497),
    glowColor: rgb(0xffd07e),
    ridgeColor: rgb(0x7d4a94),
    grassColor: rgb(0x5f9a5c),
    meadowColor: rgb(0xb9b85e),
    cloudLit: rgb(0xffd9a8),
    cloudShade: rgb(0xe58aa4),
  },
  shadowOpacity: 0.5,
  neon: 0.25,
};

const night: Theme = {
  sun: [0.4, -0.55],
  colors: {
    sunlight: [0.13, 0.17, 0.26],
    skylight: [0.13, 0.15, 0.33],
    zenithColor: rgb(0x060820),
    skyColor: rgb(0x131850),
    hazeColor: rgb(0x35307f),
    glowColor: rgb(0x42509f),
    ridgeColor: rgb(0x0c0f38),
    grassColor: rgb(0x3f7f80),
    meadowColor: rgb(0x62a090),
    cloudLit: rgb(0x4b55a0),
    cloudShade: rgb(0x23276a),
  },
  shadowOpacity: 0.5,
  neon: 1,
};

export const THEMES = { day, sunset, night, plain: day, none: day };
export type Scenery = keyof typeof THEMES;
