import type { Rgba } from '../../../params/param.js';

/** White, with hot blue stars and a few cool amber ones. */
const DEFAULT_STAR_COLORS: readonly Rgba[] = [
  [1, 1, 1, 1],
  [1, 1, 1, 1],
  [1, 1, 1, 1],
  [0.84, 0.9, 1, 1],
  [0.84, 0.9, 1, 1],
  [0.66, 0.78, 1, 1],
  [0.66, 0.78, 1, 1],
  [1, 0.84, 0.64, 1],
];
const DEFAULT_GLOW_COLORS: readonly Rgba[] = [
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

/** The same hue, saturated: a faint glow in a pale or a dark colour looks muddy. */
function saturated(color: Rgba): Rgba {
  const [red, green, blue, alpha] = color;
  const lowest = Math.min(red, green, blue);
  const stretch = (channel: number): number => 0.15 + (0.85 * (channel - lowest)) / chroma(color);
  return [stretch(red), stretch(green), stretch(blue), alpha];
}

/** Applies the default colours. Stars with no hue get the default glow. */
export function paletteOf(colors: readonly Rgba[], glowColors: readonly Rgba[]): Palette {
  const hues = colors.filter((color) => chroma(color) > 0.08).map(saturated);
  const [first, second = first] = glowColors.length
    ? glowColors
    : hues.length
      ? hues
      : DEFAULT_GLOW_COLORS;
  return { stars: colors.length ? colors : DEFAULT_STAR_COLORS, glow: [first, second] };
}
