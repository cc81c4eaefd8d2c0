import type { IUniform, ShaderMaterialParameters, WebGLRenderer } from 'three';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import viewShader from './view.glsl';

/** Triangles with no buffers: the shader makes each vertex from its number. */
export class Layer extends ShaderMesh {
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
