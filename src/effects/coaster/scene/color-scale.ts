import { MathUtils } from 'three';
import type { Legend } from '../messages.js';
import { gForceAt, type Ride } from '../sim/ride.js';
import type { Rgb } from './impostors.js';
import { rgb } from './themes.js';

/** Lightness rises all the way, so the order also reads without colour vision, and none is green. */
const RAMP = [0x3558f0, 0x9a44e8, 0xf5458f, 0xff9138, 0xffe645].map(rgb);
const MAX_SAMPLES = 4000;

export interface ColorScale {
  legend: Legend;
  /** Takes a distance along the track. */
  colorAt: (distance: number) => Rgb;
}

export function colorScale(
  { track, firstLap: lap }: Ride,
  quantity: Legend['quantity'],
): ColorScale {
  const measure = (fromStation: number): number => {
    if (quantity === 'speed') return lap.speedAt(fromStation);
    if (quantity === 'height') return track.heightAt(lap.start + fromStation) + track.origin.y;
    return gForceAt(track, lap, fromStation).vertical;
  };
  const steps = Math.min(lap.steps, MAX_SAMPLES);
  const values = Array.from({ length: steps + 1 }, (_, at) => measure((lap.length * at) / steps));
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  return {
    legend: { quantity, lowest, highest, colors: RAMP },
    colorAt(distance) {
      const fromStation = track.closed
        ? MathUtils.euclideanModulo(distance - lap.start, lap.length)
        : MathUtils.clamp(distance - lap.start, 0, lap.length);
      // The minimum range keeps rounding noise on a level track from showing as colours.
      const fraction = (measure(fromStation) - lowest) / Math.max(0.01, highest - lowest);
      const rampPosition = MathUtils.clamp(fraction, 0, 1) * (RAMP.length - 1);
      const stop = Math.min(RAMP.length - 2, Math.floor(rampPosition));
      const mix = (at: number): number =>
        MathUtils.lerp(RAMP[stop][at], RAMP[stop + 1][at], rampPosition - stop);
      return [mix(0), mix(1), mix(2)];
    },
  };
}
