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

function skyPalette(sky: Rgb, base: Palette): Partial<Palette> {
  const lightness = lightnessOf(sky);
  const fogColor = mix(brighten(sky, 0.42), WHITE, 0.06 + 0.55 * lightness);
  const hue = brighten(sky, 1);
  return {
    skyColor: sky,
    zenithColor: deepen(sky, 1.25, 0.88),
    beltColor: mix(brighten(sky, 0.2), fogColor, 0.55),
    fogColor,
    glowColor: mix(brighten(fogColor, 0.5), base.glowColor, 0.55),
    ridgeColor: mix(deepen(sky, 1.15, 0.85), fogColor, 0.3),
    cloudColor: mix(fogColor, base.cloudColor, 0.15 + 0.8 * lightness),
    waterColor: deepen(sky, 1.3, 0.7),
    skylight: map(mix(WHITE, hue, 0.3), (value) => value * lightnessOf(base.skylight) * 1.12),
    shadeColor: mix(base.shadeColor, deepen(sky, 1.3, 0.35), 0.5),
  };
}

function groundPalette(ground: Rgb, sky: Rgb): Partial<Palette> {
  return {
    groundColor: deepen(ground, 1.1, 0.92),
    farGroundColor: mix(brighten(ground, 0.15), WHITE, 0.12),
    shadeColor: mix(deepen(ground, 1.5, 0.45), deepen(sky, 1.5, 0.4), 0.35),
    nearLandColor: mix(deepen(ground, 1.5, 0.62), deepen(sky, 1.3, 0.5), 0.2),
    farLandColor: mix(deepen(ground, 1.2, 0.9), sky, 0.3),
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
  apply(skyPalette(sky, base), skyColor[3]);
  // A studio with only a sky colour gets a floor to match.
  const ownGround = isStudio
    ? mix(base.groundColor, brighten(sky, 0.2), skyColor[3])
    : base.groundColor;
  const ground = mix(ownGround, groundColor, groundColor[3]);
  apply(groundPalette(ground, sky), groundColor[3]);
  if (isStudio) {
    colors.waterColor = mix(ground, deepen(sky, 1.6, 0.9), 0.45);
    colors.sunlight = [0.36, 0.33, 0.29];
    colors.skylight = deepen(mix(WHITE, brighten(sky, 1), 0.4), 1, 0.84);
    colors.fogColor = mix(
      colors.fogColor,
      mix(brighten(ground, 0.4), WHITE, 0.4 * lightnessOf(ground)),
      0.85,
    );
    colors.glowColor = mix(
      brighten(colors.fogColor, 0.5),
      base.glowColor,
      0.8 * lightnessOf(ground),
    );
    colors.beltColor = mix(brighten(sky, 0.2), mix(colors.fogColor, ground, 0.6), 0.7);
    colors.nearLandColor = deepen(sky, 1.5, 0.9);
    colors.farLandColor = brighten(sky, 0.2);
    colors.ridgeColor = mix(colors.farLandColor, brighten(ground, 0.3), 0.65);
  }
  const midtone =
    (lightnessOf(colors.skyColor) + lightnessOf(colors.fogColor) + lightnessOf(colors.waterColor)) /
    3;
  return { ...theme, colors, midtone, maxContrastReduction: THEMES.day.maxContrastReduction };
}
