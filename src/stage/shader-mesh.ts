import {
  BufferGeometry,
  DoubleSide,
  Mesh,
  type IUniform,
  type Object3D,
  type RawShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';
import { createMaterial, HEADER } from './material.js';
import { camera, collectMeshes, isCompilePass } from './compile-pass.js';

/** Draws a mesh, or a group of them. */
export function render(renderer: WebGLRenderer, object: Object3D): void {
  if (isCompilePass()) collectMeshes(renderer, object);
  else renderer.render(object, camera);
}

/**
 * A mesh whose vertex shader does all positioning, so it is never frustum-culled and is
 * double-sided by default. It owns its material and its geometry, which starts empty.
 */
export class ShaderMesh extends Mesh<BufferGeometry, RawShaderMaterial> {
  constructor(
    vertexShader: string,
    fragmentShader: string,
    uniforms: Record<string, IUniform>,
    options: ShaderMaterialParameters = {},
  ) {
    super(
      new BufferGeometry(),
      createMaterial(vertexShader, fragmentShader, uniforms, { side: DoubleSide, ...options }),
    );
    this.frustumCulled = this.matrixAutoUpdate = false;
  }

  /** Switches a `#define` on or off. Each combination is compiled once, when it is first drawn. */
  setDefine(name: string, isOn: boolean): void {
    const { material } = this;
    if (isOn === Boolean(material.defines[name])) return;
    // Three.js leaves out a define that is false.
    material.defines[name] = isOn && 1;
    material.needsUpdate = true;
  }

  setFragmentShader(source: string): void {
    this.material.fragmentShader = HEADER + source;
    this.material.needsUpdate = true;
  }

  /** Frees the geometry that it replaces. */
  setGeometry(geometry: BufferGeometry): void {
    this.geometry.dispose();
    this.geometry = geometry;
  }

  override dispose(): void {
    super.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }
}
