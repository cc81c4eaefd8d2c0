import { MathUtils } from 'three';
import { ribbonParams } from '../params.js';

const { clamp, lerp } = MathUtils;

/** CSS px. */
const MIN_STRAND_WIDTH = 0.7;
/** Above this `spin` times `speed`, many strands would flash, so they get thinner. */
const MAX_FULL_WIDTH_SPIN = 0.18;
const MIN_WIDTH_SCALE = 0.3;
const STRAND_FLOATS = 4;
/** Strands of no width follow the last, so that each has two above it. */
export const STRAND_TABLE_FLOATS = STRAND_FLOATS * ((ribbonParams.strands.max ?? 0) + 2);

/** As a fraction of the band's width. */
export function meanStrandWidth(count: number): number {
  return count === 1 ? 1 : Math.min(1.75 / count, 0.68, 14 / count ** 2.6 + 0.002);
}

/**
 * Writes each strand for band.vert.glsl, from back to front: its fraction of the band's width, and
 * its phase offsets in the weave, the twist and the gradient, in cycles. Each is a little ahead of
 * the one before, so a few look like layers of cloth, and many like one rotating sheet.
 */
export function fillStrandTable(
  count: number,
  thickness: number,
  spin: number,
  table: Float32Array,
): void {
  const density = clamp((count - 3) / 9, 0, 1);
  // On a narrow band, such as a logo's, threads would fade away. They cover at most half of it.
  const meanWidth = Math.max(
    meanStrandWidth(count),
    Math.min(MIN_STRAND_WIDTH / thickness, 0.5 / count),
  );
  const widthScale = clamp(MAX_FULL_WIDTH_SPIN / Math.abs(spin), MIN_WIDTH_SCALE, 1);
  const width = meanWidth * lerp(1, widthScale, density);
  for (let index = 0; index < count; index++) {
    const rank = index / Math.max(1, count - 1);
    const i = index * STRAND_FLOATS;
    table[i] = count === 1 ? 1 : width * (1 + 0.7 * (0.5 - rank) * (1 - density));
    table[i + 1] = 0.5 + (0.36 + 0.14 * density) * rank;
    table[i + 2] = 0.2 * rank;
    table[i + 3] = 0.3 * (rank - 0.5) * Math.sign(count - 1);
  }
  table.fill(0, count * STRAND_FLOATS);
}
