const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];

/** Two triangles for each quad of four vertices: top left, top right, bottom left, bottom right. */
export function quadIndices(quads: number): Uint32Array {
  return Uint32Array.from(
    { length: 6 * quads },
    (_, at) => 4 * Math.floor(at / 6) + QUAD_CORNERS[at % 6],
  );
}
