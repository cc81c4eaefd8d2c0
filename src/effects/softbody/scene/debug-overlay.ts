import type { Context2D } from '../../../bridge/context-2d.js';
import type { Body } from '../sim/body.js';
import type { Point } from '../sim/polygon.js';

/** Draws a body's particles and springs, interpolated between its last two steps. */
export function drawDebugOverlay(context: Context2D, body: Body, blend: number): void {
  const { positions, previousPositions, hubOffset } = body;
  const { linkEnds } = body.restShape;
  const between = (i: number): number =>
    previousPositions[i] + blend * (positions[i] - previousPositions[i]);
  const placeOf = (i: number): Point => [between(i), between(i + 1)];
  const join = (from: number, to: number): void => {
    context.moveTo(...placeOf(from));
    context.lineTo(...placeOf(to));
  };
  context.beginPath();
  for (let i = 0; i < linkEnds.length; i += 2) join(linkEnds[i], linkEnds[i + 1]);
  for (let i = 0; i < hubOffset; i += 2) {
    join(i, hubOffset);
    context.fillRect(between(i) - 2, between(i + 1) - 2, 4, 4);
  }
  context.stroke();
}
