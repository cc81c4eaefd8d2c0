export interface Point {
  x: number;
  y: number;
}

/** The part of a drawing that is visible, in the drawing's own units. */
export interface ViewBox extends Point {
  width: number;
  height: number;
}

/** Room around the points, as a fraction of their extent, so that they can be dragged outward. */
const MARGIN = 0.1;

export function minAndMax(values: readonly number[]): [lowest: number, highest: number] {
  return [
    values.reduce((lowest, value) => Math.min(lowest, value), Infinity),
    values.reduce((highest, value) => Math.max(highest, value), -Infinity),
  ];
}

/** With `aspectRatio`, both axes have one scale in a box of that shape. */
export function fitViewBox(points: readonly Point[], aspectRatio?: number): ViewBox {
  const [left, right] = minAndMax(points.map(({ x }) => x));
  const [top, bottom] = minAndMax(points.map(({ y }) => y));
  let width = (right - left || 1) * (1 + (aspectRatio ? 2 * MARGIN : MARGIN));
  let height = (bottom - top || 1) * (1 + (aspectRatio ? 2 * MARGIN : 5 * MARGIN));
  if (aspectRatio) {
    width = Math.max(width, height * aspectRatio);
    height = width / aspectRatio;
  }
  return { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height };
}

/** Rounds to the fewest decimals that still place a point to within a pixel on the screen. */
export function roundToPixel(value: number, extent: number): number {
  const decimals = Math.ceil(Math.log10(300 / extent));
  return Number(value.toFixed(Math.min(20, Math.max(0, decimals))));
}
