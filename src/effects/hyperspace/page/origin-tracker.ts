import { windowOf } from '../../../element/window-of.js';
import { readNumber } from '../../../params/numbers.js';
import type { ContentJob, DriverHost } from '../../../session/driver.js';
import type { HyperspaceProtocol } from '../messages.js';

type Position = [xFraction: number, yFraction: number];

/** The vanishing point may lie up to one width or height outside the box. */
const MIN_FRACTION = -1;
const MAX_FRACTION = 2;
const EXPECTED = `expected two fractions or percentages from ${MIN_FRACTION * 100}% to ${MAX_FRACTION * 100}%, or a CSS selector`;
const SIDES = new Map([
  ['left', 0],
  ['top', 0],
  ['center', 0.5],
  ['right', 1],
  ['bottom', 1],
]);

/** Reads `30% 40%`, `0.3,0.4`, `0,3 0,4` and CSS's position words. */
function parsePosition(origin: string): Position | undefined {
  const text = origin.trim().toLowerCase().replace(/\s%/g, '%') || 'center';
  const words = text.split(/\s/.test(text) ? /\s*[,;]\s+|\s+[,;]?/ : /[,;]/);
  if (words.length === 1 && SIDES.has(text)) words.push('center');
  if (words.length !== 2) return undefined;
  if (/top|bottom/.test(words[0]) || /left|right/.test(words[1])) words.reverse();
  const position = words.map((word) => SIDES.get(word) ?? readNumber(word)) as Position;
  return position.every((fraction) => fraction >= MIN_FRACTION && fraction <= MAX_FRACTION)
    ? position
    : undefined;
}

/** Finds the vanishing point, and tracks the element that `origin` selects. */
export class OriginTracker {
  private target: Element | null = null;
  private position?: Position;
  private watching?: AbortController;

  constructor(private readonly host: DriverHost<HyperspaceProtocol>) {
    host.signal.addEventListener('abort', () => this.watch(null));
  }

  job(): ContentJob<Position> {
    const { origin } = this.host.values;
    const given = parsePosition(origin);
    const target = given ? null : this.find(origin);
    this.watch((this.host.isVisible && target) || null);
    const position = (this.position = target ? this.centreOf(target) : given);
    return {
      property: 'origin',
      key: position ?? [origin],
      load: () =>
        position
          ? Promise.resolve(position)
          : Promise.reject(new Error(target === null ? 'no element matches it' : EXPECTED)),
    };
  }

  /** `undefined` where the text is not a selector. */
  private find(selector: string): Element | null | undefined {
    try {
      // The tag's own content comes first, so that each of many cards uses its own heading.
      return this.host.element.querySelector(selector) ?? this.host.findNear(selector);
    } catch {
      return undefined;
    }
  }

  private centreOf(target: Element): Position {
    const box = this.host.box.getBoundingClientRect();
    const { left, top, width, height } = target.getBoundingClientRect();
    if (!box.width || !box.height || !target.getClientRects().length) return [0.5, 0.5];
    return [
      (left + width / 2 - box.left) / box.width,
      (top + height / 2 - box.top) / box.height,
      // Rounded, so that scrolling the two together sends nothing.
    ].map(
      (fraction) =>
        Math.round(1e4 * Math.min(MAX_FRACTION, Math.max(MIN_FRACTION, fraction))) / 1e4,
    ) as Position;
  }

  private watch(target: Element | null): void {
    if (target === this.target) return;
    this.target = target;
    this.watching?.abort();
    if (!target) return;
    const { signal } = (this.watching = new AbortController());
    const check = (): void => {
      if (String(this.centreOf(target)) !== String(this.position)) this.host.refresh();
    };
    const view = windowOf(target);
    const observer = new view.ResizeObserver(check);
    for (const node of [target, target.parentElement ?? target, view.document.body])
      observer.observe(node);
    signal.addEventListener('abort', () => observer.disconnect());
    for (const type of ['scroll', 'resize', 'transitionend', 'animationend'])
      view.addEventListener(type, check, { signal, capture: true, passive: true });
  }
}
