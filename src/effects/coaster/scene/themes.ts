import type { Rgb } from './impostors.js';

export const rgb = (hex: number): Rgb => [
  (hex >> 16) / 255,
  ((hex >> 8) & 255) / 255,
  (hex & 255) / 255,
];

/** The light and the colours of one scenery. Lights multiply sRGB values, not linear ones. */
export interface Theme {
  /** Radians above the horizon, and to the right of the ride's starting direction. */
  readonly sun: readonly [elevation: number, azimuth: number];
  readonly colors: Readonly<Record<ColorName, Rgb>>;
  readonly shadowOpacity: number;
  /** From 0 to 1: how much the track and the train glow. */
  readonly emission: number;
  /** From 0 to 1: how far the scenery's colours go towards `tintColor`. */
  readonly tintAmount: number;
  /** From 0 to 1: the lightness of a typical view. */
  readonly midtone: number;
  /** From 0 to 1: the contrast reduction at the highest optical flow. Dark themes hardly flash. */
  readonly maxContrastReduction: number;
}

type ColorName = keyof typeof DAY_COLORS;

// Ground, fog and sky differ in hue more than in luminance, since a corkscrew swaps them quickly.
const DAY_COLORS = {
  sunlight: [0.5, 0.42, 0.26] as Rgb,
  skylight: [0.54, 0.6, 0.72] as Rgb,
  zenithColor: rgb(0x2f7fe8),
  skyColor: rgb(0x54aef7),
  fogColor: rgb(0xaedcf8),
  glowColor: rgb(0xf8f0e0),
  ridgeColor: rgb(0x4f8fd0),
  grassColor: rgb(0x45ae56),
  meadowColor: rgb(0x84bd43),
  shadeColor: rgb(0x14805f),
  tintColor: rgb(0xffffff),
  cloudLit: rgb(0xffffff),
  cloudShade: rgb(0xb9d6f7),
};

const day: Theme = {
  sun: [0.72, -1.9],
  colors: DAY_COLORS,
  shadowOpacity: 0.48,
  emission: 0,
  tintAmount: 0,
  midtone: 0.63,
  maxContrastReduction: 0.9,
};

const sunset: Theme = {
  sun: [0.165, -0.4],
  colors: {
    sunlight: [0.56, 0.36, 0.12],
    skylight: [0.52, 0.44, 0.68],
    zenithColor: rgb(0x3a3a8f),
    skyColor: rgb(0xb569b0),
    fogColor: rgb(0xe991a8),
    glowColor: rgb(0xffbd86),
    ridgeColor: rgb(0x6a3d96),
    grassColor: rgb(0x6f4f98),
    meadowColor: rgb(0xcf8590),
    shadeColor: rgb(0x311e58),
    tintColor: rgb(0x7d3aae),
    cloudLit: rgb(0xffe0b5),
    cloudShade: rgb(0xf59aa5),
  },
  shadowOpacity: 0.5,
  emission: 0.6,
  tintAmount: 0.76,
  midtone: 0.48,
  maxContrastReduction: 0.9,
};

const night: Theme = {
  sun: [0.2, -0.5],
  colors: {
    sunlight: [0.16, 0.22, 0.42],
    skylight: [0.14, 0.16, 0.42],
    zenithColor: rgb(0x060820),
    skyColor: rgb(0x131850),
    fogColor: rgb(0x3b2f8a),
    glowColor: rgb(0x4a3f9f),
    ridgeColor: rgb(0x0c0f38),
    grassColor: rgb(0x38646e),
    meadowColor: rgb(0x538580),
    shadeColor: rgb(0x070e27),
    tintColor: rgb(0x70a8e0),
    cloudLit: rgb(0x4b55a0),
    cloudShade: rgb(0x23276a),
  },
  shadowOpacity: 0.3,
  emission: 1,
  tintAmount: 0.72,
  midtone: 0.35,
  maxContrastReduction: 0.3,
};

export const THEMES = { day, sunset, night, plain: day, none: day };
export type Scenery = keyof typeof THEMES;
