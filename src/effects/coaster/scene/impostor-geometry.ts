import { BufferGeometry, type Usage } from 'three';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import type { Impostors } from './impostors.js';
import type { IndexBuffer } from './index-buffer.js';

const LAYOUT = { centreAndRadius: 4, axisAndShape: 4, upAndFade: 4, baseColor: 4 };

export function impostorBuffer({ vertices }: Impostors, usage: Usage): VertexBuffer {
  return new VertexBuffer(vertices.values.subarray(0, vertices.length), LAYOUT, usage);
}

export function impostorGeometry(vertices: VertexBuffer, indices: IndexBuffer): BufferGeometry {
  return vertices.attachTo(new BufferGeometry().setIndex(indices.attribute));
}
