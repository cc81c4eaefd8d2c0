import type { Context2D } from '../../../bridge/context-2d.js';
import { HALF_FIELD } from '../sim/constants.js';
import { PADDLE_HALF_DEPTH } from '../sim/paddle.js';
import type { Playfield } from '../sim/playfield.js';
import type { TableCamera } from './table-camera.js';

const OUTLINE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

/** Strokes the hit boxes on the floor. */
export function drawDebugOverlay(
  context: Context2D,
  camera: TableCamera,
  playfield: Playfield,
): void {
  const { wall, paddle, balls, radius } = playfield;
  const box = (x: number, z: number, halfWidth: number, halfDepth: number): void => {
    OUTLINE.forEach(([sideX, sideZ], index) => {
      const point = camera.project(x + sideX * halfWidth, 0, z + sideZ * halfDepth);
      context[index ? 'lineTo' : 'moveTo'](point.x, point.y);
    });
  };
  box(0, 0, HALF_FIELD, HALF_FIELD);
  box(paddle.x, paddle.z, paddle.width / 2, PADDLE_HALF_DEPTH);
  wall.bricks.forEach((brick, cell) => {
    const { halfWidth, halfDepth } = wall.sizeOf(cell);
    if (brick) box(wall.x(cell), wall.z(cell), halfWidth, halfDepth);
  });
  for (const ball of balls) {
    const { x, y, scale } = camera.project(ball.x, 0, ball.z);
    context.moveTo(x + radius * scale, y);
    context.arc(x, y, radius * scale, 0, 2 * Math.PI);
  }
  context.stroke();
}
