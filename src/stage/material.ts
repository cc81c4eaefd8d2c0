import {
  CustomBlending,
  GLSL3,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type IUniform,
  type ShaderMaterialParameters,
} from 'three';

export const HEADER = 'precision highp float;\nprecision highp int;\n';

/**
 * The only kind of material that the trimmed Three.js can draw: GLSL ES 3.00 with nothing added.
 * By default it uses source-over blending of premultiplied colour, with no depth test.
 */
export function createMaterial(
  vertexShader: string,
  fragmentShader: string,
  uniforms: Record<string, IUniform>,
  options: ShaderMaterialParameters = {},
): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: HEADER + vertexShader,
    fragmentShader: HEADER + fragmentShader,
    uniforms,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    depthTest: false,
    depthWrite: false,
    ...options,
  });
}
