import { BufferGeometry, type ShaderMaterialParameters, type Usage } from 'three';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import type { Impostors } from './impostors.js';
import type { IndexBuffer } from './index-buffer.js';
import attributes from './shaders/impostor-attributes.glsl';
import impostorFragment from './shaders/impostor.frag.glsl';
import impostorVertex from './shaders/impostor.vert.glsl';
import shadowFragment from './shaders/planar-shadow.frag.glsl';
import shadowVertex from './shaders/planar-shadow.vert.glsl';
import waterShader from './shaders/water.glsl';
import type { SharedUniforms } from './shared-uniforms.js';

const LAYOUT = { centreAndRadius: 4, axisAndShape: 4, upAndFade: 4, colorAndSurface: 4 };

export function impostorBuffer({ vertices }: Impostors, usage: Usage): VertexBuffer {
  return new VertexBuffer(vertices.values.subarray(0, vertices.length), LAYOUT, usage);
}

export function impostorGeometry(vertices: VertexBuffer, indices: IndexBuffer): BufferGeometry {
  return vertices.attachTo(new BufferGeometry().setIndex(indices.attribute));
}

export function createImpostorMesh(
  uniforms: SharedUniforms,
  options?: ShaderMaterialParameters,
): ShaderMesh {
  return uniforms.createMesh(attributes + waterShader + impostorVertex, impostorFragment, options);
}

/** Draws impostors projected onto the ground, as shadows. */
export function createPlanarShadowMesh(uniforms: SharedUniforms): ShaderMesh {
  return uniforms.createMesh(attributes + shadowVertex, shadowFragment);
}
