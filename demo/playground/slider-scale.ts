import type { AttributeMetadata } from '../tag-metadata.js';

/** From a value to a slider's position, and back. */
export interface SliderScale {
  positions: number;
  toPosition(value: number): number;
  toValue(position: number): number;
}

const POSITIONS = 200;
/** A wider range, such as a seed's, is no use on a slider. */
const MAX_RANGE = 1e6;

/**
 * Limits are far above usual values, so a wide range is stretched around zero: value = knee · sinh(t)
 * is linear below the knee and exponential above it.
 */
export function sliderScale({
  kind,
  min = 0,
  max = 1,
  fallback,
}: AttributeMetadata): SliderScale | undefined {
  const span = max - min;
  if (span > MAX_RANGE) return undefined;
  if (kind === 'integer' && span <= POSITIONS) {
    return { positions: span, toPosition: (value) => value - min, toValue: (at) => min + at };
  }
  const knee = Math.abs(Number(fallback)) || (span <= 4 ? span : span / 200);
  const stretch = (value: number): number => Math.asinh(value / knee);
  const perPosition = (stretch(max) - stretch(min)) / POSITIONS;
  const exact = (position: number): number =>
    knee * Math.sinh(stretch(min) + position * perPosition);
  return {
    positions: POSITIONS,
    toPosition: (value) => Math.round((stretch(value) - stretch(min)) / perPosition),
    toValue(position) {
      if (position <= 0 || position >= POSITIONS) return position <= 0 ? min : max;
      // The fewest digits that still tell this position from the next.
      const digits = Math.ceil(-Math.log10(exact(position + 1) - exact(position)));
      const value = Number(exact(position).toFixed(kind === 'integer' ? 0 : Math.max(0, digits)));
      return Math.min(max, Math.max(min, value));
    },
  };
}
