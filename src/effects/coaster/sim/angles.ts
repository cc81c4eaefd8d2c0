import type { Vector3 } from 'three';

/** A unit vector. `azimuth` is in radians from +x towards +z, and `elevation` from the horizon. */
export function directionFromAngles(azimuth: number, elevation: number, result: Vector3): Vector3 {
  const level = Math.cos(elevation);
  return result.set(Math.cos(azimuth) * level, Math.sin(elevation), Math.sin(azimuth) * level);
}

/** Adds whole turns to `radians`, so that it lies nearest to `reference`. */
export function unwrapAngle(radians: number, reference: number): number {
  return radians + 2 * Math.PI * Math.round((reference - radians) / (2 * Math.PI));
}
