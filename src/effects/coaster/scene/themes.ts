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
  /** From 0 for a polished floor to 1 for waves and dunes. */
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
  sunlight: [0.5, 0.42, 0.3] as Rgb,
  skylight: [0.6, 0.64, 0.74] as Rgb,
  zenithColor: rgb(0x3579c4),
  skyColor: rgb(0x6fb4de),
  beltColor: rgb(0xd3dfe6),
  fogColor: rgb(0xfbdcd0),
  glowColor: rgb(0xffe2b4),
  ridgeColor: rgb(0x86abd2),
  cloudColor: rgb(0xfff0e8),
  waterColor: rgb(0x0e8aa6),
  groundColor: rgb(0x2f8a80),
  farGroundColor: rgb(0x8cc4a0),
  shadeColor: rgb(0x14525f),
  nearLandColor: rgb(0x1c5f78),
  farLandColor: rgb(0x4a90b0),
};

const day: Theme = {
  sun: [0.15, -0.5],
  colors: DAY_COLORS,
  shadowOpacity: 0.42,
  cloudOpacity: 0.7,
  roughness: 1,
  emission: 0.45,
  midtone: 0.62,
  maxContrastReduction: 0.9,
};

// Away from the sun the sky turns blue, and the land stays dark, so that the view keeps its depth.
const sunset: Theme = {
  ...day,
  sun: [0.095, -0.55],
  colors: {
    sunlight: [0.72, 0.36, 0.14],
    skylight: [0.42, 0.44, 0.7],
    zenithColor: rgb(0x262a7c),
    skyColor: rgb(0x6a4fb4),
    beltColor: rgb(0xf07f9e),
    fogColor: rgb(0xffab94),
    glowColor: rgb(0xffc872),
    ridgeColor: rgb(0xa2559f),
    cloudColor: rgb(0xff9fa4),
    waterColor: rgb(0x252472),
    groundColor: rgb(0x2c3a70),
    farGroundColor: rgb(0x66558c),
    shadeColor: rgb(0x141444),
    nearLandColor: rgb(0x1d1650),
    farLandColor: rgb(0x4f3388),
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
    skyColor: rgb(0x0e1048),
    beltColor: rgb(0x4426a4),
    fogColor: rgb(0xb84ad6),
    glowColor: rgb(0x4c86f0),
    ridgeColor: rgb(0x2c2084),
    cloudColor: rgb(0x4f4fb0),
    waterColor: rgb(0x050824),
    groundColor: rgb(0x1c3048),
    farGroundColor: rgb(0x35566a),
    shadeColor: rgb(0x04071c),
    nearLandColor: rgb(0x05061e),
    farLandColor: rgb(0x13124c),
  },
  shadowOpacity: 0.3,
  cloudOpacity: 0.3,
  roughness: 1,
  emission: 1,
  midtone: 0.3,
  maxContrastReduction: 0.3,
};

const plain: Theme = {
  ...day,
  sun: [0.19, -0.5],
  colors: {
    ...DAY_COLORS,
    // The sand lights the pillars' shaded sides, which would otherwise flash against it.
    sunlight: [0.16, 0.13, 0.08],
    skylight: [0.87, 0.85, 0.86],
    glowColor: rgb(0xf8d2a4),
    zenithColor: rgb(0x55a8d4),
    skyColor: rgb(0x88cddc),
    beltColor: rgb(0xcfdcd4),
    fogColor: rgb(0xfbd2b8),
    ridgeColor: rgb(0xc9a0b4),
    groundColor: rgb(0xe59a78),
    farGroundColor: rgb(0xf7c29c),
    shadeColor: rgb(0x86486a),
    nearLandColor: rgb(0xa84a52),
    farLandColor: rgb(0xcf7a74),
  },
  shadowOpacity: 0.45,
  emission: 0.6,
  midtone: 0.72,
};

/** Its palette is always derived, from these two colours unless the tag has its own. */
const studio: Theme = {
  ...day,
  sun: [0.17, -0.66],
  colors: { ...DAY_COLORS, skyColor: rgb(0x7a5cf5), groundColor: rgb(0xffa08f) },
  shadowOpacity: 0.2,
  cloudOpacity: 0,
  roughness: 0,
  emission: 0.6,
};

/** The base's terraces run from the darkest land up to the horizon's colour. A high sun keeps shadows on it. */
const plinth: Theme = {
  ...day,
  sun: [1.15, -1.2],
  colors: {
    ...DAY_COLORS,
    sunlight: [0.36, 0.32, 0.26],
    skylight: [0.68, 0.72, 0.78],
    nearLandColor: rgb(0x12103e),
    farLandColor: rgb(0x40289a),
    ridgeColor: rgb(0xd0509c),
    fogColor: rgb(0xffd2a8),
    shadeColor: rgb(0x05031c),
  },
  shadowOpacity: 1,
  emission: 0.8,
};

export const THEMES = { day, sunset, night, studio, plinth, plain, none: day };
export type Scenery = keyof typeof THEMES;
