import type { View } from '../../../bridge/protocol.js';
import type { Point, Polyline } from './polyline.js';

/** The points that continue a line straight on from one end, until they are `margin` outside the box. */
function continuation(
  { xs, ys }: Polyline,
  end: number,
  neighbour: number,
  { width, height }: View,
  margin: number,
): Point[] {
  const [stepX, stepY] = [xs[end] - xs[neighbour], ys[end] - ys[neighbour]];
  const stepsOut = (from: number, step: number, side: number): number =>
    from < -margin || from > side + margin
      ? 0
      : Math.abs(((step > 0 ? side + margin : -margin) - from) / step);
  const steps = Math.min(stepsOut(xs[end], stepX, width), stepsOut(ys[end], stepY, height));
  const count = Math.ceil(Math.min(steps, 200));
  return Array.from({ length: count }, (_, at) => {
    const along = (steps * (at + 1)) / count;
    return { x: xs[end] + along * stepX, y: ys[end] + along * stepY };
  });
}

/** Fills `line` with `source`, lengthened so that neither end shows in the box. */
export function extendEnds(source: Polyline, view: View, margin: number, line: Polyline): Polyline {
  const last = source.count - 1;
  if (last < 1) return source;
  const [start, ...rest] = [
    ...continuation(source, 0, 1, view, margin).reverse(),
    ...Array.from({ length: source.count }, (_, at) => ({ x: source.xs[at], y: source.ys[at] })),
    ...continuation(source, last, last - 1, view, margin),
  ];
  line.clear();
  line.moveTo(start.x, start.y, false);
  for (const { x, y } of rest) line.lineTo(x, y);
  return line;
}
