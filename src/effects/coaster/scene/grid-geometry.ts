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
  for (let at = 0; at < count; at++) {
    const [column, row] = [at % width, Math.floor(at / width)];
    for (const [name, values] of Object.entries(vertexAt(column, row))) {
      const { length } = values;
      if (at === 0)
        geometry.setAttribute(name, new BufferAttribute(new Float32Array(count * length), length));
      geometry.getAttribute(name).array.set(values, at * length);
    }
    if (column && row) indices.push(at - width - 1, at - width, at, at - width - 1, at, at - 1);
  }
  return geometry.setIndex(indices);
}

/** One geometry from several that have the same attributes. */
export function mergeGeometries(parts: BufferGeometry[]): BufferGeometry {
  const whole = new BufferGeometry();
  const count = parts.reduce((sum, part) => sum + part.getAttribute('position').count, 0);
  for (const [name, { itemSize }] of Object.entries(parts[0].attributes))
    whole.setAttribute(name, new BufferAttribute(new Float32Array(count * itemSize), itemSize));
  const indices: number[] = [];
  let first = 0;
  for (const part of parts) {
    for (const [name, { array, itemSize }] of Object.entries(part.attributes))
      whole.getAttribute(name).array.set(array, first * itemSize);
    for (const index of part.index?.array ?? []) indices.push(first + index);
    first += part.getAttribute('position').count;
  }
  return whole.setIndex(indices);
}
