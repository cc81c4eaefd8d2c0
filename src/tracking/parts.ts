import { intersection, type Bounds } from '../geometry/bounds.js';
import { isImageOrControl, isPaintedBox, withRadii } from './box-styles.js';
import { drawnChildrenOf } from './flat-tree.js';
import { overlaps, type LocalSpace } from './local-space.js';
import type { Part, TrackingOptions } from './tracked-element.js';
import { wordOffsets } from './words.js';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
/** CSS px. Text for screen readers only is clipped to one pixel. */
const MIN_SIZE = 1.5;

function isSolid(element: Element, style: CSSStyleDeclaration, options: TrackingOptions): boolean {
  if (options.isSolid) return options.isSolid(element, style);
  if (isImageOrControl(element)) return true;
  const isButtonLike = element.matches('a, label, span') || style.display.startsWith('inline');
  const mayBeBox = isButtonLike || !options.skipsPanels;
  return mayBeBox && isPaintedBox(style) && !element.localName.startsWith('fx-');
}

/**
 * Measures the text and the solid boxes inside an element, in document order. It also yields
 * `undefined` for each node, so that the caller can pause between any two measurements.
 */
export function* partsOf(
  root: Element,
  space: LocalSpace,
  options: TrackingOptions,
): Generator<Part | undefined> {
  function shownBounds(rect: DOMRect, clip: Bounds): Bounds | undefined {
    const whole = space.convert(rect);
    const shown = whole && intersection(whole, clip);
    return shown &&
      Math.min(shown.right - shown.left, shown.bottom - shown.top) >= MIN_SIZE &&
      (!options.insideOnly || overlaps(shown, space.bounds))
      ? shown
      : undefined;
  }

  function* textParts(node: Text, element: Element, clip: Bounds): Generator<Part | undefined> {
    const text = node.data;
    if (!text.trim()) return;
    const isByWord = options.parts === 'words';
    let range = node.ownerDocument.createRange();
    range.selectNodeContents(node);
    if (isByWord && !shownBounds(range.getBoundingClientRect(), clip)) return;
    for (const [start, end] of isByWord ? wordOffsets(text) : [[0, text.length]]) {
      // The text was changed during a pause, and will be measured again.
      if (node.data !== text) return;
      range = node.ownerDocument.createRange();
      range.setStart(node, start);
      range.setEnd(node, end);
      // All are converted before the next pause.
      for (const bounds of [...range.getClientRects()].map((rect) => shownBounds(rect, clip))) {
        yield (
          bounds && {
            ...bounds,
            radii: [0, 0, 0, 0],
            kind: 'text',
            element,
            ...(isByWord && { range }),
          }
        );
      }
    }
  }

  function* elementParts(element: Element, clip: Bounds): Generator<Part | undefined> {
    yield undefined;
    const style = getComputedStyle(element);
    if (style.display === 'none') return;
    const isShown = style.visibility === 'visible';
    const hasBox = style.display !== 'contents';
    if (isShown && hasBox && isSolid(element, style, options)) {
      for (const bounds of [...element.getClientRects()].map((rect) => shownBounds(rect, clip)))
        yield bounds && { ...withRadii(bounds, style), kind: 'solid', element };
      return;
    }
    const clips = hasBox && style.display !== 'inline' && !style.overflow.includes('visible');
    const own = clips && space.convert(element.getBoundingClientRect());
    const innerClip = own ? intersection(own, clip) : clip;
    for (const node of drawnChildrenOf(element)) {
      if (node.nodeType === Node.ELEMENT_NODE) yield* elementParts(node as Element, innerClip);
      else if (node.nodeType === Node.TEXT_NODE && isShown)
        yield* textParts(node as Text, element, innerClip);
    }
  }

  yield* elementParts(root, EVERYWHERE);
}
