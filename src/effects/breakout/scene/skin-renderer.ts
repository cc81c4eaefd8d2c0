import type { Texture, WebGLRenderer } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import type { Rgba } from '../../../params/param.js';
import { FULL_FRAME } from '../../../stage/cached-layer.js';
import { createTexture } from '../../../stage/texture.js';
import type { Skin } from '../messages.js';
import type { CameraUniforms } from './camera-uniforms.js';
import { PictureBatch } from './picture-batch.js';
import { WHITE } from './theme.js';

/** Draws the image of the ball or of the paddle. */
export class SkinRenderer {
  /** Width over height. */
  readonly aspect: number;
  private readonly batch: PictureBatch;
  private readonly texture: Texture;

  constructor(
    readonly skin: Skin,
    cameraUniforms: CameraUniforms,
  ) {
    this.aspect = skin.bitmap.width / skin.bitmap.height;
    this.batch = new PictureBatch(cameraUniforms);
    this.texture = createTexture(skin.bitmap);
  }

  /** Only a mask takes `tint`. */
  add(
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    radians: number,
    tint: Rgba,
  ): void {
    this.batch
      .setColor(this.skin.isMask ? tint : WHITE)
      .addRotated(FULL_FRAME, x, y, halfWidth, halfHeight, radians);
  }

  addTo(extent: Extent): void {
    this.batch.addTo(extent);
  }

  draw(renderer: WebGLRenderer): void {
    this.batch.draw(renderer, this.texture);
  }

  dispose(): void {
    this.batch.dispose();
    this.texture.dispose();
  }
}
