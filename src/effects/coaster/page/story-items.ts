import type { StoryItem } from '../messages.js';

export const MAX_ITEMS = 100;
const WORDS_PER_SECOND = 3.5;
const [MIN_DWELL_SECONDS, MAX_DWELL_SECONDS] = [3, 20];
const MAX_LABEL_LENGTH = 80;

/** An attribute of a slotted element that cannot be used. */
export interface ItemError {
  property: string;
  value: string;
  reason: string;
}

/** The tag's stops and signs, in document order. One that is not displayed is left out. */
export function findItems(tag: Element): HTMLElement[] {
  return [...tag.children].filter(
    (child) => /^(stop|sign)$/.test(child.slot) && getComputedStyle(child).display !== 'none',
  ) as HTMLElement[];
}

/** Scripts without spaces have about a word in every two characters. */
function countWords(text: string): number {
  return text.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]{1,2}|\S+/gu)?.length ?? 0;
}

export function readItem(element: Element, errors: ItemError[]): StoryItem {
  const value = element.getAttribute('data-at');
  const fraction = value?.trim() ? Number(value) : NaN;
  const isValid = fraction >= 0 && fraction <= 1;
  if (value !== null && !isValid)
    errors.push({ property: 'dataAt', value, reason: 'expected a number from 0 to 1' });
  const at = isValid ? fraction : undefined;
  if (element.slot === 'sign') return { kind: 'sign', at, dwellSeconds: 0 };
  // Whole seconds, so that a counter or a clock in a stop does not keep changing the ride.
  const reading = Math.round(1.5 + countWords(element.textContent ?? '') / WORDS_PER_SECOND);
  const dwellSeconds = Math.min(MAX_DWELL_SECONDS, Math.max(MIN_DWELL_SECONDS, reading));
  return { kind: 'stop', at, dwellSeconds };
}

/** A short name for an item: its label, its heading, its text or its image's `alt`. */
export function labelOf(element: Element): string {
  const text =
    element.ariaLabel ||
    (element.querySelector('h1, h2, h3, h4, h5, h6') ?? element).textContent?.trim() ||
    (element.querySelector('[alt]') ?? element).getAttribute('alt');
  return (text ?? '').replace(/\s+/g, ' ').slice(0, MAX_LABEL_LENGTH);
}
