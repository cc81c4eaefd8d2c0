import { ScalarField } from './scalar-field.js';
import type { Point } from './polygon.js';
import { distanceToBox } from './rounded-box.js';

/** What a body is cut to. It is centred on the origin, and its longer side is 1. */
export interface Silhouette {
  width: number;
  height: number;
  /** One polygon around all of it, clockwise on the screen. */
  outline: Point[];
  /** Whether the rim must keep the outline's corners, at the cost of even spacing. */
  hasCorners: boolean;
  isDisc: boolean;
  /** The signed distance to the nearest edge, holes included. Negative inside. */
  distances: ScalarField;
}

export type PlainShape = 'circle' | 'rounded' | 'square';

const CORNER_RADII = { circle: 0.5, rounded: 0.24, square: 0 };
const STEPS_PER_CORNER = 64;
const RESOLUTION = 96;

/** All three are a square with rounded corners. The outline starts at the middle of the bottom. */
export function plainSilhouette(shape: PlainShape): Silhouette {
  const radius = CORNER_RADII[shape];
  const inset = 0.5 - radius;
  const outline: Point[] = [[0, 0.5]];
  for (let corner = 1; corner <= 4; corner++) {
    const center = ((corner + 0.5) * Math.PI) / 2;
    const [x, y] = [Math.sign(Math.cos(center)) * inset, Math.sign(Math.sin(center)) * inset];
    for (let step = 0; step <= (radius && STEPS_PER_CORNER); step++) {
      const angle = ((corner + step / STEPS_PER_CORNER) * Math.PI) / 2;
      outline.push([x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
    }
  }
  const box = {
    left: -0.5,
    top: -0.5,
    right: 0.5,
    bottom: 0.5,
    radii: Array<number>(4).fill(radius),
  };
  const distances = ScalarField.around(1, 1, RESOLUTION).fill((x, y) =>
    // A square's outline has mitred corners.
    radius ? distanceToBox(box, x, y) : Math.max(Math.abs(x), Math.abs(y)) - 0.5,
  );
  return {
    width: 1,
    height: 1,
    outline,
    hasCorners: !radius,
    isDisc: shape === 'circle',
    distances,
  };
}
