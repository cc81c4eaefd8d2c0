import { BufferGeometry, DynamicDrawUsage, type ShaderMaterialParameters, type Usage } from 'three';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import { FLOATS_PER_VERTEX, type Impostors } from './impostors.js';
import { IndexBuffer } from './index-buffer.js';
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

/** Gives a mesh one tube of so many vertex pairs, to be rewritten in each frame. */
export function attachDynamicTube(mesh: ShaderMesh, tube: Impostors, pairs: number): VertexBuffer {
  tube.vertices.extend(2 * pairs * FLOATS_PER_VERTEX);
  const vertices = impostorBuffer(tube, DynamicDrawUsage);
  mesh.setGeometry(impostorGeometry(vertices, IndexBuffer.strip(pairs)));
  return vertices;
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
