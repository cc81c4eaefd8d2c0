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
  readonly colors: Readonly<Palette>;
  readonly shadowOpacity: number;
  readonly cloudOpacity: number;
  /** From 0 for polished surfaces to 1 for leaves, grass and waves. */
  readonly roughness: number;
  /** From 0 to 1: how much the track and the train glow. */
  readonly emission: number;
  /** From 0 to 1: the lightness of a typical view. */
  readonly midtone: number;
  /** From 0 to 1: the contrast reduction at the highest optical flow. Dark themes hardly flash. */
  readonly maxContrastReduction: number;
}

export type Palette = Record<keyof typeof DAY_COLORS, Rgb>;

// Land, water and sky differ in hue more than in luminance, since a corkscrew swaps them quickly.
const DAY_COLORS = {
  sunlight: [0.58, 0.45, 0.26] as Rgb,
  skylight: [0.52, 0.6, 0.72] as Rgb,
  zenithColor: rgb(0x2c6cc4),
  skyColor: rgb(0x62a9de),
  fogColor: rgb(0xf0e6dc),
  glowColor: rgb(0xffe0b0),
  ridgeColor: rgb(0x4573ae),
  cloudLit: rgb(0xfffaf0),
  cloudShade: rgb(0xaec6e8),
  waterColor: rgb(0x0b7f96),
  grassColor: rgb(0x3f8060),
  meadowColor: rgb(0xb3b062),
  shadeColor: rgb(0x14525f),
  leafDark: rgb(0x1b5f5c),
  leafLight: rgb(0x6c9c56),
  leafAccent: rgb(0xe8a040),
};

const day: Theme = {
  sun: [0.2, -0.62],
  colors: DAY_COLORS,
  shadowOpacity: 0.42,
  cloudOpacity: 0.92,
  roughness: 1,
  emission: 0.45,
  midtone: 0.62,
  maxContrastReduction: 0.9,
};

// Away from the sun the sky turns blue, and the land stays dark, so that the view keeps its depth.
const sunset: Theme = {
  ...day,
  sun: [0.085, -0.4],
  colors: {
    sunlight: [0.72, 0.36, 0.14],
    skylight: [0.42, 0.44, 0.7],
    zenithColor: rgb(0x1f2a78),
    skyColor: rgb(0x5f58b8),
    fogColor: rgb(0xd690c8),
    glowColor: rgb(0xffbf66),
    ridgeColor: rgb(0x45388f),
    cloudLit: rgb(0xffb48c),
    cloudShade: rgb(0x7a56a8),
    waterColor: rgb(0x222a7a),
    grassColor: rgb(0x2c3a70),
    meadowColor: rgb(0x66558c),
    shadeColor: rgb(0x141444),
    leafDark: rgb(0x1e2860),
    leafLight: rgb(0x4c4684),
    leafAccent: rgb(0xc9607a),
  },
  emission: 0.7,
  midtone: 0.42,
};

const night: Theme = {
  sun: [0.2, -0.5],
  colors: {
    sunlight: [0.26, 0.34, 0.56],
    skylight: [0.2, 0.22, 0.5],
    zenithColor: rgb(0x050720),
    skyColor: rgb(0x14145a),
    fogColor: rgb(0x8a35b8),
    glowColor: rgb(0x3c6fe0),
    ridgeColor: rgb(0x0d0f3c),
    cloudLit: rgb(0x4f4fb0),
    cloudShade: rgb(0x1a1a55),
    waterColor: rgb(0x050824),
    grassColor: rgb(0x1c3048),
    meadowColor: rgb(0x35566a),
    shadeColor: rgb(0x04071c),
    leafDark: rgb(0x142c48),
    leafLight: rgb(0x2f5f74),
    leafAccent: rgb(0x7a4aa0),
  },
  shadowOpacity: 0.3,
  cloudOpacity: 0.6,
  roughness: 1,
  emission: 1,
  midtone: 0.3,
  maxContrastReduction: 0.3,
};

/** Its palette is always derived, from these two colours unless the tag has its own. */
const studio: Theme = {
  ...day,
  sun: [0.5, -0.9],
  colors: { ...DAY_COLORS, skyColor: rgb(0x8f84f7), grassColor: rgb(0xf9a8b0) },
  shadowOpacity: 0.2,
  cloudOpacity: 0,
  roughness: 0,
  emission: 0.6,
};

export const THEMES = { day, sunset, night, studio, plain: day, none: day };
export type Scenery = keyof typeof THEMES;
