import type { Texture, WebGLRenderer } from 'three';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import type { CameraUniforms } from './camera-uniforms.js';
import fragmentShader from './picture.frag.glsl';
import { TexturedQuadBatch } from './textured-quad-batch.js';
import screenSpaceShader from './screen-space.vert.glsl';
import vertexShader from './sprite.vert.glsl';

/** Quads that show parts of a picture in its own colours, multiplied by the current colour. */
export class PictureBatch extends TexturedQuadBatch {
  private readonly picture: { value: Texture | null };

  constructor(cameraUniforms: CameraUniforms) {
    const picture = { value: null };
    const uniforms = { ...cameraUniforms.uniforms, picture };
    super(new ShaderMesh(screenSpaceShader + vertexShader, fragmentShader, uniforms));
    this.picture = picture;
  }

  /** `corners` holds x, y, u and v for the top left, top right, bottom left and bottom right. */
  addCorners(corners: Float32Array): void {
    const start = this.addQuad();
    for (let at = 0; at < 16; at += 4)
      this.setCorner(start, at / 4, corners[at], corners[at + 1], corners[at + 2], corners[at + 3]);
  }

  /** Draws what was added, and empties the batch. */
  draw(renderer: WebGLRenderer, texture: Texture): void {
    this.picture.value = texture;
    this.flush(renderer);
  }
}
