import type { Bounds } from '../../../../geometry/bounds.js';
import { MAX_COORDINATE } from '../path/outline.js';

export const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/gi;

/** The numbers of an SVG list, whatever separates them. */
export function numbersIn(text = ''): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

/** `undefined` unless it is four numbers that enclose an area. */
export function readViewBox(text?: string): Bounds | undefined {
  const numbers = numbersIn(text);
  const [left, top, width, height] = numbers;
  if (numbers.length !== 4 || numbers.some((part) => Math.abs(part) > MAX_COORDINATE))
    return undefined;
  return width > 0 && height > 0
    ? { left, top, right: left + width, bottom: top + height }
    : undefined;
}
