import { Extent } from '../../../geometry/extent.js';
import { readNumber } from '../../../params/numbers.js';
import type { ContentJob, DriverHost } from '../../../session/driver.js';
import { ElementQuery } from '../../../session/element-query.js';
import type { TrackedElement } from '../../../tracking/tracked-element.js';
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

function isSelector(text: string): boolean {
  try {
    document.createDocumentFragment().querySelector(text);
    return true;
  } catch {
    return false;
  }
}

/** Finds the vanishing point, and tracks the element that `origin` selects. */
export class OriginTracker {
  private readonly query: ElementQuery;

  constructor(private readonly host: DriverHost<HyperspaceProtocol>) {
    this.query = new ElementQuery(host, 'origin', { firstOnly: true, parts: 'lines' });
  }

  job(): ContentJob<Position> {
    const { origin } = this.host.values;
    const given = parsePosition(origin);
    const selector = !given && isSelector(origin) && origin;
    return (
      this.query.job(selector, ([target]) => this.centreOf(target)) || {
        property: 'origin',
        key: given ?? [origin],
        load: () => (given ? Promise.resolve(given) : Promise.reject(new Error(EXPECTED))),
      }
    );
  }

  private centreOf(target?: TrackedElement): Position {
    if (!target) return [0.5, 0.5];
    const { width, height } = this.host.view;
    const { left, top, right, bottom } = target.parts.length
      ? target.parts.reduce((extent, part) => extent.add(part), new Extent())
      : target.box;
    return [(left + right) / 2 / width, (top + bottom) / 2 / height].map((fraction) =>
      Math.min(MAX_FRACTION, Math.max(MIN_FRACTION, fraction)),
    ) as Position;
  }
}
