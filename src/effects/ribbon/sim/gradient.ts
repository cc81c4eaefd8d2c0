import { MathUtils } from 'three';
import type { Rgba } from '../../../params/param.js';
import { fromOklch, toOklch, type Oklch } from './oklch.js';

const { smoothstep } = MathUtils;

/** Below this chroma a colour is a grey, and its hue says less and less. */
const GREY_CHROMA = 0.05;

/** `share` of the way between two things of these weights. */
function weighted(share: number, fromWeight: number, toWeight: number): number {
  const total = (1 - share) * fromWeight + share * toWeight;
  return total ? (share * toWeight) / total : share;
}

/** Goes round the hue circle by the shorter way, so that opposite colours have no grey between them. */
function writeBlend(from: Oklch, to: Oklch, share: number, texels: Uint8Array, at: number): void {
  const alpha = from.alpha + (to.alpha - from.alpha) * share;
  const tone = weighted(share, from.alpha, to.alpha);
  const lightness = from.lightness + (to.lightness - from.lightness) * tone;
  const chroma = from.chroma + (to.chroma - from.chroma) * tone;
  const hueGap = Math.atan2(Math.sin(to.hue - from.hue), Math.cos(to.hue - from.hue));
  const hueShare = weighted(
    tone,
    Math.min(from.chroma, GREY_CHROMA),
    Math.min(to.chroma, GREY_CHROMA),
  );
  const { x, y, z } = fromOklch(lightness, chroma, from.hue + hueGap * hueShare);
  texels[at] = Math.round(255 * x * alpha);
  texels[at + 1] = Math.round(255 * y * alpha);
  texels[at + 2] = Math.round(255 * z * alpha);
  texels[at + 3] = Math.round(255 * alpha);
}

/** Fills `texels` with premultiplied sRGB: the stops, evenly spaced, and then back to the first. */
export function fillGradient(stops: readonly Rgba[], texels: Uint8Array): void {
  const colors = stops.map(toOklch);
  for (let at = 0; at < texels.length; at += 4) {
    const place = (at / texels.length) * colors.length;
    const index = Math.floor(place);
    const share = place - index;
    // The eye sees a line where a gradient changes pace abruptly, so it slows down at each stop.
    const eased = (share + smoothstep(share, 0, 1)) / 2;
    writeBlend(colors[index], colors[(index + 1) % colors.length], eased, texels, at);
  }
}
