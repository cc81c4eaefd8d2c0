import { ancestorsOf } from '../element/ancestors.js';

/** CSS px. Beyond the end of any page, and within the lengths that browsers can lay out. */
const FAR_INSET = 4e6;

/**
 * Where a sticky element's top would be, in client px, if it were pinned at `inset`. The browser does
 * the layout, so margins, grid areas and other sticky elements count. An animation applies the inset,
 * because it changes no attribute.
 */
function topWhenPinned(sticky: Element, side: 'top' | 'bottom', inset: number): number {
  const pinned = { top: 'auto', bottom: 'auto', [side]: `${inset}px` };
  const animation = sticky.animate([pinned, pinned], 1);
  const { top } = sticky.getBoundingClientRect();
  animation.cancel();
  return top;
}

/** Estimates `stickyTops()` from the surrounding boxes, since no animation overrides `!important`. */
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

/** The highest and the lowest position of a sticky element's top, in client px. */
function stickyTops(sticky: Element, side: 'top' | 'bottom'): number[] {
  const tops = [-FAR_INSET, FAR_INSET].map((inset) => topWhenPinned(sticky, side, inset));
  return tops[0] === tops[1] ? estimatedTops(sticky) : tops.sort((first, second) => first - second);
}

/** How far the scroller must still move, in its own px, until progress is 0 and until it is 1. */
export function scrollRange(subject: Element, scroller: Element, mayBePinned: boolean): number[] {
  const isPage = scroller === subject.ownerDocument.scrollingElement;
  const scrollerBox = isPage ? undefined : scroller.getBoundingClientRect();
  // A zoomed or scaled scroller scrolls in its own, unscaled pixels.
  const scale = (scrollerBox && scrollerBox.height / (scroller as HTMLElement).offsetHeight) || 1;
  const fromScrollerTop = (y: number): number =>
    scrollerBox ? (y - scrollerBox.top) / scale - scroller.clientTop : y;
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
    const [start, end] = stickyTops(element, side).map((y) => fromScrollerTop(y) - pinnedAt);
    if (end - start >= 1) return [start, end];
  }
  const { top, bottom } = subject.getBoundingClientRect();
  return [fromScrollerTop(top) - scroller.clientHeight, fromScrollerTop(bottom)];
}
