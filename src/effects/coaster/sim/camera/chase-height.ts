import { MathUtils, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { movingAverage } from '../moving-average.js';
import { CHASE_HEIGHT_METRES } from '../supports.js';
import type { TrackBvh } from '../track-bvh.js';
import { Pose, type Track } from '../track.js';

const STRIDE_METRES = 1.5;
/** Just over the riders' hands. */
const MIN_HEIGHT_METRES = 1.9;
const CLEARANCE_METRES = 1.5;
const EASING_STRIDES = 4;

/** The chase camera's height over the rails. It is lower where other track crosses above. */
export class ChaseHeight {
  private constructor(
    private readonly track: Track,
    private readonly heights: Float64Array,
  ) {}

  static async build(bvh: TrackBvh): Promise<ChaseHeight> {
    const { track } = bvh;
    const strides = Math.max(4 * EASING_STRIDES, Math.ceil(track.length / STRIDE_METRES));
    const heights = new Float64Array(strides + 1).fill(CHASE_HEIGHT_METRES);
    const [pose, eye] = [new Pose(), new Vector3()];
    for (let stride = 0; stride <= strides; stride++) {
      const { position, up } = track.poseAt((track.length * stride) / strides, pose);
      let height = MIN_HEIGHT_METRES;
      for (; height < CHASE_HEIGHT_METRES; height += 0.4) {
        eye.copy(position).addScaledVector(up, height + 0.4);
        if (bvh.intersectsSphere(eye, CLEARANCE_METRES)) break;
      }
      // Widened by the smoothing radius, so that the smoothed path still passes underneath.
      for (let near = stride - 2 * EASING_STRIDES; near <= stride + 2 * EASING_STRIDES; near++) {
        const at = track.closed ? (near + strides) % strides : MathUtils.clamp(near, 0, strides);
        heights[at] = Math.min(heights[at], height);
      }
      if (stride % 8 === 0) await yieldIfNeeded();
    }
    if (track.closed) heights[strides] = heights[0];
    return new ChaseHeight(track, movingAverage(heights, EASING_STRIDES, track.closed));
  }

  at(distance: number): number {
    const { heights, track } = this;
    const fraction = distance / track.length;
    const wrapped = track.closed
      ? MathUtils.euclideanModulo(fraction, 1)
      : MathUtils.clamp(fraction, 0, 1);
    const fractionalIndex = wrapped * (heights.length - 1);
    const stride = Math.min(heights.length - 2, Math.floor(fractionalIndex));
    return MathUtils.lerp(heights[stride], heights[stride + 1], fractionalIndex - stride);
  }
}
