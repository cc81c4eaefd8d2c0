import { Vector2, Vector3 } from 'three';
import type { TableCamera } from './table-camera.js';

/** The camera's shader uniforms, shared by all of a tag's materials. */
export class CameraUniforms {
  readonly uniforms = {
    viewportSize: { value: new Vector2() },
    principalPoint: { value: new Vector2() },
    eye: { value: new Vector3() },
    forward: { value: new Vector3() },
    focalPixels: { value: 1 },
    pixelRatio: { value: 1 },
  };

  constructor(readonly camera: TableCamera) {}

  update(pixelRatio: number): void {
    const { uniforms, camera } = this;
    uniforms.viewportSize.value.set(camera.width, camera.height);
    uniforms.principalPoint.value.set(camera.width / 2, camera.axisY);
    uniforms.eye.value.set(0, camera.eyeY, camera.eyeZ);
    uniforms.forward.value.set(0, -camera.sine, -camera.cosine);
    uniforms.focalPixels.value = camera.focalPixels;
    uniforms.pixelRatio.value = pixelRatio;
  }
}
