import type { Body } from '../sim/body.js';
import type { Point } from '../sim/polygon.js';
import type { Silhouette } from '../sim/silhouette.js';
import type { ThinPlateSpline } from '../sim/thin-plate-spline.js';

/** Per vertex: the position (2), the deformation gradient (4) and the face's expression (4). */
export const VERTEX_FLOATS = 10;

/** Bends a square grid, from −1 to 1, into a disc, so that no pixel is drawn in the empty corners. */
function intoDisc([x, y]: Point): Point {
  // A little larger, because the straight sides of the outer cells cut into the circle.
  return [1.02 * x * Math.sqrt(1 - (y * y) / 2), 1.02 * y * Math.sqrt(1 - (x * x) / 2)];
}

/** A triangle grid over a silhouette, which a thin-plate spline deforms to follow a body. */
export class DeformedGrid {
  /** Each vertex's rest position in the silhouette. */
  readonly points: Point[] = [];
  readonly triangles: number[] = [];
  /** Those of the ring of cells around the grid, if it has one. */
  readonly haloTriangles: number[] = [];
  /** For each vertex, the indices of its left, right, upper and lower neighbours. */
  private readonly neighbors: number[] = [];
  /** For each vertex, the inverse of the 2×2 matrix of the rest vectors between those neighbours. */
  private readonly inverseSpans: number[] = [];
  private readonly weights: Float32Array;
  private readonly controlPositions: Float64Array;

  /** `cells` span the longer side. `margin` is what is drawn beyond the silhouette, and `halo` is the width of one more ring of cells. */
  constructor(
    { width, height, isDisc }: Silhouette,
    private readonly spline: ThinPlateSpline,
    cells: number,
    margin: number,
    halo: number,
  ) {
    const { points, neighbors } = this;
    const rings = halo ? 1 : 0;
    const [across, down] = [width, height].map(
      (side) => Math.max(2, Math.ceil(side * cells)) + 2 * rings,
    );
    const placeOf = (line: number, lines: number, side: number): number => {
      const place = (2 * line - lines) / (lines - 2 * rings);
      return Math.abs(place) > 1 ? Math.sign(place) * (1 + halo / (side / 2 + margin)) : place;
    };
    for (let row = 0; row <= down; row++) {
      for (let column = 0; column <= across; column++) {
        const inGrid: Point = [placeOf(column, across, width), placeOf(row, down, height)];
        const [x, y] = isDisc ? intoDisc(inGrid) : inGrid;
        const i = points.push([x * (width / 2 + margin), y * (height / 2 + margin)]) - 1;
        const right = column < across ? i + 1 : i;
        const below = row < down ? i + across + 1 : i;
        neighbors.push(column ? i - 1 : i, right, row ? i - across - 1 : i, below);
        if (right === i || below === i) continue;
        // Diagonals run towards the corners, where a disc's cells are flat the other way.
        const isFalling = 2 * column < across === 2 * row < down;
        const isHalo = Math.min(column, row, across - 1 - column, down - 1 - row) < rings;
        const triangles = isHalo ? this.haloTriangles : this.triangles;
        if (isFalling) triangles.push(i, below, below + 1, i, below + 1, right);
        else triangles.push(i, below, right, right, below, below + 1);
      }
    }
    const controlCount = spline.controlOffsets.length;
    this.controlPositions = new Float64Array(2 * controlCount);
    this.weights = new Float32Array(points.length * controlCount);
    points.forEach((point, i) => {
      spline.writeWeights(point, this.weights, i * controlCount);
      const [left, right, above, below] = neighbors
        .slice(4 * i, 4 * i + 4)
        .map((other) => points[other]);
      const [acrossX, acrossY] = [right[0] - left[0], right[1] - left[1]];
      const [downX, downY] = [below[0] - above[0], below[1] - above[1]];
      const area = acrossX * downY - acrossY * downX;
      this.inverseSpans.push(downY / area, -acrossY / area, -downX / area, acrossX / area);
    });
  }

  /** Writes each vertex's position and deformation gradient, interpolated between the last two steps. */
  deform(body: Body, blend: number, vertices: Float32Array, start: number): void {
    const { weights, controlPositions, neighbors, inverseSpans } = this;
    const { controlOffsets } = this.spline;
    const { positions, previousPositions } = body;
    const count = this.points.length;
    for (let control = 0; control < controlOffsets.length; control++) {
      const i = controlOffsets[control];
      controlPositions[2 * control] =
        previousPositions[i] + blend * (positions[i] - previousPositions[i]);
      controlPositions[2 * control + 1] =
        previousPositions[i + 1] + blend * (positions[i + 1] - previousPositions[i + 1]);
    }
    for (let vertex = 0, weightIndex = 0; vertex < count; vertex++) {
      let x = 0;
      let y = 0;
      for (let i = 0; i < controlPositions.length; i += 2, weightIndex++) {
        x += weights[weightIndex] * controlPositions[i];
        y += weights[weightIndex] * controlPositions[i + 1];
      }
      vertices[start + vertex * VERTEX_FLOATS] = x;
      vertices[start + vertex * VERTEX_FLOATS + 1] = y;
    }
    // Central differences give a smooth gradient. One per triangle would show as facets.
    for (let vertex = 0, entry = 0; vertex < count; vertex++, entry += 4) {
      for (let axis = 0; axis < 2; axis++) {
        const first = start + axis;
        const left = vertices[first + neighbors[entry] * VERTEX_FLOATS];
        const above = vertices[first + neighbors[entry + 2] * VERTEX_FLOATS];
        const across = (vertices[first + neighbors[entry + 1] * VERTEX_FLOATS] - left) / body.size;
        const down = (vertices[first + neighbors[entry + 3] * VERTEX_FLOATS] - above) / body.size;
        const i = first + vertex * VERTEX_FLOATS;
        vertices[i + 2] = across * inverseSpans[entry] + down * inverseSpans[entry + 1];
        vertices[i + 4] = across * inverseSpans[entry + 2] + down * inverseSpans[entry + 3];
      }
    }
  }
}
