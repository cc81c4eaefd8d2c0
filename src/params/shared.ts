import { flag, keyword } from './keywords.js';
import { number, readNumber } from './numbers.js';
import type { Param } from './param.js';
import { dictionary, selector, text } from './texts.js';

export const sharedParams = {
  /** Pauses the animation. A paused tag still redraws when its size or an attribute changes. */
  paused: flag(),
  /** Playback speed: 2 is twice as fast. A change never makes the picture jump. */
  speed: number(1, { min: 0, max: 10 }),
  /** The random seed. The same seed gives the same picture. */
  seed: number(1, { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }),
  /** A named set of attribute values. Attributes on the tag override it. */
  preset: text(100),
  /** Where the tag follows the pointer: over itself, over the whole page, or nowhere. With `page` and `none`, clicks pass through the picture. */
  pointer: keyword('self', 'page', 'none'),
  /** Shows a pause button for the visitor. */
  controls: flag(),
  /** JSON that replaces the texts that the tag shows or announces. */
  strings: dictionary(),
  /** Under `prefers-reduced-motion`, `auto` shows a still picture, and moves only when the visitor interacts. `always` ignores the preference. */
  motion: keyword('auto', 'always'),
  /** The accessible name. With it, an interactive tag joins the tab order; without it, the picture is decoration. */
  alt: text(2000),
  /** `eager` loads without waiting for the viewport. */
  loading: keyword('lazy', 'eager'),
  /** The level of detail. `auto` is `high`, except for moving pictures without a GPU or on a device that cannot keep up. */
  quality: keyword('auto', 'high', 'low'),
  /** The highest frame rate. By default it is the display's; from 120 Hz up, ambient motion skips frames but keeps at least 60 fps. */
  maxFps: number(null, { min: 1, max: 1000, unit: 'fps' }),
  /** The highest resolution, in device pixels per CSS pixel. */
  maxPixelRatio: number(2, { min: 0.1, max: 8, unit: 'x' }),
  /** The lowest resolution on a device that cannot keep up, in device pixels per CSS pixel. */
  minPixelRatio: number(0.5, { min: 0.1, max: 8, unit: 'x' }),
  /** Draws the effect's construction lines and its frame rate. */
  debug: flag(),
};

export type SharedParams = typeof sharedParams;

const progress: Param<number | 'scroll' | null> = {
  kind: 'number',
  fallback: null,
  min: 0,
  max: 1,
  keywords: ['scroll'],
  accepts: 'scroll or a number from 0 to 1',
  parse(input) {
    if (typeof input === 'string' && input.toLowerCase() === 'scroll') return 'scroll';
    const value = readNumber(input);
    return Number.isNaN(value) ? undefined : Math.min(1, Math.max(0, value));
  },
};

/** For effects whose main motion the page can drive. */
export const progressParams = {
  /** Lets the page drive the main motion: a number from 0 to 1, or `scroll` to follow the tag as it scrolls through the viewport. */
  progress,
  /** With `progress="scroll"`, a selector for the element whose scrolling is followed instead of the tag's. */
  scrollTarget: selector(),
};
