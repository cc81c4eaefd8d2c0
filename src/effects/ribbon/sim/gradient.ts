import { MathUtils } from 'three';
import type { Rgba } from '../../../params/param.js';
import { fromOklch, toOklch, type Oklch } from './oklch.js';

const { smoothstep } = MathUtils;

/** Below this chroma a colour is almost grey, and its hue gets less weight. */
const GREY_CHROMA = 0.05;

/** The interpolation fraction between two values that have these weights. */
function weighted(fraction: number, fromWeight: number, toWeight: number): number {
  const total = (1 - fraction) * fromWeight + fraction * toWeight;
  return total ? (fraction * toWeight) / total : fraction;
}

/** Goes round the hue circle by the shorter way, so that opposite colours have no grey between them. */
function writeBlend(from: Oklch, to: Oklch, fraction: number, texels: Uint8Array, i: number): void {
  const alpha = from.alpha + (to.alpha - from.alpha) * fraction;
  const colorFraction = weighted(fraction, from.alpha, to.alpha);
  const lightness = from.lightness + (to.lightness - from.lightness) * colorFraction;
  const chroma = from.chroma + (to.chroma - from.chroma) * colorFraction;
  const hueGap = Math.atan2(Math.sin(to.hue - from.hue), Math.cos(to.hue - from.hue));
  const hueFraction = weighted(
    colorFraction,
    Math.min(from.chroma, GREY_CHROMA),
    Math.min(to.chroma, GREY_CHROMA),
  );
  const { x, y, z } = fromOklch(lightness, chroma, from.hue + hueGap * hueFraction);
  texels[i] = Math.round(255 * x * alpha);
  texels[i + 1] = Math.round(255 * y * alpha);
  texels[i + 2] = Math.round(255 * z * alpha);
  texels[i + 3] = Math.round(255 * alpha);
}

/** Fills `texels` with premultiplied sRGB: the stops, evenly spaced, and then back to the first. */
export function fillGradient(stops: readonly Rgba[], texels: Uint8Array): void {
  const colors = stops.map(toOklch);
  for (let i = 0; i < texels.length; i += 4) {
    const position = (i / texels.length) * colors.length;
    const index = Math.floor(position);
    const fraction = position - index;
    // A sudden change of slope shows as a line (a Mach band), so the gradient eases at each stop.
    const eased = (fraction + smoothstep(fraction, 0, 1)) / 2;
    writeBlend(colors[index], colors[(index + 1) % colors.length], eased, texels, i);
  }
}
