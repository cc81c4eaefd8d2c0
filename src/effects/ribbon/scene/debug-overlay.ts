import type { Context2D } from '../../../bridge/context-2d.js';
import type { BandModel } from '../sim/band-model.js';
import { JOIN_INNER, RIGHT, VERTEX_FLOATS } from '../sim/triangle-strip.js';

function drawCenterLine(context: Context2D, { line: { xs, ys, subpaths } }: BandModel): void {
  context.beginPath();
  for (const { first, last } of subpaths) {
    context.moveTo(xs[first], ys[first]);
    for (let i = first + 1; i <= last; i++) context.lineTo(xs[i], ys[i]);
  }
  context.stroke();
}

/** Drawn at the full thickness, before the shader applies narrowing, taper, twist and weave. */
function drawVertices(
  context: Context2D,
  { strip: { vertices, vertexCount }, thickness }: BandModel,
): void {
  for (let i = 0; i < vertexCount * VERTEX_FLOATS; i += VERTEX_FLOATS) {
    const flags = vertices[i + 7];
    const offset = flags & JOIN_INNER ? 0 : (flags & RIGHT ? thickness : -thickness) / 2;
    const x = vertices[i] + vertices[i + 2] * offset;
    context.fillRect(x - 1, vertices[i + 1] + vertices[i + 3] * offset - 1, 2, 2);
  }
}

function drawControlPoints(context: Context2D, { outline, layout }: BandModel): void {
  const { scaleX, scaleY, shiftX, shiftY } = layout.transform;
  context.strokeStyle = context.fillStyle = '#ff7a00';
  context.beginPath();
  for (const { points } of outline.subpaths) {
    for (let i = 0; i < points.length; i += 2) {
      const [x, y] = [points[i] * scaleX + shiftX, points[i + 1] * scaleY + shiftY];
      context.fillRect(x - 3, y - 3, 6, 6);
      // Each handle is joined to its end of the curve, but not to the other handle.
      if (i === 0 || i % 6 === 4) context.moveTo(x, y);
      else context.lineTo(x, y);
    }
  }
  context.stroke();
}

export function drawDebugOverlay(context: Context2D, band: BandModel): void {
  context.translate(band.pan.x, band.pan.y);
  drawCenterLine(context, band);
  drawVertices(context, band);
  if (!band.isTrail) drawControlPoints(context, band);
}
