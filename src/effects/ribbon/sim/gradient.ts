import { Matrix3, Vector3 } from 'three';
import type { Rgba } from '../../../params/param.js';

// The matrices that define OKLab.
// prettier-ignore
const RGB_TO_CONES = new Matrix3(
  0.4122214708, 0.5363325363, 0.0514459929,
  0.2119034982, 0.6806995451, 0.1073969566,
  0.0883024619, 0.2817188376, 0.6299787005,
);
// prettier-ignore
const CONES_TO_LAB = new Matrix3(
  0.2104542553, 0.793617785, -0.0040720468,
  1.9779984951, -2.428592205, 0.4505937099,
  0.0259040371, 0.7827717662, -0.808675766,
);
const CONES_TO_RGB = RGB_TO_CONES.clone().invert();
const LAB_TO_CONES = CONES_TO_LAB.clone().invert();

/** Below this chroma a colour is a grey, and its hue says less and less. */
const GREY_CHROMA = 0.05;

interface Oklch {
  lightness: number;
  chroma: number;
  hue: number;
  alpha: number;
}

const mixing = new Vector3();

function mapped(vector: Vector3, change: (channel: number) => number): Vector3 {
  return vector.set(change(vector.x), change(vector.y), change(vector.z));
}

function toLinear(channel: number): number {
  return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
}

function toSrgb(channel: number): number {
  if (channel <= 0.0031308) return Math.max(0, channel * 12.92);
  return Math.min(1, 1.055 * channel ** (1 / 2.4) - 0.055);
}

function toOklch([red, green, blue, alpha]: Rgba): Oklch {
  mapped(mixing.set(red, green, blue), toLinear).applyMatrix3(RGB_TO_CONES);
  const { x: lightness, y: a, z: b } = mapped(mixing, Math.cbrt).applyMatrix3(CONES_TO_LAB);
  return { lightness, chroma: Math.hypot(a, b), hue: Math.atan2(b, a), alpha };
}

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
  const hue = from.hue + hueGap * hueShare;
  mixing.set(lightness, chroma * Math.cos(hue), chroma * Math.sin(hue)).applyMatrix3(LAB_TO_CONES);
  const { x, y, z } = mapped(
    mapped(mixing, (cone) => cone ** 3).applyMatrix3(CONES_TO_RGB),
    toSrgb,
  );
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
    const eased = (share + share * share * (3 - 2 * share)) / 2;
    writeBlend(colors[index], colors[(index + 1) % colors.length], eased, texels, at);
  }
}
