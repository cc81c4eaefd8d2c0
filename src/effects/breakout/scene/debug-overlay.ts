import type { Context2D } from '../../../bridge/context-2d.js';
import { HALF_FIELD } from '../sim/field.js';
import { PADDLE_HALF_DEPTH } from '../sim/paddle.js';
import type { Rally } from '../sim/rally.js';
import type { Framing } from './framing.js';

const OUTLINE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

/** Strokes the hit boxes on the floor. */
export function drawDebugOverlay(pen: Context2D, framing: Framing, rally: Rally): void {
  const { wall, paddle, balls, radius } = rally;
  const box = (x: number, z: number, halfWidth: number, halfDepth: number): void => {
    OUTLINE.forEach(([sideX, sideZ], at) => {
      const point = framing.project(x + sideX * halfWidth, 0, z + sideZ * halfDepth);
      pen[at ? 'lineTo' : 'moveTo'](point.x, point.y);
    });
  };
  box(0, 0, HALF_FIELD, HALF_FIELD);
  box(paddle.x, paddle.z, paddle.width / 2, PADDLE_HALF_DEPTH);
  wall.bricks.forEach((brick, cell) => {
    if (brick) box(wall.grid.x(cell), wall.grid.z(cell), wall.halfWidth, wall.halfDepth);
  });
  for (const ball of balls) {
    const { x, y, scale } = framing.project(ball.x, 0, ball.z);
    pen.moveTo(x + radius * scale, y);
    pen.arc(x, y, radius * scale, 0, 2 * Math.PI);
  }
  pen.stroke();
}
