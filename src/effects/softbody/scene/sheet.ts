import type { Body } from '../sim/body.js';
import type { Point } from '../sim/plane.js';
import type { Silhouette } from '../sim/silhouette.js';
import type { Warp } from '../sim/warp.js';

/** Per vertex: its place, the four slopes of the warp there, and four numbers for the face. */
export const VERTEX_FLOATS = 10;

/** Bends a square grid, from −1 to 1, into a disc, so that no pixel is drawn in the empty corners. */
function intoDisc([x, y]: Point): Point {
  // A little larger, because the straight sides of the outer cells cut into the circle.
  return [1.02 * x * Math.sqrt(1 - (y * y) / 2), 1.02 * y * Math.sqrt(1 - (x * x) / 2)];
}

/** A grid of triangles over a silhouette, which a warp carries along with a body. */
export class Sheet {
  /** Each vertex's place in the silhouette. */
  readonly points: Point[] = [];
  readonly triangles: number[] = [];
  /** For each vertex, those to its left and right, and above and below it. */
  private readonly neighbours: number[] = [];
  /** For each vertex, the inverse of the 2×2 matrix of the spans between those, at rest. */
  private readonly perSpans: number[] = [];
  private readonly shares: Float32Array;
  private readonly pinned: Float64Array;

  /** `cells` span the longer side. `margin` is what is drawn beyond the silhouette. */
  constructor(
    { width, height, isDisc }: Silhouette,
    private readonly warp: Warp,
    cells: number,
    margin: number,
  ) {
    const { points, neighbours } = this;
    const [across, down] = [width, height].map((side) => Math.max(2, Math.ceil(side * cells)));
    for (let row = 0; row <= down; row++) {
      for (let column = 0; column <= across; column++) {
        const inGrid: Point = [(2 * column) / across - 1, (2 * row) / down - 1];
        const [x, y] = isDisc ? intoDisc(inGrid) : inGrid;
        const at = points.push([x * (width / 2 + margin), y * (height / 2 + margin)]) - 1;
        const right = column < across ? at + 1 : at;
        const below = row < down ? at + across + 1 : at;
        neighbours.push(column ? at - 1 : at, right, row ? at - across - 1 : at, below);
        if (right === at || below === at) continue;
        // Diagonals run towards the corners, where a disc's cells are flat the other way.
        const isFalling = 2 * column < across === 2 * row < down;
        if (isFalling) this.triangles.push(at, below, below + 1, at, below + 1, right);
        else this.triangles.push(at, below, right, right, below, below + 1);
      }
    }
    const pins = warp.pins.length;
    this.pinned = new Float64Array(2 * pins);
    this.shares = new Float32Array(points.length * pins);
    points.forEach((point, at) => {
      warp.writeShares(point, this.shares, at * pins);
      const [left, right, above, below] = neighbours
        .slice(4 * at, 4 * at + 4)
        .map((other) => points[other]);
      const [acrossX, acrossY] = [right[0] - left[0], right[1] - left[1]];
      const [downX, downY] = [below[0] - above[0], below[1] - above[1]];
      const area = acrossX * downY - acrossY * downX;
      this.perSpans.push(downY / area, -acrossY / area, -downX / area, acrossX / area);
    });
  }

  /** Writes each vertex's place and slopes, for a moment between the body's last two steps. */
  drape(body: Body, blend: number, vertices: Float32Array, start: number): void {
    const { shares, pinned, neighbours, perSpans } = this;
    const { pins } = this.warp;
    const { positions, earlier } = body;
    const count = this.points.length;
    for (let pin = 0; pin < pins.length; pin++) {
      const at = pins[pin];
      pinned[2 * pin] = earlier[at] + blend * (positions[at] - earlier[at]);
      pinned[2 * pin + 1] = earlier[at + 1] + blend * (positions[at + 1] - earlier[at + 1]);
    }
    for (let vertex = 0, share = 0; vertex < count; vertex++) {
      let x = 0;
      let y = 0;
      for (let at = 0; at < pinned.length; at += 2, share++) {
        x += shares[share] * pinned[at];
        y += shares[share] * pinned[at + 1];
      }
      vertices[start + vertex * VERTEX_FLOATS] = x;
      vertices[start + vertex * VERTEX_FLOATS + 1] = y;
    }
    // Slopes from the neighbours vary smoothly, where each triangle's own would show as facets.
    for (let vertex = 0, entry = 0; vertex < count; vertex++, entry += 4) {
      for (let axis = 0; axis < 2; axis++) {
        const first = start + axis;
        const left = vertices[first + neighbours[entry] * VERTEX_FLOATS];
        const above = vertices[first + neighbours[entry + 2] * VERTEX_FLOATS];
        const across = (vertices[first + neighbours[entry + 1] * VERTEX_FLOATS] - left) / body.size;
        const down = (vertices[first + neighbours[entry + 3] * VERTEX_FLOATS] - above) / body.size;
        const at = first + vertex * VERTEX_FLOATS;
        vertices[at + 2] = across * perSpans[entry] + down * perSpans[entry + 1];
        vertices[at + 4] = across * perSpans[entry + 2] + down * perSpans[entry + 3];
      }
    }
  }
}
