import { MathUtils } from 'three';

/** Stars are born in waves, so many in each pass. One more than that is under way at any time. */
export const WAVES_PER_PASS = 15;
const WAVES_IN_FLIGHT = WAVES_PER_PASS + 1;

/** Bounds the work for a sliver of a box, whose disc lies almost wholly outside it. */
const MOST_STARS_IN_DISC = 1_000_000;
const NEAREST_DEPTH = 0.03;

/** The depth that a star has covered, as `runAt` in field.glsl. */
function runAt(age: number): number {
  return (1 - NEAREST_DEPTH) * age * MathUtils.lerp(age, 1, 0.3);
}

/** What decides how long a star stays in view. Lengths are in pixels. */
export interface Sight {
  /** From the vanishing point to the box's farthest corner. */
  reach: number;
  /** How far a star's mark extends from it, at the depth of its birth. */
  margin: number;
  /** How far its tail lags, as in stars.vert.glsl. */
  lag: number;
  exposure: number;
}

/**
 * A wave is born in a disc about the vanishing point, its n-th star at `spacing`·√n from it. It
 * spreads as it nears, so only its first stars are still in view, and only they are drawn.
 */
export class Waves {
  /** The number of the youngest wave, and how much of it is born. */
  youngest = 0;
  bornShare = 0;
  spacing = 1;
  /** Where each wave begins among the stars that are drawn, from far to near. */
  readonly starts = new Float32Array(WAVES_IN_FLIGHT);
  drawnStars = 0;

  /** `stars` are born within `area` in each pass, wherever the vanishing point lies. */
  arrange(passes: number, stars: number, area: number, sight: Sight): void {
    const { reach, margin, lag, exposure } = sight;
    const areaPerStar = Math.max(area / stars, (Math.PI * reach ** 2) / MOST_STARS_IN_DISC);
    this.spacing = Math.sqrt((WAVES_PER_PASS * areaPerStar) / Math.PI);
    this.youngest = Math.floor(passes * WAVES_PER_PASS);
    this.bornShare = passes * WAVES_PER_PASS - this.youngest;
    this.drawnStars = 0;
    for (let wave = 0; wave < WAVES_IN_FLIGHT; wave++) {
      const oldest = Math.min(1, (wave + this.bornShare) / WAVES_PER_PASS);
      const youngest = Math.max(0, (wave + this.bornShare - 1) / WAVES_PER_PASS);
      const tailDepth = 1 - (1 - lag) * runAt(youngest) + exposure * (0.2 + 1.6 * oldest);
      const radius = Math.min(reach, reach * tailDepth + margin);
      this.starts[wave] = this.drawnStars;
      this.drawnStars += Math.ceil((radius / this.spacing) ** 2);
    }
  }
}
