import { ancestorsOf } from '../element/ancestors.js';

/** An element that a script pins, and the wrapper that keeps its place in the layout. */
export interface ScriptPin {
  readonly pinned: HTMLElement;
  readonly spacer: HTMLElement;
}

/** The wrapper that GSAP's ScrollTrigger and ScrollMagic add. */
const SPACER = '.pin-spacer, .scrollmagic-pin-spacer';

/** The nearest pin around `subject` that lies inside `scroller`. */
export function findScriptPin(subject: Element, scroller: Element): ScriptPin | undefined {
  for (const element of [subject, ...ancestorsOf(subject)]) {
    if (element === scroller) break;
    const spacer = element.parentElement;
    if (spacer?.matches(SPACER)) return { pinned: element as HTMLElement, spacer };
  }
  return undefined;
}

/** CSS px of scrolling for which the pin lasts. It is 0 where the spacer reserves no room for that. */
export function pinDistance({ pinned, spacer }: ScriptPin): number {
  return spacer.offsetHeight - pinned.offsetHeight;
}

/** A pinned element moves from its spacer's top to its bottom, whether it is fixed or translated. */
export function pinProgress(pin: ScriptPin): number {
  const outer = pin.spacer.getBoundingClientRect();
  const inner = pin.pinned.getBoundingClientRect();
  const scale = outer.height / pin.spacer.offsetHeight || 1;
  // Measured at the centre, which stays in place when the page also scales or rotates the element.
  const moved = (inner.top + inner.height / 2 - outer.top) / scale - pin.pinned.offsetHeight / 2;
  const distance = pinDistance(pin);
  // Heights are rounded, so the first and the last pixel count as the ends.
  return moved < 1 ? 0 : moved > distance - 1 ? 1 : moved / distance;
}
