import { DstAlphaFactor } from 'three';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { ColoredQuadBatch } from './colored-quad-batch.js';
import type { CameraUniforms } from './camera-uniforms.js';
import screenSpaceShader from './screen-space.vert.glsl';
import fragmentShader from './floor-glow.frag.glsl';
import vertexShader from './floor-glow.vert.glsl';

/** Blending by destination alpha keeps the glow from showing outside the table. */
const CLIP_TO_DRAWN_PIXELS = { blendSrc: DstAlphaFactor };

/** Soft ellipses of light or shade on the floor. They are large, so they read no texture. */
export class FloorGlowBatch extends ColoredQuadBatch {
  constructor(cameraUniforms: CameraUniforms) {
    const vertex = screenSpaceShader + vertexShader;
    super(new ShaderMesh(vertex, fragmentShader, cameraUniforms.uniforms, CLIP_TO_DRAWN_PIXELS), {
      vertexColor: 4,
    });
  }

  add(x: number, y: number, halfWidth: number, halfHeight: number): void {
    const start = this.addRectangle(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    this.vertices.set(this.vertexColor, start + 2);
    this.copyToAllCorners(start);
  }
}
