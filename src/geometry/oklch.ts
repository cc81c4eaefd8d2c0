import { Matrix3, Vector3 } from 'three';
import type { Rgba } from '../params/param.js';

// The matrices that define OKLab.
// prettier-ignore
const RGB_TO_LMS = new Matrix3(
  0.4122214708, 0.5363325363, 0.0514459929,
  0.2119034982, 0.6806995451, 0.1073969566,
  0.0883024619, 0.2817188376, 0.6299787005,
);
// prettier-ignore
const LMS_TO_LAB = new Matrix3(
  0.2104542553, 0.793617785, -0.0040720468,
  1.9779984951, -2.428592205, 0.4505937099,
  0.0259040371, 0.7827717662, -0.808675766,
);
const LMS_TO_RGB = RGB_TO_LMS.clone().invert();
const LAB_TO_LMS = LMS_TO_LAB.clone().invert();

export interface Oklch {
  lightness: number;
  chroma: number;
  hue: number;
  alpha: number;
}

const scratch = new Vector3();

function mapChannels(vector: Vector3, change: (channel: number) => number): Vector3 {
  return vector.set(change(vector.x), change(vector.y), change(vector.z));
}

function toLinear(channel: number): number {
  return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
}

function toSrgb(channel: number): number {
  if (channel <= 0.0031308) return Math.max(0, channel * 12.92);
  return Math.min(1, 1.055 * channel ** (1 / 2.4) - 0.055);
}

export function toOklch([red, green, blue, alpha]: Rgba): Oklch {
  mapChannels(scratch.set(red, green, blue), toLinear).applyMatrix3(RGB_TO_LMS);
  const { x: lightness, y: a, z: b } = mapChannels(scratch, Math.cbrt).applyMatrix3(LMS_TO_LAB);
  return { lightness, chroma: Math.hypot(a, b), hue: Math.atan2(b, a), alpha };
}

/** sRGB from 0 to 1, clipped. The result is valid until the next call. */
export function fromOklch(lightness: number, chroma: number, hue: number): Vector3 {
  scratch.set(lightness, chroma * Math.cos(hue), chroma * Math.sin(hue)).applyMatrix3(LAB_TO_LMS);
  return mapChannels(
    mapChannels(scratch, (response) => response ** 3).applyMatrix3(LMS_TO_RGB),
    toSrgb,
  );
}

/** Below this chroma a colour is almost grey, and its hue gets less weight. */
const GREY_CHROMA = 0.05;

/** The interpolation fraction between two values that have these weights. */
function weighted(fraction: number, fromWeight: number, toWeight: number): number {
  const total = (1 - fraction) * fromWeight + fraction * toWeight;
  return total ? (fraction * toWeight) / total : fraction;
}

/** Goes round the hue circle by the shorter way, so that opposite colours have no grey between them. */
export function mixOklch(from: Oklch, to: Oklch, fraction: number): Rgba {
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
  return [x, y, z, alpha];
}
