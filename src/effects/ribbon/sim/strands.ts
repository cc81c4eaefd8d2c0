import { MathUtils, type Vector4 } from 'three';

const { clamp, lerp } = MathUtils;

/** CSS px. */
const MIN_STRAND_WIDTH = 0.7;
/** Above this `spin` times `speed`, many strands would flash, so they get thinner. */
const MAX_FULL_WIDTH_SPIN = 0.18;
const MIN_WIDTH_SCALE = 0.3;

/** As a fraction of the band's width. */
export function meanStrandWidth(count: number): number {
  return count === 1 ? 1 : Math.min(1.75 / count, 0.68, 14 / count ** 2.6 + 0.002);
}

/**
 * Describes the strands for band.vert.glsl. Each has its fraction of the band's width, and its phase
 * offsets in the weave, the twist and the gradient, in cycles. `first` is at the back, and each is
 * `step` ahead of the one before, so a few look like layers of cloth, and many like one rotating sheet.
 */
export function spreadStrands(
  count: number,
  thickness: number,
  spin: number,
  first: Vector4,
  step: Vector4,
): void {
  const density = clamp((count - 3) / 9, 0, 1);
  // On a narrow band, such as a logo's, threads would fade away. They cover at most half of it.
  const meanWidth = Math.max(
    meanStrandWidth(count),
    Math.min(MIN_STRAND_WIDTH / thickness, 0.5 / count),
  );
  const widthScale = clamp(MAX_FULL_WIDTH_SPIN / Math.abs(spin), MIN_WIDTH_SCALE, 1);
  const width = meanWidth * lerp(1, widthScale, density);
  const widthRange = 0.7 * width * (1 - density);
  step.set(-widthRange, 0.36 + 0.14 * density, 0.2, 0.3).divideScalar(Math.max(1, count - 1));
  if (count === 1) first.set(1, 0.5, 0, 0);
  else first.set(width + widthRange / 2, 0.5, 0, -0.15);
}
