import { color, colors } from '../../params/colors.js';
import { keyword, orKeyword } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';
import type { Param } from '../../params/param.js';
import { progressParams } from '../../params/shared.js';
import { selector, text, url } from '../../params/texts.js';

export const DEFAULT_PATH = 'M0 500 C50 100 600 100 700 500';
const MAX_POINTS = 100_000;

const pathText = text(1_000_000, DEFAULT_PATH);

const path: Param<string | ArrayLike<number>> = {
  ...pathText,
  accepts: `${pathText.accepts}, or a flat array of finite x, y for at most ${MAX_POINTS} points`,
  parse(input) {
    if (!Array.isArray(input) && !ArrayBuffer.isView(input)) return pathText.parse(input);
    const given = input as readonly number[];
    if (given.length % 2 !== 0 || given.length > 2 * MAX_POINTS) return undefined;
    // A copy: the page may refill its array, and a framework's reactive proxy cannot be posted.
    const coordinates = Array.from(given);
    return coordinates.every(Number.isFinite) ? coordinates : undefined;
  },
};

export const ribbonParams = {
  /** The path that the band follows: SVG path data, or the name of a built-in path (`sweep`, `swell`, `loops` or `ring`). The property also accepts points, as a flat array of x, y, x, y and so on. */
  path,
  /** The URL of an SVG file. The band follows its outlines instead of `path`. */
  src: url(),
  /** What a built-in path keeps clear of: `auto` is the text, images and controls inside the tag. Or give `none`, or a selector. */
  avoid: orKeyword(selector(), 'auto', 'none'),
  /** A selector. The band runs through these elements in document order, instead of following `path` or `src`. */
  through: selector(),
  /** With `through` and `progress="scroll"`, the height in the viewport at which the tip stays, from 0% at the top to 100%. */
  tipAt: number(0.6, { min: 0, max: 1 }),
  /** The frame of `path`, like SVG's `viewBox`: left, top, width and height. */
  viewBox: text(200),
  /** Whether the band follows `path`, or is a `trail` behind the pointer. */
  mode: keyword('path', 'trail'),
  /** How the path is scaled to the box, like CSS `object-fit`. With `none`, path units are CSS px from the top-left corner. `auto` is `contain`, except that edge-to-edge built-in paths fill the box. */
  fit: keyword('auto', 'contain', 'cover', 'fill', 'none'),
  /** The band's width. `auto` scales with the box, and is thinner on a detailed path. */
  thickness: orKeyword(number(null, { min: 0, max: 4000, unit: 'px' }), 'auto'),
  /** Multiplies the `auto` thickness, for a thinner or thicker band that still scales with the box. */
  weight: number(1, { min: 0, max: 10 }),
  /** The shape of corners, like SVG's `stroke-linejoin`. */
  join: keyword('round', 'miter', 'bevel'),
  /** The shape of the ends, like SVG's `stroke-linecap`. */
  cap: keyword('round', 'butt', 'square'),
  /** The colours of the gradient along the band. If set, they also tint the texture. */
  colors: colors(8),
  /** What the band is made of. */
  material: keyword('silk', 'matte', 'glass', 'foil', 'neon'),
  /** The amount of film grain on the band. */
  grain: number(0, { min: 0, max: 1 }),
  /** The URL of an image that repeats along the band, or `blocks` for the built-in texture. */
  texture: url(),
  /** The length of one repeat of the texture or the gradient. `auto` keeps the texture's aspect ratio, and `path` stretches one tile over the whole path. */
  tile: orKeyword(number(null, { min: 1, max: 1_000_000, unit: 'px' }), 'auto', 'path'),
  /** How fast the texture moves along the band, in tiles per second; negative values reverse it. Without a texture, the text or the gradient moves. */
  flow: number(0.6, { min: -100, max: 100 }),
  /** Text that repeats along the band, in the tag's CSS font. */
  text: text(1000),
  /** The colour of `text`. */
  textColor: color('currentColor'),
  /** The number of strands that weave across the band. */
  strands: orKeyword(integer(null, { min: 1, max: 32 }), 'auto'),
  /** The number of half-turns along the band. A twisted band has lighting and shows both of its sides. */
  twist: orKeyword(number(null, { min: -100, max: 100 }), 'auto'),
  /** How fast a twisted band rotates and strands weave, in half-turns per second. */
  spin: number(0.06, { min: -10, max: 10 }),
  /** The amplitude of a wave that travels along the band. At 1 it moves the band a tenth of the box to each side. */
  wave: orKeyword(number(null, { min: 0, max: 4 }), 'auto'),
  /** How much the band narrows towards its ends. At 1 the ends are points. */
  taper: orKeyword(number(null, { min: 0, max: 1 }), 'auto'),
  /** The length over which each end fades out, as a fraction of the distance to the middle. */
  fade: orKeyword(number(null, { min: 0, max: 1 }), 'auto'),
  /** How strongly the pointer pushes the band away. 0 turns it off. */
  push: number(1, { min: 0, max: 2 }),
  /** The duration of the transition to a new `path` or `src`. */
  morph: number(0, { min: 0, max: 60, unit: 's' }),
  /** How long the pointer's trail stays visible. */
  trailLength: number(0.7, { min: 0.05, max: 10, unit: 's' }),
  /** Makes the motion repeat exactly after this many seconds, divided by `speed`. */
  loop: number(null, { min: 1, max: 600, unit: 's' }),
  ...progressParams,
};
