import { Vector2, Vector3 } from 'three';
import type { Framing } from './framing.js';

/** The framing as the shaders see it. All of a tag's materials share these uniforms. */
export class Lens {
  readonly uniforms = {
    pictureSize: { value: new Vector2() },
    axis: { value: new Vector2() },
    eye: { value: new Vector3() },
    forward: { value: new Vector3() },
    focalPixels: { value: 1 },
    pixelRatio: { value: 1 },
  };

  constructor(readonly framing: Framing) {}

  focus(pixelRatio: number): void {
    const { uniforms, framing } = this;
    uniforms.pictureSize.value.set(framing.width, framing.height);
    uniforms.axis.value.set(framing.width / 2, framing.axisY);
    uniforms.eye.value.set(0, framing.eyeY, framing.eyeZ);
    uniforms.forward.value.set(0, -framing.sine, -framing.cosine);
    uniforms.focalPixels.value = framing.focalPixels;
    uniforms.pixelRatio.value = pixelRatio;
  }
}
