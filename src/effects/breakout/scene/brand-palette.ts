import { fromOklch, mixOklch, toOklch, type Oklch } from '../../../geometry/oklch.js';
import type { Rgba } from '../../../params/param.js';

const GRADIENT_STOPS = 7;
const MAX_BLENDED_HUE_RADIANS = 1.7;
const PALE: Oklch = { lightness: 0.96, chroma: 0, hue: 0, alpha: 1 };
/** In OKLCH. Darker bricks, or a darker paddle, would not show on the floor. */
const MIN_BRICK_LIGHTNESS = 0.52;
const MIN_PADDLE_LIGHTNESS = 0.74;
const FLOOR_LIGHTNESS = 0.2;
const MAX_FLOOR_CHROMA = 0.048;

export interface Palette {
  bricks: readonly Rgba[];
  floor: Rgba;
  paddle: Rgba;
  /** The one colour that lights the floor. Without it, the bricks' colours do. */
  floorLight?: Rgba;
}

function opaque(lightness: number, chroma: number, hue: number): Rgba {
  return [...fromOklch(lightness, chroma, hue).toArray(), 1];
}

/** Between distant hues, each colour pales towards the middle, so that no third hue appears. */
function colorBetween(from: Oklch, to: Oklch, fraction: number): Rgba {
  const isDistant = Math.cos(from.hue - to.hue) < Math.cos(MAX_BLENDED_HUE_RADIANS);
  if (!isDistant) return mixOklch(from, to, fraction);
  return fraction <= 0.5
    ? mixOklch(from, PALE, 1.3 * fraction)
    : mixOklch(to, PALE, 1.3 * (1 - fraction));
}

/** A whole table from two colours: the floor is a deep shade of the darker, and the paddle is the lighter. */
export function brandPalette(colors: readonly Rgba[], hasOwnFloor: boolean): Palette {
  const ends = colors.map(toOklch);
  const [dark, light] = ends.toSorted((one, other) => one.lightness - other.lightness);
  const [from, to] = ends.map((end): Oklch => ({
    ...end,
    lightness: Math.max(end.lightness, hasOwnFloor ? 0 : MIN_BRICK_LIGHTNESS),
  }));
  return {
    bricks: Array.from({ length: GRADIENT_STOPS }, (_, stop) =>
      colorBetween(from, to, stop / (GRADIENT_STOPS - 1)),
    ),
    floor: opaque(FLOOR_LIGHTNESS, Math.min(MAX_FLOOR_CHROMA, dark.chroma), dark.hue),
    // The other colour would mix with the floor's, into a third that is not the brand's.
    floorLight: hasOwnFloor ? undefined : opaque(MIN_BRICK_LIGHTNESS, dark.chroma, dark.hue),
    paddle: opaque(
      Math.max(light.lightness, hasOwnFloor ? 0 : MIN_PADDLE_LIGHTNESS),
      light.chroma,
      light.hue,
    ),
  };
}
