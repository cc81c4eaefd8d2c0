import type { Body } from './body.js';
import type { BodySpec } from './body-spec.js';
import { ShapeMatch } from './shape-matching.js';

const shapeMatch = new ShapeMatch();

/** The CSS `matrix()` that best maps a spec's frame onto its deformed body. */
export function poseOf(body: Body, { side, center, restShape: { hub } }: BodySpec): number[] {
  // On a copy, because fitting writes to the body, and drawing must not change the simulation.
  shapeMatch.fitTo(Object.create(body) as Body);
  const [xx, yx, xy, yy] = [shapeMatch.xx, shapeMatch.yx, shapeMatch.xy, shapeMatch.yy].map(
    (entry) => entry / side,
  );
  const [x, y] = [center[0] + side * hub[0], center[1] + side * hub[1]];
  const matrix = [xx, yx, xy, yy, body.x - xx * x - xy * y, body.y - yx * x - yy * y];
  return matrix.map((entry) => Math.round(1000 * entry) / 1000);
}
