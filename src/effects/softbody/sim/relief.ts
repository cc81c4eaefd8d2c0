import type { Field } from './field.js';

/**
 * Solves ∇²u = −4 inside a shape, with u = 0 on its edge, in cells. √u is then the height of the
 * shape blown up like a cushion: a ball for a disc, a tube for a stroke, and no ridge anywhere.
 */
function inflate({ values, columns, spacing }: Field): Float32Array {
  const inside: number[] = [];
  const shares: number[] = [];
  let deepest = 1;
  for (let at = columns; at < values.length - columns; at++) {
    const depth = -values[at];
    if (depth <= 0) continue;
    deepest = Math.max(deepest, depth / spacing);
    // A neighbour beyond the edge stands for a zero at the edge itself, which is nearer than a cell.
    let weight = 4;
    for (const other of [at - 1, at + 1, at - columns, at + columns]) {
      if (values[other] > 0) weight += values[other] / Math.max(depth, 0.01 * spacing);
    }
    inside.push(at);
    shares.push(1 / weight);
  }
  // Successive over-relaxation, with about the best factor for a disc of that depth.
  const overshoot = 2 / (1 + 1.7 / deepest);
  const u = new Float32Array(values.length);
  for (let sweep = 0; sweep < 6 + 3 * deepest; sweep++) {
    for (let index = 0; index < inside.length; index++) {
      const at = inside[index];
      const sum = u[at - 1] + u[at + 1] + u[at - columns] + u[at + columns] + 4;
      u[at] += overshoot * (sum * shares[index] - u[at]);
    }
  }
  return u;
}

/** Four numbers for each cell: the x and y of the cushion's normal, the distance, and nothing. */
export function reliefOf(distances: Field): Float32Array {
  const { values, columns } = distances;
  const u = inflate(distances);
  const relief = new Float32Array(4 * values.length);
  const slope = (at: number, step: number): number => {
    const [isBefore, isAfter] = [values[at - step] < 0, values[at + step] < 0];
    if (isBefore === isAfter) return (u[at + step] - u[at - step]) / 2;
    return isAfter ? u[at + step] - u[at] : u[at] - u[at - step];
  };
  for (let at = 0; at < values.length; at++) {
    relief[4 * at + 2] = values[at];
    if (at < columns || at >= values.length - columns) continue;
    const isInside = values[at] < 0;
    // The normal of z = √u lies along (−∇u / 2, √u). Beyond the edge it points straight outwards.
    const x = isInside ? -slope(at, 1) / 2 : values[at + 1] - values[at - 1];
    const y = isInside ? -slope(at, columns) / 2 : values[at + columns] - values[at - columns];
    const length = Math.sqrt(x * x + y * y + Math.max(0, u[at])) || 1;
    relief[4 * at] = x / length;
    relief[4 * at + 1] = y / length;
  }
  return relief;
}
