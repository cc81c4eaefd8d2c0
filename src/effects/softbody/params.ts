import { color, colors } from '../../params/colors.js';
import { flag, keyword, orKeyword } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';
import { text, url } from '../../params/texts.js';

export const MAX_BODIES = 200;
export const MAX_POINTS = 12_800;

const share = { min: 0, max: 1 };

export const softbodyParams = {
  /** An image URL. Without one, a glossy built-in face. */
  src: url(),
  /** Each letter or emoji becomes a body, in the tag's CSS font. It takes the place of any image. */
  text: text(2000),
  /** `auto` cuts the body to the image's opaque outline, and gives an opaque photo a circle. The others crop the image. */
  shape: keyword('auto', 'circle', 'rounded', 'square'),
  /** The body's longer side. `auto` follows the box. Bodies that would not fit the box are made smaller. */
  size: orKeyword(number(null, { min: 4, max: 4000, unit: 'px' }), 'auto'),
  /** Copies of the body, of the slotted images or of the text, up to 200 bodies in all. */
  count: integer(1, { min: 1, max: MAX_BODIES }),
  /** Particles on each body's rim, up to 12,800 on all bodies together. */
  points: orKeyword(integer(null, { min: 8, max: 256 }), 'auto'),
  /** Hangs the body in place without gravity, where an `<img>` would have it. The form for a logo. */
  anchored: flag(),
  /** How fast the body wobbles: low is soft, high is firm. */
  frequency: number(3, { min: 1, max: 12, unit: 'Hz' }),
  /** How soon the wobble dies down, as a ratio: 1 is critical. */
  damping: number(0.17, { min: 0, max: 2 }),
  /** A multiple of a pull of 11 body sizes per s². 0 floats. */
  gravity: number(1, { min: 0, max: 5 }),
  /** 0 is a limp bag, 1 keeps the area, and 2 is a taut balloon. */
  pressure: number(1, { min: 0, max: 2 }),
  /** The share of its speed that a body keeps when it rebounds from the floor or a wall. */
  bounce: number(0.4, share),
  /** How well bodies grip the walls and each other. 0 is ice. */
  friction: number(0.5, share),
  /** How strongly a body turns itself the right way up again. */
  upright: number(0.5, share),
  /** With `false` the body only reacts, and leaves the cursor and touches to the page. */
  grab: flag(true),
  /** A highlight and shading that follow the deformation. 0 leaves the image's colours exact, as `auto` does for an anchored image or text. */
  gloss: orKeyword(number(null, share), 'auto'),
  /** How dark the contact shadow is. `auto` gives an anchored body none. */
  shadow: orKeyword(number(null, share), 'auto'),
  /** The width of a line around each body. */
  outline: number(0, { min: 0, max: 100, unit: 'px' }),
  /** The colour of that line. */
  outlineColor: color('currentColor'),
  /** Fills for letters and for bodies without an image, dealt in turn. */
  colors: colors(32, ['#ff4f87', '#ffb224', '#2fd0a0', '#38a8ff', '#a074ff']),
  /** Gives bodies without an image a face. */
  face: flag(true),
};
