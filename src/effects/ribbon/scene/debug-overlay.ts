import type { Context2D } from '../../../bridge/context-2d.js';
import type { Band } from '../sim/band.js';
import { HINGE, RIGHT, VERTEX_FLOATS } from '../sim/strip.js';

function drawCentreLine(pen: Context2D, { line: { xs, ys, runs } }: Band): void {
  pen.beginPath();
  for (const { first, last } of runs) {
    pen.moveTo(xs[first], ys[first]);
    for (let at = first + 1; at <= last; at++) pen.lineTo(xs[at], ys[at]);
  }
  pen.stroke();
}

/** At the full thickness, before the shader gathers, tapers, twists and weaves them. */
function drawVertices(pen: Context2D, { strip: { vertices, vertexCount }, thickness }: Band): void {
  for (let at = 0; at < vertexCount * VERTEX_FLOATS; at += VERTEX_FLOATS) {
    const flags = vertices[at + 7];
    const offset = flags & HINGE ? 0 : (flags & RIGHT ? thickness : -thickness) / 2;
    const x = vertices[at] + vertices[at + 2] * offset;
    pen.fillRect(x - 1, vertices[at + 1] + vertices[at + 3] * offset - 1, 2, 2);
  }
}

function drawControlPoints(pen: Context2D, { outline, layout }: Band): void {
  const { scaleX, scaleY, shiftX, shiftY } = layout.placement;
  pen.strokeStyle = pen.fillStyle = '#ff7a00';
  pen.beginPath();
  for (const { points } of outline.subpaths) {
    for (let at = 0; at < points.length; at += 2) {
      const [x, y] = [points[at] * scaleX + shiftX, points[at + 1] * scaleY + shiftY];
      pen.fillRect(x - 3, y - 3, 6, 6);
      // Each handle is joined to its end of the curve, but not to the other handle.
      if (at === 0 || at % 6 === 4) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    }
  }
  pen.stroke();
}

export function drawDebugOverlay(pen: Context2D, band: Band): void {
  pen.translate(band.pan.x, band.pan.y);
  drawCentreLine(pen, band);
  drawVertices(pen, band);
  if (!band.isTrail) drawControlPoints(pen, band);
}
