import { color, colors } from '../../params/colors.js';
import { keyword, orKeyword } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';
import type { Param } from '../../params/param.js';
import { progressParams } from '../../params/shared.js';
import { text, url } from '../../params/texts.js';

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
  /** SVG path data, which the band follows, or a built-in path: `sweep`, `swell`, `loops` or `ring`. The property also takes points, as an array of x, y, x, y and so on. */
  path,
  /** An SVG file, whose outlines take the place of `path`. */
  src: url(),
  /** `trail` follows the pointer in place of a path. */
  mode: keyword('path', 'trail'),
  /** How the path is fitted into the box, as `object-fit`. With `none`, its units are CSS px from the top-left corner. `auto` is `contain`, but built-in paths that run from edge to edge fill the box. */
  fit: keyword('auto', 'contain', 'cover', 'fill', 'none'),
  /** The band's width. `auto` follows the box, and is thinner on an intricate path. */
  thickness: orKeyword(number(null, { min: 0, max: 4000, unit: 'px' }), 'auto'),
  /** Multiplies the `auto` thickness, for a finer or bolder band that still follows the box. */
  weight: number(1, { min: 0, max: 10 }),
  /** The shape of corners, as in SVG. */
  join: keyword('round', 'miter', 'bevel'),
  /** The shape of the ends, as in SVG. */
  cap: keyword('round', 'butt', 'square'),
  /** Gradient stops along the band. They tint a texture only when set. */
  colors: colors(8),
  /** An image that is tiled along the band, or `blocks` for the built-in one. */
  texture: url(),
  /** A tile's length. `auto` keeps the texture's aspect ratio, and `path` lays one tile over the whole length. */
  tile: orKeyword(number(null, { min: 1, max: 1_000_000, unit: 'px' }), 'auto', 'path'),
  /** Tiles per second; negative runs backwards. Without a texture, the text or the gradient flows. */
  flow: number(0.6, { min: -100, max: 100 }),
  /** Repeats along the band in the tag's CSS font. */
  text: text(1000),
  /** The colour of `text`. */
  textColor: color('currentColor'),
  /** How many bands weave about the path. */
  strands: orKeyword(integer(null, { min: 1, max: 32 }), 'auto'),
  /** Half-turns along the length. A twisted band is lit and shows two sides. */
  twist: orKeyword(number(null, { min: -100, max: 100 }), 'auto'),
  /** Half-turns per second by which a twisted band turns and strands weave. */
  spin: number(0.06, { min: -10, max: 10 }),
  /** The height of a travelling ripple. At 1 it swings a tenth of the box each way. */
  wave: orKeyword(number(null, { min: 0, max: 4 }), 'auto'),
  /** How far the band narrows towards its ends. At 1 they are points. */
  taper: orKeyword(number(null, { min: 0, max: 1 }), 'auto'),
  /** How much of the way from each end to the middle the band takes to fade in. */
  fade: orKeyword(number(null, { min: 0, max: 1 }), 'auto'),
  /** How hard the pointer pushes the band aside. */
  push: number(1, { min: 0, max: 2 }),
  /** How long a new `path` or `src` takes to blend from the old one. */
  morph: number(0, { min: 0, max: 60, unit: 's' }),
  /** How long the trail lasts. */
  trailLength: number(0.7, { min: 0.05, max: 10, unit: 's' }),
  ...progressParams,
};
