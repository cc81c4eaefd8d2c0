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

/**
 * RGBA for each cell: −∇u / 2, the signed distance, and u, scaled so that the highest u is 1. The
 * normal lies along (−∇u / 2, √u). Both are smooth up to the edge and interpolate well, which the
 * normal itself does not.
 */
export function computeNormalMap(distances: ScalarField): Float32Array {
  const { values, columns, spacing } = distances;
  const u = inflate(distances);
  const [slopesX, slopesY, weights] = [distances.blank(), distances.blank(), distances.blank()];
  let highest = 1e-6;
  for (let i = columns; i < values.length - columns; i++) {
    if (!u[i]) continue;
    highest = Math.max(highest, u[i]);
    // Beyond the edge, u goes on in a straight line. That is inexact for a cell very near the edge.
    const at = (other: number): number =>
      values[other] < 0 ? u[other] : (u[i] * values[other]) / values[i];
    const weight = (weights.values[i] = Math.min(1, -values[i] / spacing) ** 2);
    slopesX.values[i] = (weight * (at(i - 1) - at(i + 1))) / 4;
    slopesY.values[i] = (weight * (at(i - columns) - at(i + columns))) / 4;
  }
  // The weighted blur hides the grid, and carries the slopes a few cells past the edge.
  for (const field of [slopesX, slopesY, weights]) field.blur(1);
  const normalMap = new Float32Array(4 * values.length);
  for (let i = 0; i < values.length; i++) {
    const x = slopesX.values[i] / (weights.values[i] + 1e-4);
    const y = slopesY.values[i] / (weights.values[i] + 1e-4);
    normalMap[4 * i] = x / Math.sqrt(highest);
    normalMap[4 * i + 1] = y / Math.sqrt(highest);
    normalMap[4 * i + 2] = values[i];
    normalMap[4 * i + 3] =
      (u[i] || (-2 * Math.sqrt(x * x + y * y) * values[i]) / spacing) / highest;
  }
  return normalMap;
}
