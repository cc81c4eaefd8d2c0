import type { IUniform, ShaderMaterialParameters, WebGLRenderer } from 'three';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import viewShader from './view.glsl';

/** A mesh with no vertex buffers: the shader computes each vertex from `gl_VertexID`. */
export class AttributelessMesh extends ShaderMesh {
  constructor(
    vertexShader: string,
    fragmentShader: string,
    uniforms: Record<string, IUniform>,
    options?: ShaderMaterialParameters,
  ) {
    super(viewShader + vertexShader, fragmentShader, uniforms, options);
  }

  draw(renderer: WebGLRenderer, triangles: number): void {
    this.geometry.setDrawRange(0, 3 * triangles);
    render(renderer, this);
  }
}
