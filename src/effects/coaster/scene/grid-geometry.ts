import { BufferAttribute, BufferGeometry } from 'three';

/** A sheet of `columns` by `rows` cells, whose attributes `vertexAt` gives for each corner. */
export function gridGeometry(
  columns: number,
  rows: number,
  vertexAt: (column: number, row: number) => Record<string, readonly number[]>,
): BufferGeometry {
  const width = columns + 1;
  const count = width * (rows + 1);
  const geometry = new BufferGeometry();
  const indices: number[] = [];
  const arrays: Record<string, Float32Array> = {};
  for (let at = 0; at < count; at++) {
    const column = at % width;
    const row = Math.floor(at / width);
    const vertex = vertexAt(column, row);
    for (const name in vertex) {
      const values = vertex[name];
      const { length } = values;
      if (at === 0) {
        arrays[name] = new Float32Array(count * length);
        geometry.setAttribute(name, new BufferAttribute(arrays[name], length));
      }
      for (let item = 0; item < length; item++) arrays[name][at * length + item] = values[item];
    }
    if (column && row) indices.push(at - width - 1, at - width, at, at - width - 1, at, at - 1);
  }
  return geometry.setIndex(indices);
}

/** The vertices of several geometries that have the same attributes, with no index. */
export function mergeGeometries(parts: BufferGeometry[]): BufferGeometry {
  const whole = new BufferGeometry();
  const count = parts.reduce((sum, part) => sum + part.getAttribute('position').count, 0);
  for (const [name, { itemSize }] of Object.entries(parts[0].attributes))
    whole.setAttribute(name, new BufferAttribute(new Float32Array(count * itemSize), itemSize));
  let first = 0;
  for (const part of parts) {
    for (const [name, { array, itemSize }] of Object.entries(part.attributes))
      whole.getAttribute(name).array.set(array, first * itemSize);
    first += part.getAttribute('position').count;
  }
  return whole;
}
