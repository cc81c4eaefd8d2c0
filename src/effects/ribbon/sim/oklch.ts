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

export interface Oklch {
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

export function toOklch([red, green, blue, alpha]: Rgba): Oklch {
  mapped(mixing.set(red, green, blue), toLinear).applyMatrix3(RGB_TO_CONES);
  const { x: lightness, y: a, z: b } = mapped(mixing, Math.cbrt).applyMatrix3(CONES_TO_LAB);
  return { lightness, chroma: Math.hypot(a, b), hue: Math.atan2(b, a), alpha };
}

/** sRGB from 0 to 1, clipped. The result is valid until the next call. */
export function fromOklch(lightness: number, chroma: number, hue: number): Vector3 {
  mixing.set(lightness, chroma * Math.cos(hue), chroma * Math.sin(hue)).applyMatrix3(LAB_TO_CONES);
  return mapped(mapped(mixing, (cone) => cone ** 3).applyMatrix3(CONES_TO_RGB), toSrgb);
}
