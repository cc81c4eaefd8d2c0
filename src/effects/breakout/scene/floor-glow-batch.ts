import { DstAlphaFactor, DstColorFactor } from 'three';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { ColoredQuadBatch } from './colored-quad-batch.js';
import type { CameraUniforms } from './camera-uniforms.js';
import screenSpaceShader from './screen-space.vert.glsl';
import fragmentShader from './floor-glow.frag.glsl';
import vertexShader from './floor-glow.vert.glsl';

const BLENDING = {
  /** Destination alpha keeps the glow from showing outside the table. */
  glow: { blendSrc: DstAlphaFactor },
  /** Light brightens each surface in that surface's own colour. */
  light: { blendSrc: DstColorFactor },
};

/** Soft ellipses of light or shade on the floor. They are large, so they read no texture. */
export class FloorGlowBatch extends ColoredQuadBatch {
  constructor(cameraUniforms: CameraUniforms, kind: keyof typeof BLENDING = 'glow') {
    const vertex = screenSpaceShader + vertexShader;
    super(new ShaderMesh(vertex, fragmentShader, cameraUniforms.uniforms, BLENDING[kind]), {
      vertexColor: 4,
    });
  }

  add(x: number, y: number, halfWidth: number, halfHeight: number): void {
    const start = this.addRectangle(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    this.vertices.set(this.vertexColor, start + 2);
    this.copyToAllCorners(start);
  }
}
