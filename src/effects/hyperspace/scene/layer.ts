import {
  BufferGeometry,
  Camera,
  DoubleSide,
  Mesh,
  type IUniform,
  type RawShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';
import { createMaterial } from '../../../stage/material.js';
import viewShader from './view.glsl';

const camera = new Camera();

/** Triangles with no buffers: the shader makes each vertex from its number. */
export class Layer {
  private readonly mesh: Mesh<BufferGeometry, RawShaderMaterial>;

  constructor(
    vertexShader: string,
    fragmentShader: string,
    uniforms: Record<string, IUniform>,
    options?: ShaderMaterialParameters,
  ) {
    this.mesh = new Mesh(
      new BufferGeometry(),
      createMaterial(viewShader + vertexShader, fragmentShader, uniforms, {
        side: DoubleSide,
        ...options,
      }),
    );
    this.mesh.frustumCulled = false;
  }

  draw(renderer: WebGLRenderer, triangles: number): void {
    this.mesh.geometry.setDrawRange(0, 3 * triangles);
    renderer.render(this.mesh, camera);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
