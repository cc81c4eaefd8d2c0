import { flag, keyword } from './keywords.js';
import { number, readNumber } from './numbers.js';
import type { Param } from './param.js';
import { dictionary, selector, text } from './texts.js';

export const sharedParams = {
  /** Holds the picture. A paused tag still redraws when its size or an attribute changes. */
  paused: flag(),
  /** Time scale. A change never makes the picture jump. */
  speed: number(1, { min: 0, max: 10 }),
  /** Chooses the random numbers: the same seed gives the same picture. */
  seed: number(1, { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }),
  /** A named set of attribute values. Attributes on the tag win. */
  preset: text(100),
  /** Whose pointer the tag follows: its own, the whole page's, or none. With the last two, clicks pass through the picture. */
  pointer: keyword('self', 'page', 'none'),
  /** Shows a pause button for the visitor. */
  controls: flag(),
  /** JSON that replaces the texts that the tag shows or announces. */
  strings: dictionary(),
  /** Under `prefers-reduced-motion`, `auto` shows a still and moves only when handled. `always` overrides that. */
  motion: keyword('auto', 'always'),
  /** The accessible name. With it, an interactive tag joins the tab order; without it, the picture is decoration. */
  alt: text(2000),
  /** `eager` loads without waiting for the viewport. */
  loading: keyword('lazy', 'eager'),
  /** A cap on the frame rate. Without it: the display's rate up to 75 Hz, and an even fraction of it above. */
  maxFps: number(null, { min: 1, max: 1000, unit: 'fps' }),
  /** A cap on device pixels per CSS pixel. */
  maxPixelRatio: number(2, { min: 0.1, max: 8, unit: 'x' }),
  /** How low the resolution may step on a device that cannot keep up, in device pixels per CSS pixel. */
  minPixelRatio: number(0.5, { min: 0.1, max: 8, unit: 'x' }),
  /** Draws the effect's skeleton and its frame rate. */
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
  /** Hands the effect's main motion to the page: a number, clamped, or `scroll` to follow the tag's passage through its scroller. */
  progress,
  /** With `progress="scroll"`, the element whose passage is followed in place of the tag's. */
  scrollTarget: selector(),
};
