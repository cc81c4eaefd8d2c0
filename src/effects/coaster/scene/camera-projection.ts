import { Frustum, Matrix4, Vector3 } from 'three';
import type { View } from '../../../bridge/protocol.js';
import type { FrameInfo } from '../../../stage/effect.js';
import type { CameraRig } from '../sim/camera/camera-rig.js';
import type { CullingView } from './draw-list.js';
import type { SharedUniforms } from './shared-uniforms.js';

/** The focal length, in CSS px, for which the levels of detail are stated. */
const REFERENCE_FOCAL_PIXELS = 480;
/** At low quality, everything is drawn with the detail that it has this many times further away. */
const LOW_QUALITY_DISTANCE = 1.45;
/** Track and pillars that pass this near the steady camera would hide the train, and flash. */
const STEADY_FADE_METRES = 9;

/** Turns the camera rig's pose into a projection matrix, a frustum and level-of-detail scales. */
export class CameraProjection implements CullingView {
  readonly eye: Vector3;
  readonly shadowSkew: Vector3;
  readonly frustum = new Frustum();
  lodScale = 1;
  private readonly worldToClip = new Matrix4();
  private readonly rotation = new Matrix4();
  private readonly backward = new Vector3();

  constructor(private readonly uniforms: SharedUniforms['all']) {
    this.eye = uniforms.eye.value;
    this.shadowSkew = uniforms.shadowSkew.value;
  }

  update(camera: CameraRig, aspect: number, box: View, { heightPixels, quality }: FrameInfo): void {
    const { eye, forward, up, right, tanHalfFov, lensShift, mode } = camera;
    const { uniforms } = this;
    const near = mode === 'orbit' ? eye.length() / 100 : mode === 'ride' ? 0.3 : 0.8;
    this.rotation.makeBasis(right, up, this.backward.copy(forward).negate()).transpose();
    // An infinite perspective projection, with an epsilon so that rounding clips nothing.
    const matrix = uniforms.viewProjection.value;
    // prettier-ignore
    matrix.set(
      1 / (tanHalfFov * aspect), 0, -lensShift.x, 0,
      0, 1 / tanHalfFov, -lensShift.y, 0,
      0, 0, -0.99999, -2 * near,
      0, 0, -1, 0,
    );
    matrix.multiply(this.rotation);
    uniforms.nearFadeMetres.value =
      mode === 'orbit' ? eye.length() / 5 : mode === 'steady' ? STEADY_FADE_METRES : 1.5 * near;
    uniforms.pillarFadeMetres.value = Math.max(near, 0.85 * camera.clearMetres);
    this.eye.copy(eye);
    this.worldToClip.makeTranslation(-eye.x, -eye.y, -eye.z).premultiply(matrix);
    this.frustum.setFromProjectionMatrix(this.worldToClip);
    uniforms.pixelRadians.value = (2 * tanHalfFov) / heightPixels;
    // By CSS pixels, so that nothing changes its size with the adaptive resolution.
    const focalPixels = box.height / (2 * tanHalfFov);
    uniforms.distanceScale.value = Math.min(1.8, REFERENCE_FOCAL_PIXELS / focalPixels);
    this.lodScale = uniforms.lodScale.value =
      uniforms.distanceScale.value * (quality === 'low' ? LOW_QUALITY_DISTANCE : 1);
  }

  /** From -1 to 1 across the picture, or `undefined` behind the camera. */
  project(point: Vector3): Vector3 | undefined {
    const isAhead = point.dot(this.backward) < this.eye.dot(this.backward) - 0.1;
    return isAhead ? point.applyMatrix4(this.worldToClip) : undefined;
  }
}
