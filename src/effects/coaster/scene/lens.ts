import { Frustum, MathUtils, Matrix4, Vector3 } from 'three';
import type { View } from '../../../bridge/protocol.js';
import type { Director } from '../sim/director.js';
import type { Sight } from './draw-list.js';
import type { Uniforms } from './uniforms.js';

/** The focal length, in CSS px, for which the levels of detail are stated. */
const REFERENCE_FOCAL_PIXELS = 480;
/** A device that has stepped below CSS pixels cannot show fine detail, and gets up to this much less. */
const MOST_SHORTFALL = 1.5;

/** Turns the director's camera into matrices, and into what culling needs. */
export class Lens implements Sight {
  readonly eye: Vector3;
  readonly shadowDrift: Vector3;
  readonly frustum = new Frustum();
  coarseness = 1;
  private readonly fromWorld = new Matrix4();
  private readonly rotation = new Matrix4();
  private readonly backward = new Vector3();

  constructor(private readonly uniforms: Uniforms['all']) {
    this.eye = uniforms.eye.value;
    this.shadowDrift = uniforms.shadowDrift.value;
  }

  aim(director: Director, aspect: number, box: View, heightPixels: number): void {
    const { eye, forward, up, right, spread, view } = director;
    const { uniforms } = this;
    const near = view === 'orbit' ? eye.length() / 100 : view === 'ride' ? 0.3 : 0.8;
    this.rotation.makeBasis(right, up, this.backward.copy(forward).negate()).transpose();
    // A perspective with no far plane, less a hair so that rounding clips nothing.
    const matrix = uniforms.viewProjection.value;
    // prettier-ignore
    matrix.set(
      1 / (spread * aspect), 0, 0, 0,
      0, 1 / spread, 0, 0,
      0, 0, -0.99999, -2 * near,
      0, 0, -1, 0,
    );
    matrix.multiply(this.rotation);
    uniforms.clearMetres.value = view === 'orbit' ? eye.length() / 5 : 1.5 * near;
    this.eye.copy(eye);
    this.fromWorld.makeTranslation(-eye.x, -eye.y, -eye.z).premultiply(matrix);
    this.frustum.setFromProjectionMatrix(this.fromWorld);
    uniforms.pixelRadians.value = (2 * spread) / heightPixels;
    // By CSS pixels, so that nothing changes its size with the adaptive resolution.
    const focalPixels = box.height / (2 * spread);
    uniforms.remoteness.value = Math.min(1.8, REFERENCE_FOCAL_PIXELS / focalPixels);
    const shortfall = (Math.min(1, box.pixelRatio) * box.height) / heightPixels;
    this.coarseness = uniforms.coarseness.value =
      uniforms.remoteness.value * MathUtils.clamp(shortfall, 1, MOST_SHORTFALL);
  }

  /** From -1 to 1 across the picture, or `undefined` behind the camera. */
  project(point: Vector3): Vector3 | undefined {
    const isAhead = point.dot(this.backward) < this.eye.dot(this.backward) - 0.1;
    return isAhead ? point.applyMatrix4(this.fromWorld) : undefined;
  }
}
