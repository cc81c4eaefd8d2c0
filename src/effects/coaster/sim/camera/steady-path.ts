import { MathUtils, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { directionFromAngles, unwrapAngle } from '../angles.js';
import { CAR_PITCH_METRES } from '../lap.js';
import { movingAverage } from '../moving-average.js';
import { CubicSpline } from '../spline.js';
import type { TrackBvh } from '../track-bvh.js';
import { Pose, type Track } from '../track.js';

const STRIDE_METRES = 3;
const MIN_STRIDES = 64;
/** The radii of the moving averages, in strides. */
const [POSITION_SMOOTHING, HEADING_SMOOTHING, HEIGHT_SMOOTHING] = [4, 9, 4];
/** From straight behind. It swings to the inside of a turn by up to `SWING_RADIANS`. */
const [SIDE_RADIANS, SWING_RADIANS] = [0.6, 0.25];
const [RANGE_METRES, HEIGHT_METRES] = [12, 3.2];
const CLEARANCE_METRES = 3.5;
const MAX_CLIMB_METRES = 14;

/** The path of a camera that flies after the train like a drone: smooth, and clear of the track. */
export class SteadyPath {
  private constructor(
    private readonly track: Track,
    private readonly axes: CubicSpline[],
    readonly strides: number,
  ) {}

  static async build(bvh: TrackBvh, cars: number): Promise<SteadyPath> {
    const { track } = bvh;
    const { closed, length } = track;
    const strides = Math.max(MIN_STRIDES, Math.ceil(length / STRIDE_METRES));
    const poses: Pose[] = [];
    for (let at = 0; at <= strides; at++) {
      poses.push(track.poseAt((length * at) / strides, new Pose()));
      if (at % 512 === 0) await yieldIfNeeded();
    }
    const smooth = (radius: number, valueOf: (pose: Pose) => number): Float64Array =>
      movingAverage(Float64Array.from(poses, valueOf), radius, closed);
    const [xs, ys, zs] = [0, 1, 2].map((axis) =>
      smooth(POSITION_SMOOTHING, ({ position }) => position.getComponent(axis)),
    );
    // Inverted track counts for little, so the camera does not turn round with a loop.
    const [easts, souths] = [0, 2].map((axis) =>
      smooth(HEADING_SMOOTHING, ({ forward, up }) => forward.getComponent(axis) * (1.1 + up.y)),
    );
    let heading = 0;
    const rough = easts.map(
      (east, at) => (heading = unwrapAngle(Math.atan2(souths[at], east), heading)),
    );
    const headings = movingAverage(rough, HEADING_SMOOTHING, closed, rough[strides] - rough[0]);
    await yieldIfNeeded();
    const turns = smooth(HEADING_SMOOTHING, ({ right, curvature, up }) => {
      return 40 * (right.dot(curvature) * up.y - up.dot(curvature) * right.y);
    });
    // A loop or a steep slope is shown from further off, and from the side.
    const steepness = smooth(
      HEADING_SMOOTHING,
      ({ forward, up }) => forward.y ** 2 + Math.max(0, -up.y),
    );
    const range = RANGE_METRES + (cars * CAR_PITCH_METRES) / 2;
    const heights = ys.map((y) => y + HEIGHT_METRES);
    const climbs = new Float64Array(strides + 1);
    const eye = new Vector3();
    for (let at = 0; at <= strides; at++) {
      const standOff = MathUtils.smoothstep(steepness[at], 0.05, 0.6);
      const side =
        SIDE_RADIANS + SWING_RADIANS * MathUtils.clamp(turns[at], -1, 1) + 0.65 * standOff;
      directionFromAngles(headings[at] + Math.PI - side, 0, eye).multiplyScalar(
        range * (1 + 0.7 * standOff),
      );
      eye.set((xs[at] += eye.x), heights[at], (zs[at] += eye.z));
      while (bvh.intersectsSphere(eye, CLEARANCE_METRES) && eye.y < heights[at] + MAX_CLIMB_METRES)
        eye.y++;
      // Widened by the smoothing radius, so that the smoothed path still passes over the track.
      for (let near = at - HEIGHT_SMOOTHING - 2; near <= at + HEIGHT_SMOOTHING + 2; near++) {
        const index = closed ? (near + strides) % strides : MathUtils.clamp(near, 0, strides);
        climbs[index] = Math.max(climbs[index], eye.y - heights[at]);
      }
      if (at % 16 === 0) await yieldIfNeeded();
    }
    if (closed) climbs[strides] = climbs[0];
    const raised = movingAverage(climbs, HEIGHT_SMOOTHING, closed).map((y, at) => y + heights[at]);
    const spans = new Float64Array(strides).fill(1);
    const axes = [xs, raised, zs].map((values) => new CubicSpline(values, spans, closed));
    return new SteadyPath(track, axes, strides);
  }

  /** The eye while the train's middle is at `distance` along the track. */
  eyeAt(distance: number, result: Vector3): Vector3 {
    const { axes, strides, track } = this;
    const fraction = distance / track.length;
    const index =
      strides * (track.closed ? fraction - Math.floor(fraction) : Math.min(1, fraction));
    const stride = Math.min(strides - 1, Math.floor(index));
    for (let axis = 0; axis < 3; axis++)
      result.setComponent(axis, axes[axis].value(stride, index - stride));
    return result;
  }
}
