import type { FitTransform } from './object-fit.js';
import type { Outline } from './path/outline.js';
import { countSegments, simplify } from './path/simplify.js';
import { runToCompletion } from './time-slicing.js';

/** A band that paints its bounding box this many times over looks solid. */
const MAX_OVERDRAW = 3;
const MIN_SEGMENTS = 1500;
const MIN_SUBPATHS = 500;
/** Of the diagonal. A path whose mean segment is shorter is a curve, which simplifying would cut across. */
const MIN_JAGGED_SEGMENT = 0.02;

/**
 * Simplifies a jagged path, such as noisy data, whose band would paint the same pixels many times.
 * The picture hardly changes, and a frame without a GPU is several times quicker.
 */
export function limitOverdraw(
  outline: Outline,
  { scaleX, scaleY }: FitTransform,
  thickness: number,
): Outline {
  const { subpaths, segments, bounds } = outline;
  const width = (bounds.right - bounds.left) * scaleX;
  const height = (bounds.bottom - bounds.top) * scaleY;
  const length = outline.length * Math.min(scaleX, scaleY);
  const fraction =
    (MAX_OVERDRAW * (width + thickness) * (height + thickness)) / (length * thickness);
  const isJagged = length / segments > MIN_JAGGED_SEGMENT * Math.hypot(width, height);
  if (!(isJagged && segments > MIN_SEGMENTS && fraction < 1)) return outline;
  const maxSegments = Math.max(MIN_SEGMENTS, fraction * segments);
  const maxSubpaths = Math.max(MIN_SUBPATHS, fraction * subpaths.length);
  const simplified = runToCompletion(simplify(subpaths, maxSegments, maxSubpaths));
  return { ...outline, subpaths: simplified, segments: countSegments(simplified) };
}
