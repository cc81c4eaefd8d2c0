import { createContext2D, type Context2D } from '../../../bridge/context-2d.js';
import type { Part, TrackedElement } from '../../../tracking/tracked-element.js';
import type { RoundedBox } from '../messages.js';
import { MAX_OBSTACLES } from '../params.js';
import { isInBody } from './controls.js';

/** Of a line's height. Bodies slide off the rounded ends. */
const TEXT_CORNER_RATIO = 0.2;
/** Of a line's height. Bodies that touched the letters would make them hard to read. */
const TEXT_GAP_RATIO = 0.06;
const MAX_SAMPLE_LENGTH = 200;

/** A line's box is as tall as its font. Bodies should lie on the letters, so it is cut to those. */
function inkBox({ left, top, right, bottom, element }: Part, context: Context2D): RoundedBox {
  const { fontStyle, fontWeight, fontSize, fontFamily, textTransform, writingMode } =
    getComputedStyle(element);
  if (writingMode === 'horizontal-tb') {
    const text = element.textContent.trim().slice(0, MAX_SAMPLE_LENGTH);
    context.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const metrics = context.measureText(textTransform === 'none' ? text : text.toUpperCase());
    const scale = (bottom - top) / (metrics.fontBoundingBoxAscent + metrics.fontBoundingBoxDescent);
    const baseline = top + scale * metrics.fontBoundingBoxAscent;
    top = Math.max(top, baseline - scale * metrics.actualBoundingBoxAscent);
    bottom = Math.min(bottom, baseline + scale * Math.max(0, metrics.actualBoundingBoxDescent));
  }
  const radius = TEXT_CORNER_RATIO * Math.min(right - left, bottom - top);
  const gap = TEXT_GAP_RATIO * Math.min(right - left, bottom - top);
  const radii = Array<number>(4).fill(radius + gap);
  return { left: left - gap, top: top - gap, right: right + gap, bottom: bottom + gap, radii };
}

/** The lines and boxes that bodies land on. The bodies themselves, and what holds the tag, are none. */
export function obstaclesOf(tracked: readonly TrackedElement[], tag: Element): RoundedBox[] {
  const parts = tracked
    .flatMap(({ parts }) => parts)
    .filter(({ element }) => !isInBody(element, tag))
    .filter(({ kind, element }) => kind === 'text' || !element.contains(tag));
  if (parts.length > MAX_OBSTACLES) {
    const found = `${parts.length} lines and boxes in the tag's box`;
    throw new Error(`${found} are more than the limit of ${MAX_OBSTACLES}`);
  }
  const context = createContext2D(1, 1);
  return parts.map((part) => {
    const { left, top, right, bottom, radii } = part;
    return part.kind === 'text' ? inkBox(part, context) : { left, top, right, bottom, radii };
  });
}
