import type { Context2D } from '../../../bridge/context-2d.js';
import type { Body } from '../sim/body.js';
import type { Point } from '../sim/plane.js';

/** Strokes a body's particles and springs, at a moment between its last two steps. */
export function drawDebugOverlay(pen: Context2D, body: Body, blend: number): void {
  const { positions, earlier, hubAt } = body;
  const { linkEnds } = body.mould;
  const between = (at: number): number => earlier[at] + blend * (positions[at] - earlier[at]);
  const placeOf = (at: number): Point => [between(at), between(at + 1)];
  const join = (from: number, to: number): void => {
    pen.moveTo(...placeOf(from));
    pen.lineTo(...placeOf(to));
  };
  pen.beginPath();
  for (let at = 0; at < linkEnds.length; at += 2) join(linkEnds[at], linkEnds[at + 1]);
  for (let at = 0; at < hubAt; at += 2) {
    join(at, hubAt);
    pen.fillRect(between(at) - 2, between(at + 1) - 2, 4, 4);
  }
  pen.stroke();
}
