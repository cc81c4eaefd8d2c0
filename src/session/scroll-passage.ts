import { ancestorsOf } from '../element/ancestors.js';

/** CSS px. Beyond the end of any page, and within the lengths that browsers can lay out. */
const FAR = 4e6;

/**
 * Where a sticky element's top would be, in client px, if it were pinned at `inset`. The browser knows
 * what margins, grid areas and other sticky elements leave it, and an animation changes no attribute.
 */
function topWhenPinned(sticky: Element, side: 'top' | 'bottom', inset: number): number {
  const pinned = { top: 'auto', bottom: 'auto', [side]: `${inset}px` };
  const trial = sticky.animate([pinned, pinned], 1);
  const { top } = sticky.getBoundingClientRect();
  trial.cancel();
  return top;
}

/** The same two ends from the boxes around it, for an inset that is `!important` and so cannot be tried. */
function estimatedTops(sticky: Element): number[] {
  const { left, right, height } = sticky.getBoundingClientRect();
  const parent = ancestorsOf(sticky).find((ancestor) => ancestor.getClientRects().length) ?? sticky;
  const { top, bottom } = parent.getBoundingClientRect();
  const { paddingTop, paddingBottom } = getComputedStyle(parent);
  const lowest = bottom - parseFloat(paddingBottom) - height;
  for (let above = sticky.previousElementSibling; above; above = above.previousElementSibling) {
    const box = above.getBoundingClientRect();
    const sharesColumn = box.right > left && box.left < right;
    if (sharesColumn && /static|relative/.test(getComputedStyle(above).position))
      return [box.bottom, lowest];
  }
  return [top + parseFloat(paddingTop), lowest];
}

/** The highest and the lowest place of a sticky element's top, in client px. */
function stickyTops(sticky: Element, side: 'top' | 'bottom'): number[] {
  const tried = [-FAR, FAR].map((inset) => topWhenPinned(sticky, side, inset));
  return tried[0] === tried[1]
    ? estimatedTops(sticky)
    : tried.sort((first, second) => first - second);
}

/** How far the scroller must still move for the passage to start and to end. */
export function passage(subject: Element, scroller: Element, mayBePinned: boolean): number[] {
  const isPage = scroller === subject.ownerDocument.scrollingElement;
  const frame = isPage ? undefined : scroller.getBoundingClientRect();
  // A zoomed or scaled scroller moves in pixels of its own.
  const scale = (frame && frame.height / (scroller as HTMLElement).offsetHeight) || 1;
  const belowEdge = (y: number): number =>
    frame ? (y - frame.top) / scale - scroller.clientTop : y;
  for (const element of mayBePinned ? [subject, ...ancestorsOf(subject)] : []) {
    if (element === scroller) break;
    const { position, top, bottom } = getComputedStyle(element);
    if (position === 'fixed') return [-Infinity, Infinity];
    if (position !== 'sticky' || (top === 'auto' && bottom === 'auto')) continue;
    const side = top === 'auto' ? 'bottom' : 'top';
    const height = element.getBoundingClientRect().height / scale;
    const padding = isPage ? '' : getComputedStyle(scroller).getPropertyValue(`padding-${side}`);
    const inset = (parseFloat(side === 'top' ? top : bottom) || 0) + (parseFloat(padding) || 0);
    const pinnedAt = side === 'top' ? inset : scroller.clientHeight - inset - height;
    const [start, end] = stickyTops(element, side).map((y) => belowEdge(y) - pinnedAt);
    if (end - start >= 1) return [start, end];
  }
  const { top, bottom } = subject.getBoundingClientRect();
  return [belowEdge(top) - scroller.clientHeight, belowEdge(bottom)];
}
