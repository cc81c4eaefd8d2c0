import { MathUtils } from 'three';
import { ribbonParams } from '../params.js';

const { clamp, lerp } = MathUtils;

/** CSS px. */
const FINEST_THREAD = 0.7;
/** The `spin`, times the pace, above which a sheet of threads would flash, so they grow finer. */
const FASTEST_FULL_SPIN = 0.18;
const LEAST_FULLNESS = 0.3;
const STRAND_FLOATS = 4;
/** Strands of no width follow the last, so that each has two above it. */
export const STRAND_TABLE_FLOATS = STRAND_FLOATS * ((ribbonParams.strands.max ?? 0) + 2);

/** As a share of the band's width. */
export function meanStrandWidth(count: number): number {
  return count === 1 ? 1 : Math.min(1.75 / count, 0.68, 14 / count ** 2.6 + 0.002);
}

/**
 * Writes each strand for band.vert.glsl, from back to front: its share of the band's width, and its
 * head starts in the weave, the twist and the gradient, in cycles. Each leads the last by a little,
 * so a few lie like layers of cloth, and many read as one turning sheet of threads.
 */
export function arrangeStrands(
  count: number,
  thickness: number,
  spin: number,
  table: Float32Array,
): void {
  const crowd = clamp((count - 3) / 9, 0, 1);
  // On a narrow band, such as a logo's, threads would fade away. They cover at most half of it.
  const meanWidth = Math.max(
    meanStrandWidth(count),
    Math.min(FINEST_THREAD / thickness, 0.5 / count),
  );
  const fullness = clamp(FASTEST_FULL_SPIN / Math.abs(spin), LEAST_FULLNESS, 1);
  const width = meanWidth * lerp(1, fullness, crowd);
  for (let index = 0; index < count; index++) {
    const rank = index / Math.max(1, count - 1);
    const at = index * STRAND_FLOATS;
    table[at] = count === 1 ? 1 : width * (1 + 0.7 * (0.5 - rank) * (1 - crowd));
    table[at + 1] = 0.5 + (0.36 + 0.14 * crowd) * rank;
    table[at + 2] = 0.2 * rank;
    table[at + 3] = 0.3 * (rank - 0.5) * Math.sign(count - 1);
  }
  table.fill(0, count * STRAND_FLOATS);
}
