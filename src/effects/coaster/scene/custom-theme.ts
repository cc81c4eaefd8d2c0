import { MathUtils } from 'three';
import type { Rgba } from '../../../params/param.js';
import type { Rgb } from './impostors.js';
import { THEMES, type Palette, type Scenery, type Theme } from './themes.js';

const WHITE: Rgb = [1, 1, 1];

const map = (color: Rgb, change: (value: number, channel: number) => number): Rgb =>
  color.map(change) as unknown as Rgb;
const mix = (from: Rgb, to: Rgb | Rgba, share: number): Rgb =>
  map(from, (value, channel) => MathUtils.lerp(value, to[channel], share));
const lightnessOf = ([red, green, blue]: Rgb): number => 0.25 * red + 0.65 * green + 0.1 * blue;
/** A power keeps white white, so a darker shade also gets richer, as in a painted shadow. */
const deepen = (color: Rgb, power: number, scale: number): Rgb =>
  map(color, (value) => scale * value ** power);
/** Adds light of the colour's own hue, so that a navy gets bluer where white would make it grey. */
const brighten = (color: Rgb, share: number): Rgb =>
  mix(
    color,
    map(color, (value) => (value + 0.04) / (Math.max(...color) + 0.04)),
    share,
  );

function skyPalette(sky: Rgb, base: Palette, isStudio: boolean): Partial<Palette> {
  const lightness = lightnessOf(sky);
  const fogColor = mix(brighten(sky, 0.42), WHITE, 0.06 + 0.55 * lightness);
  const hue = brighten(sky, 1);
  return {
    skyColor: sky,
    zenithColor: deepen(sky, 1.25, 0.88),
    fogColor,
    glowColor: mix(
      brighten(fogColor, 0.5),
      base.glowColor,
      isStudio ? 0.15 + 0.45 * lightness : 0.55,
    ),
    ridgeColor: deepen(sky, 1.15, 0.7),
    cloudLit: mix(fogColor, base.cloudLit, 0.15 + 0.8 * lightness),
    cloudShade: mix(sky, fogColor, 0.35),
    waterColor: deepen(sky, 1.3, 0.7),
    skylight: map(mix(WHITE, hue, 0.3), (value) => value * lightnessOf(base.skylight) * 1.12),
    shadeColor: mix(base.shadeColor, deepen(sky, 1.3, 0.35), 0.5),
  };
}

function groundPalette(ground: Rgb, sky: Rgb): Partial<Palette> {
  return {
    grassColor: deepen(ground, 1.1, 0.92),
    meadowColor: mix(brighten(ground, 0.15), WHITE, 0.12),
    shadeColor: mix(deepen(ground, 1.5, 0.45), deepen(sky, 1.5, 0.4), 0.35),
    leafDark: mix(deepen(ground, 1.5, 0.62), deepen(sky, 1.3, 0.5), 0.2),
    leafLight: deepen(ground, 1.2, 0.95),
    leafAccent: mix(brighten(ground, 0.5), WHITE, 0.45),
  };
}

/** A scenery's theme in the author's colours. A colour counts as much as it is opaque. */
export function customTheme(scenery: Scenery, skyColor: Rgba, groundColor: Rgba): Theme {
  const theme = THEMES[scenery];
  const base = theme.colors;
  const isStudio = scenery === 'studio';
  const sky = mix(base.skyColor, skyColor, skyColor[3]);
  const colors: Palette = { ...base };
  const apply = (derived: Partial<Palette>, share: number): void => {
    for (const [name, color] of Object.entries(derived) as [keyof Palette, Rgb][])
      colors[name] = mix(colors[name], color, isStudio ? 1 : share);
  };
  apply(skyPalette(sky, base, isStudio), skyColor[3]);
  // A studio with only a sky colour gets a floor to match.
  const ownGround = isStudio
    ? mix(base.grassColor, brighten(sky, 0.2), skyColor[3])
    : base.grassColor;
  const ground = mix(ownGround, groundColor, groundColor[3]);
  apply(groundPalette(ground, sky), groundColor[3]);
  if (isStudio) {
    colors.waterColor = ground;
    colors.sunlight = [0.36, 0.33, 0.29];
    colors.skylight = deepen(mix(WHITE, brighten(sky, 1), 0.4), 1, 0.84);
    colors.leafDark = mix(brighten(sky, 0.35), colors.zenithColor, 0.2);
    colors.leafLight = mix(brighten(ground, 0.6), WHITE, 0.1 + 0.2 * lightnessOf(ground));
    colors.leafAccent = mix(colors.fogColor, WHITE, 0.75);
  }
  const midtone =
    (lightnessOf(colors.skyColor) + lightnessOf(colors.fogColor) + lightnessOf(colors.waterColor)) /
    3;
  return { ...theme, colors, midtone, maxContrastReduction: THEMES.day.maxContrastReduction };
}
