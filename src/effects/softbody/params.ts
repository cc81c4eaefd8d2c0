import { color, colors } from '../../params/colors.js';
import { flag, keyword, orKeyword } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';
import { selector, text, url } from '../../params/texts.js';

export const MAX_BODIES = 200;
export const MAX_POINTS = 12_800;
export const MAX_OBSTACLES = 300;

const fraction = { min: 0, max: 1 };

export const softbodyParams = {
  /** The URL of an image. Without one, the body is a glossy built-in face. */
  src: url(),
  /** Text in the tag's CSS font. Each letter or emoji becomes a body. It replaces any images and slotted elements. */
  text: text(2000),
  /** What becomes one body of `text`. `auto` is `letter`, and `word` where letters join, as in Arabic. */
  split: keyword('auto', 'letter', 'word', 'none'),
  /** A selector for elements that loose bodies land on. Text is as wide as its lines, and a box keeps its rounded corners. */
  obstacles: selector(),
  /** The body's shape. `auto` follows a logo's outline and makes a photo a circle. The other values crop the image to that shape. */
  shape: keyword('auto', 'circle', 'rounded', 'square'),
  /** The length of the body's longer side. `auto` scales with the box. Bodies shrink if they would not fit. A slotted element other than an image has its own size. */
  size: orKeyword(number(null, { min: 4, max: 4000, unit: 'px' }), 'auto'),
  /** The number of copies of the body, the slotted images or the text, up to 200 bodies in all. Other slotted elements are never copied, and a preset's count copies no text. */
  count: integer(1, { min: 1, max: MAX_BODIES }),
  /** The number of simulated particles around each body's edge, up to 12,800 for all bodies together. */
  points: orKeyword(integer(null, { min: 8, max: 256 }), 'auto'),
  /** Holds the body in place without gravity, where an `<img>` would be. Use it for a logo or a headline. */
  anchored: flag(),
  /** How fast the body wobbles: low is soft, high is firm. */
  frequency: number(3, { min: 1, max: 12, unit: 'Hz' }),
  /** The damping ratio of the wobble: 0 keeps wobbling, and 1 returns to shape without overshoot. */
  damping: number(0.17, { min: 0, max: 2 }),
  /** The strength of gravity, where 1 is 11 body sizes per s². At 0, bodies float. */
  gravity: number(1, { min: 0, max: 5 }),
  /** The internal pressure: 0 lets the body deflate, 1 keeps its area, and 2 inflates it like a balloon. */
  pressure: number(1, { min: 0, max: 2 }),
  /** The fraction of its speed that a body keeps when it bounces off the floor or a wall. */
  bounce: number(0.4, fraction),
  /** The friction against the walls and other bodies. At 0, bodies slide like ice. */
  friction: number(0.5, fraction),
  /** How strongly a body rotates back to upright. */
  upright: number(0.5, fraction),
  /** Whether visitors can drag the body. With `false` it still reacts to the pointer, but the cursor and touch scrolling are left to the page. */
  grab: flag(true),
  /** What the bodies seem to be made of. */
  material: keyword('jelly', 'glass', 'chrome', 'balloon', 'clay'),
  /** How strongly the material shows. 0 keeps exact colours and letter shapes. `auto` is 1, or 0 for an anchored image or element with no `material` set. */
  gloss: orKeyword(number(null, fraction), 'auto'),
  /** The darkness of the shadow on the floor. With `auto`, an anchored body has none there, and with a material an anchored logo casts one on the page, as text does at high quality. */
  shadow: orKeyword(number(null, fraction), 'auto'),
  /** The width of the outline around each body. */
  outline: number(0, { min: 0, max: 100, unit: 'px' }),
  /** The colour of the outline. */
  outlineColor: color('currentColor'),
  /** The fill colours of letters and of bodies without an image, used in turn. */
  colors: colors(32, [
    '#ff4f87',
    '#fa52a8',
    '#e557cf',
    '#c25ef0',
    '#9c68ff',
    '#7d78ff',
    '#9c68ff',
    '#c25ef0',
    '#e557cf',
    '#fa52a8',
  ]),
  /** Draws a face on bodies that have no image. */
  face: flag(true),
};
