import type { Rgba } from '../../../params/param.js';

/** White, with hot blue stars and a few cool amber ones. */
const NATURAL_STARS: readonly Rgba[] = [
  [1, 1, 1, 1],
  [1, 1, 1, 1],
  [1, 1, 1, 1],
  [0.84, 0.9, 1, 1],
  [0.84, 0.9, 1, 1],
  [0.66, 0.78, 1, 1],
  [0.66, 0.78, 1, 1],
  [1, 0.84, 0.64, 1],
];
const NATURAL_GLOW: readonly Rgba[] = [
  [0.12, 0.47, 1, 1],
  [0.34, 0.27, 1, 1],
];

export interface Palette {
  stars: readonly Rgba[];
  glow: readonly [Rgba, Rgba];
}

function chroma([red, green, blue]: Rgba): number {
  return Math.max(red, green, blue) - Math.min(red, green, blue);
}

/** The same hue, vivid: a thin haze of a pale or a dark colour looks like dirt. */
function vivid(color: Rgba): Rgba {
  const [red, green, blue, alpha] = color;
  const lowest = Math.min(red, green, blue);
  const stretch = (channel: number): number => 0.15 + (0.85 * (channel - lowest)) / chroma(color);
  return [stretch(red), stretch(green), stretch(blue), alpha];
}

/** Fills in what the page left out. Stars with no hue of their own get the natural glow. */
export function paletteOf(colors: readonly Rgba[], glowColors: readonly Rgba[]): Palette {
  const hues = colors.filter((color) => chroma(color) > 0.08).map(vivid);
  const [first, second = first] = glowColors.length
    ? glowColors
    : hues.length
      ? hues
      : NATURAL_GLOW;
  return { stars: colors.length ? colors : NATURAL_STARS, glow: [first, second] };
}
