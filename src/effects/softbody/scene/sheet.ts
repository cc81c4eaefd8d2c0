import type { Body } from '../sim/body.js';
import type { Point } from '../sim/plane.js';
import type { Silhouette } from '../sim/silhouette.js';
import type { Warp } from '../sim/warp.js';

/** Per vertex: its place, the four slopes of the warp there, and four numbers for the face. */
export const VERTEX_FLOATS = 10;

/** A grid of triangles over a silhouette, which a warp carries along with a body. */
export class Sheet {
  /** Each vertex's place in the silhouette. */
  readonly points: Point[] = [];
  readonly triangles: number[] = [];
  private readonly columns: number;
  private readonly cellWidth: number;
  private readonly cellHeight: number;
  private readonly shares: Float32Array;
  private readonly pinned: Float64Array;

  /** `cells` span the longer side. `margin` is what is drawn beyond the silhouette. */
  constructor(
    { width, height, distances }: Silhouette,
    private readonly warp: Warp,
    cells: number,
    margin: number,
    isCutOut: boolean,
  ) {
    const [across, down] = [width, height].map((side) => Math.max(2, Math.ceil(side * cells)));
    const columns = (this.columns = across + 1);
    this.cellWidth = (width + 2 * margin) / across;
    this.cellHeight = (height + 2 * margin) / down;
    const reach = Math.hypot(this.cellWidth, this.cellHeight) / 2 + margin + distances.spacing;
    for (let row = 0; row <= down; row++) {
      for (let column = 0; column <= across; column++) {
        const [x, y] = [(column - across / 2) * this.cellWidth, (row - down / 2) * this.cellHeight];
        const at = this.points.push([x, y]) - 1;
        if (row === down || column === across) continue;
        // A cut-out may have a faint glow anywhere, so only a plain shape sheds its empty corners.
        const isEmpty = distances.at(x + this.cellWidth / 2, y + this.cellHeight / 2) > reach;
        if (isEmpty && !isCutOut) continue;
        this.triangles.push(at, at + columns, at + 1, at + 1, at + columns, at + columns + 1);
      }
    }
    const pins = warp.pins.length;
    this.pinned = new Float64Array(2 * pins);
    this.shares = new Float32Array(this.points.length * pins);
    this.points.forEach((point, at) => warp.writeShares(point, this.shares, at * pins));
  }

  /** Writes each vertex's place and slopes, for a moment between the body's last two steps. */
  drape(body: Body, blend: number, vertices: Float32Array, start: number): void {
    const { shares, pinned, columns } = this;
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
    const row = columns * VERTEX_FLOATS;
    for (let vertex = 0; vertex < count; vertex++) {
      const at = start + vertex * VERTEX_FLOATS;
      const column = vertex % columns;
      const left = column ? at - VERTEX_FLOATS : at;
      const right = column < columns - 1 ? at + VERTEX_FLOATS : at;
      const above = vertex >= columns ? at - row : at;
      const below = vertex < count - columns ? at + row : at;
      const perWidth = VERTEX_FLOATS / ((right - left) * this.cellWidth * body.size);
      const perHeight = row / ((below - above) * this.cellHeight * body.size);
      vertices[at + 2] = (vertices[right] - vertices[left]) * perWidth;
      vertices[at + 3] = (vertices[right + 1] - vertices[left + 1]) * perWidth;
      vertices[at + 4] = (vertices[below] - vertices[above]) * perHeight;
      vertices[at + 5] = (vertices[below + 1] - vertices[above + 1]) * perHeight;
    }
  }
}
