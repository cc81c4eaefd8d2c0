import type { ScalarField } from './scalar-field.js';

/**
 * Solves ∇²u = −4 inside a shape, with u = 0 on its edge, in cells. √u is then the height of the
 * shape when inflated: a ball for a disc, a tube for a stroke, and no ridge anywhere.
 */
function inflate({ values, columns, spacing }: ScalarField): Float32Array {
  const inside: number[] = [];
  const inverseWeights: number[] = [];
  let deepest = 1;
  for (let i = columns; i < values.length - columns; i++) {
    const depth = -values[i];
    if (depth <= 0) continue;
    deepest = Math.max(deepest, depth / spacing);
    // A neighbour beyond the edge stands for a zero at the edge itself, which is nearer than a cell.
    let weight = 4;
    for (const other of [i - 1, i + 1, i - columns, i + columns]) {
      if (values[other] > 0) weight += values[other] / Math.max(depth, 0.01 * spacing);
    }
    inside.push(i);
    inverseWeights.push(1 / weight);
  }
  // Successive over-relaxation, with about the best factor for a disc of that depth.
  const relaxation = 2 / (1 + 1.7 / deepest);
  const u = new Float32Array(values.length);
  for (let sweep = 0; sweep < 6 + 3 * deepest; sweep++) {
    for (let index = 0; index < inside.length; index++) {
      const i = inside[index];
      const sum = u[i - 1] + u[i + 1] + u[i - columns] + u[i + columns] + 4;
      u[i] += relaxation * (sum * inverseWeights[index] - u[i]);
    }
  }
  return u;
}

/** RGBA for each cell: the x and y of the inflated shape's normal, the signed distance, and 0. */
export function computeNormalMap(distances: ScalarField): Float32Array {
  const { values, columns } = distances;
  const u = inflate(distances);
  const normalMap = new Float32Array(4 * values.length);
  const slope = (i: number, step: number): number => {
    const [isBefore, isAfter] = [values[i - step] < 0, values[i + step] < 0];
    if (isBefore === isAfter) return (u[i + step] - u[i - step]) / 2;
    return isAfter ? u[i + step] - u[i] : u[i] - u[i - step];
  };
  for (let i = 0; i < values.length; i++) {
    normalMap[4 * i + 2] = values[i];
    if (i < columns || i >= values.length - columns) continue;
    const isInside = values[i] < 0;
    // The normal of z = √u lies along (−∇u / 2, √u). Beyond the edge it points straight outwards.
    const x = isInside ? -slope(i, 1) / 2 : values[i + 1] - values[i - 1];
    const y = isInside ? -slope(i, columns) / 2 : values[i + columns] - values[i - columns];
    const length = Math.sqrt(x * x + y * y + Math.max(0, u[i])) || 1;
    normalMap[4 * i] = x / length;
    normalMap[4 * i + 1] = y / length;
  }
  return normalMap;
}
