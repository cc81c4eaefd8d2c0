import { MathUtils } from 'three';
import type { Body } from '../sim/body.js';
import { overlaps } from '../sim/free-space.js';
import { VERTEX_FLOATS } from './deformed-grid.js';

/** How far a body's colour reaches, as a fraction of the smaller of two bodies. */
const REACH = 0.3;

/**
 * For each vertex of a body, writes the sum of its neighbours' colours, each times its nearness, and
 * the sum of the nearnesses. `vertices` and `light` hold that body's vertices only.
 */
export function writeNeighborLight(
  body: Body,
  colors: ReadonlyMap<Body, readonly number[]>,
  vertices: Float32Array,
  light: Float32Array,
): void {
  light.fill(0);
  for (const [other, color] of colors) {
    const reach = REACH * Math.min(body.size, other.size);
    if (other === body || !overlaps(body, other, reach)) continue;
    const { cos, sin, size } = other;
    const { hub, silhouette } = other.restShape;
    const { distances } = silhouette;
    for (let i = 0, vertex = 0; i < light.length; i += 4, vertex += VERTEX_FLOATS) {
      // The neighbour counts as rigid, which is near enough for a soft light.
      const offsetX = (vertices[vertex] - other.x) / size;
      const offsetY = (vertices[vertex + 1] - other.y) / size;
      const x = hub[0] + cos * offsetX + sin * offsetY;
      const y = hub[1] - sin * offsetX + cos * offsetY;
      const beyond = Math.max(
        0,
        Math.abs(x) - distances.width / 2,
        Math.abs(y) - distances.height / 2,
      );
      const nearness = 1 - MathUtils.smoothstep(size * (distances.sample(x, y) + beyond), 0, reach);
      for (let channel = 0; channel < 3; channel++) light[i + channel] += nearness * color[channel];
      light[i + 3] += nearness;
    }
  }
}
