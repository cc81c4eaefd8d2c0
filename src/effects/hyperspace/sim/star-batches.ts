import { MathUtils } from 'three';

/** Stars spawn in batches. At any time, one more than this is in flight. */
export const BATCHES_PER_CYCLE = 15;
const BATCHES_IN_FLIGHT = BATCHES_PER_CYCLE + 1;

/** Bounds the work for a very narrow box, whose disc lies almost wholly outside it. */
const MAX_STARS_IN_DISC = 1_000_000;
const NEAREST_DEPTH = 0.03;

/** The depth that a star has travelled, as `travelAt` in star-placement.glsl. */
function travelAt(age: number): number {
  return (1 - NEAREST_DEPTH) * age * MathUtils.lerp(age, 1, 0.3);
}

/** What decides how long a star stays in view. Lengths are in pixels. */
export interface CullingBounds {
  /** From the vanishing point to the box's farthest corner. */
  cornerDistance: number;
  /** How far a star's halo or sprite extends from it, at its spawn depth. */
  margin: number;
  /** How far its tail lags, as in stars.vert.glsl. */
  tailLag: number;
  exposure: number;
}

/**
 * A batch spawns in a disc around the vanishing point, its n-th star at `spacing`·√n from it. It
 * spreads as it approaches, so only its first stars are still in view, and only they are drawn.
 */
export class StarBatches {
  /** The index of the newest batch, and the fraction of it that has spawned. */
  newest = 0;
  spawnedFraction = 0;
  spacing = 1;
  /** Where each batch begins among the stars that are drawn, from far to near. */
  readonly starts = new Int32Array(BATCHES_IN_FLIGHT);
  drawnStars = 0;

  /** `stars` spawn within `area` in each cycle, wherever the vanishing point lies. */
  update(cycles: number, stars: number, area: number, bounds: CullingBounds): void {
    const { cornerDistance, margin, tailLag, exposure } = bounds;
    const areaPerStar = Math.max(area / stars, (Math.PI * cornerDistance ** 2) / MAX_STARS_IN_DISC);
    this.spacing = Math.sqrt((BATCHES_PER_CYCLE * areaPerStar) / Math.PI);
    this.newest = Math.floor(cycles * BATCHES_PER_CYCLE);
    this.spawnedFraction = cycles * BATCHES_PER_CYCLE - this.newest;
    this.drawnStars = 0;
    for (let batch = 0; batch < BATCHES_IN_FLIGHT; batch++) {
      const oldest = Math.min(1, (batch + this.spawnedFraction) / BATCHES_PER_CYCLE);
      const newest = Math.max(0, (batch + this.spawnedFraction - 1) / BATCHES_PER_CYCLE);
      const tailDepth = 1 - (1 - tailLag) * travelAt(newest) + exposure * (0.2 + 1.6 * oldest);
      const radius = Math.min(cornerDistance, cornerDistance * tailDepth + margin);
      this.starts[batch] = this.drawnStars;
      this.drawnStars += Math.ceil((radius / this.spacing) ** 2);
    }
  }
}
