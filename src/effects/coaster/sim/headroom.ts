import { MathUtils, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { TrackBvh } from './track-bvh.js';
import { smoothed } from './smoothing.js';
import { CHASE_HEIGHT_METRES } from './supports.js';
import { Pose, type Track } from './track.js';

const STRIDE_METRES = 1.5;
/** Just over the riders' hands. */
const LOWEST_METRES = 1.9;
const CLEARANCE_METRES = 1.5;
const EASING_STRIDES = 4;

/** How high over the rails the chase camera can fly. It ducks where another stretch crosses above. */
export class Headroom {
  private constructor(
    private readonly track: Track,
    private readonly heights: Float64Array,
  ) {}

  static async survey(bvh: TrackBvh): Promise<Headroom> {
    const { track } = bvh;
    const strides = Math.max(4 * EASING_STRIDES, Math.ceil(track.length / STRIDE_METRES));
    const heights = new Float64Array(strides + 1).fill(CHASE_HEIGHT_METRES);
    const [pose, eye] = [new Pose(), new Vector3()];
    for (let stride = 0; stride <= strides; stride++) {
      const { position, up } = track.poseAt((track.length * stride) / strides, pose);
      let height = LOWEST_METRES;
      for (; height < CHASE_HEIGHT_METRES; height += 0.4) {
        eye.copy(position).addScaledVector(up, height + 0.4);
        if (bvh.intersectsSphere(eye, CLEARANCE_METRES)) break;
      }
      // Widened by the smoothing's reach, so that the smoothed path still passes underneath.
      for (let near = stride - 2 * EASING_STRIDES; near <= stride + 2 * EASING_STRIDES; near++) {
        const at = track.closed ? (near + strides) % strides : MathUtils.clamp(near, 0, strides);
        heights[at] = Math.min(heights[at], height);
      }
      if (stride % 8 === 0) await yieldIfNeeded();
    }
    if (track.closed) heights[strides] = heights[0];
    return new Headroom(track, smoothed(heights, EASING_STRIDES, track.closed));
  }

  at(distance: number): number {
    const { heights, track } = this;
    const part = distance / track.length;
    const lap = track.closed ? MathUtils.euclideanModulo(part, 1) : MathUtils.clamp(part, 0, 1);
    const place = lap * (heights.length - 1);
    const stride = Math.min(heights.length - 2, Math.floor(place));
    return MathUtils.lerp(heights[stride], heights[stride + 1], place - stride);
  }
}
