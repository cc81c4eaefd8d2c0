import type { View } from '../../../bridge/protocol.js';
import type { Bounds } from '../../../geometry/bounds.js';
import type { Polyline, Run } from './polyline.js';
import { turnCosine } from './soften.js';
import { MITER_LIMIT } from './strip.js';
import type { Style } from './style.js';

/** From path units to CSS px. */
export interface Placement {
  scaleX: number;
  scaleY: number;
  shiftX: number;
  shiftY: number;
}

/** How far a band reaches from its centre line, in CSS px. */
export interface Reach {
  halfWidth: number;
  taper: number;
  isMitered: boolean;
  /** The ripple, and any room to spare. */
  swing: number;
}

export const NO_MARGINS: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

/** However thick the band is, its path gets this share of the box. */
const LEAST_ROOM = 0.2;
/** These keep a path that is all but a line or a point from filling the box at an absurd scale. */
const LARGEST_SPAN = 1e6;
const LARGEST_SCALE = 1e12;

/** Fits `frame` into the box, less its margins in CSS px. */
export function place(
  frame: Bounds,
  fit: Style['fit'],
  view: View,
  margins = NO_MARGINS,
): Placement {
  if (fit === 'none')
    return { scaleX: 1, scaleY: 1, shiftX: 0 - frame.left, shiftY: 0 - frame.top };
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const roomX = Math.max(view.width - margins.left - margins.right, LEAST_ROOM * view.width);
  const roomY = Math.max(view.height - margins.top - margins.bottom, LEAST_ROOM * view.height);
  const contained = Math.min(roomX / width, roomY / height, LARGEST_SCALE);
  const limited = (scale: number): number =>
    scale * Math.max(width, height) < LARGEST_SPAN && scale < LARGEST_SCALE ? scale : contained;
  const uniform = fit === 'cover' ? limited(Math.max(roomX / width, roomY / height)) : contained;
  const scaleX = fit === 'fill' ? limited(roomX / width) : uniform;
  const scaleY = fit === 'fill' ? limited(roomY / height) : uniform;
  return {
    scaleX,
    scaleY,
    shiftX: (view.width + margins.left - margins.right - scaleX * (frame.left + frame.right)) / 2,
    shiftY: (view.height + margins.top - margins.bottom - scaleY * (frame.top + frame.bottom)) / 2,
  };
}

/** The band's width at a point, as a share of its thickness. The taper is that of band.vert.glsl. */
function widthAt(line: Polyline, run: Run, at: number, { taper, isMitered }: Reach): number {
  const { first, last, closed } = run;
  const isJoin = isMitered && at < last && (closed || at > first);
  const miter = isJoin ? Math.sqrt(2 / (1 + turnCosine(line, first, last, at))) : 1;
  const share = (line.distances[at] - line.distances[first]) / line.lengthOf(run);
  const narrowing = closed || first === last ? 0 : taper * (2 * share - 1) ** 2;
  return (miter <= MITER_LIMIT ? miter : 1) * (1 - narrowing);
}

/**
 * How far, in CSS px, a band sticks out of each side of `frame` when that is shown at `scale`.
 * `line` is its path, sampled at `lineScale`.
 */
export function overhang(
  line: Polyline,
  lineScale: number,
  frame: Bounds,
  scale: number,
  reach: Reach,
): Bounds {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const run of line.runs) {
    for (let at = run.first; at <= run.last; at++) {
      const radius = reach.swing + reach.halfWidth * widthAt(line, run, at, reach);
      const x = line.xs[at] / lineScale;
      const y = line.ys[at] / lineScale;
      // What lies outside a viewBox is cropped, and gets no more room than what is on its edge.
      left = Math.max(left, radius - Math.max(0, x - frame.left) * scale);
      right = Math.max(right, radius - Math.max(0, frame.right - x) * scale);
      top = Math.max(top, radius - Math.max(0, y - frame.top) * scale);
      bottom = Math.max(bottom, radius - Math.max(0, frame.bottom - y) * scale);
    }
  }
  return { left, top, right, bottom };
}
