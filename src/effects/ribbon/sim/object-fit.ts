import type { View } from '../../../bridge/protocol.js';
import type { Bounds } from '../../../geometry/bounds.js';
import type { Polyline, SubpathRange } from './polyline.js';
import { turnCosine } from './smoothing.js';
import { MITER_LIMIT } from './triangle-strip.js';
import type { Style } from './style.js';

/** From path units to CSS px. */
export interface FitTransform {
  scaleX: number;
  scaleY: number;
  shiftX: number;
  shiftY: number;
}

/** How far a band extends from its centre line, in CSS px. */
export interface BandExtent {
  halfWidth: number;
  taper: number;
  isMitered: boolean;
  /** The wave's amplitude, plus any empty margin. */
  padding: number;
}

export const NO_MARGINS: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

/** However thick the band is, its path gets this fraction of the box. */
const MIN_BOX_FRACTION = 0.2;
/** These limit the scale of a path that is almost a line or a point. */
const MAX_SPAN = 1e6;
const MAX_SCALE = 1e12;

/** Fits `frame` into the box, less its margins in CSS px. */
export function fitToBox(
  frame: Bounds,
  fit: Style['fit'],
  view: View,
  margins = NO_MARGINS,
): FitTransform {
  if (fit === 'none')
    return { scaleX: 1, scaleY: 1, shiftX: 0 - frame.left, shiftY: 0 - frame.top };
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const roomX = Math.max(view.width - margins.left - margins.right, MIN_BOX_FRACTION * view.width);
  const roomY = Math.max(
    view.height - margins.top - margins.bottom,
    MIN_BOX_FRACTION * view.height,
  );
  const contained = Math.min(roomX / width, roomY / height, MAX_SCALE);
  const limited = (scale: number): number =>
    scale * Math.max(width, height) < MAX_SPAN && scale < MAX_SCALE ? scale : contained;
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

/** The band's width at a point, as a fraction of its thickness. The taper is that of band.vert.glsl. */
function widthAt(
  line: Polyline,
  subpath: SubpathRange,
  i: number,
  { taper, isMitered }: BandExtent,
): number {
  const { first, last, closed } = subpath;
  const isJoin = isMitered && i < last && (closed || i > first);
  const miter = isJoin ? Math.sqrt(2 / (1 + turnCosine(line, first, last, i))) : 1;
  const fraction = (line.distances[i] - line.distances[first]) / line.lengthOf(subpath);
  const narrowing = closed || first === last ? 0 : taper * (2 * fraction - 1) ** 2;
  return (miter <= MITER_LIMIT ? miter : 1) * (1 - narrowing);
}

/**
 * How far, in CSS px, a band sticks out of each side of `frame` when that is shown at `scale`.
 * `line` is its path, sampled at `lineScale`.
 */
export function requiredMargins(
  line: Polyline,
  lineScale: number,
  frame: Bounds,
  scale: number,
  extent: BandExtent,
): Bounds {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const subpath of line.subpaths) {
    for (let i = subpath.first; i <= subpath.last; i++) {
      const radius = extent.padding + extent.halfWidth * widthAt(line, subpath, i, extent);
      const x = line.xs[i] / lineScale;
      const y = line.ys[i] / lineScale;
      // What lies outside a viewBox is cropped, and gets no more room than what is on its edge.
      left = Math.max(left, radius - Math.max(0, x - frame.left) * scale);
      right = Math.max(right, radius - Math.max(0, frame.right - x) * scale);
      top = Math.max(top, radius - Math.max(0, y - frame.top) * scale);
      bottom = Math.max(bottom, radius - Math.max(0, frame.bottom - y) * scale);
    }
  }
  return { left, top, right, bottom };
}
