import { BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } from 'three';
import { FLOATS_PER_VERTEX, type Impostors } from './impostors.js';
import type { IndexList } from './index-list.js';

export function impostorBuffer({ vertices: { values, length } }: Impostors): InterleavedBuffer {
  return new InterleavedBuffer(values.subarray(0, length), FLOATS_PER_VERTEX);
}

export function impostorGeometry(vertices: InterleavedBuffer, list: IndexList): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(list.attribute);
  for (const [index, name] of ['place', 'form', 'facing', 'paint'].entries())
    geometry.setAttribute(name, new InterleavedBufferAttribute(vertices, 4, 4 * index));
  return geometry;
}
