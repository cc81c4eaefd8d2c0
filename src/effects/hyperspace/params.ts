import { colors } from '../../params/colors.js';
import { flag, keyword, orKeyword } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';
import type { Param } from '../../params/param.js';
import { progressParams } from '../../params/shared.js';
import { selector, text, url } from '../../params/texts.js';

const positionText = text(1000, '50% 50%');
/** Kept as text: only the driver can check whether a selector matches an element. */
const position: Param<string> = {
  ...positionText,
  parse: (input) => positionText.parse(Array.isArray(input) ? input.join(' ') : input),
};

export const hyperspaceParams = {
  /** The number of stars. `auto` scales with the area: at 1280×720 it is 2,000, or 400 with `text` or `texture`. With a shape to form, it counts the shape's stars, and `auto` gives as many as that needs. With 0, the field shows only during a jump. */
  stars: orKeyword(integer(null, { min: 0, max: 200_000 }), 'auto'),
  /** Multiplies the count that `stars="auto"` gives. */
  density: number(1, { min: 0.01, max: 20, unit: 'x' }),
  /** Flies at warp speed, with the stars stretched into streaks. The attribute also changes when the visitor switches it. */
  warp: flag(),
  /** The gesture that switches `warp`. */
  warpOn: keyword('click', 'hold', 'hover', 'none'),
  /** The stars' colours; each star takes one at random. The default is a mix of white, blue and amber. */
  colors: colors(8),
  /** A star's width at mid distance. `auto` is 1.5, or 32 with `text` or `texture`. */
  starSize: orKeyword(number(null, { min: 0.1, max: 200, unit: 'px' }), 'auto'),
  /** Multiplies the length of the streaks. */
  streak: number(1, { min: 0, max: 10, unit: 'x' }),
  /** The vanishing point: two fractions or percentages of the box, or a CSS selector for the element to centre it on. */
  origin: position,
  /** How far the vanishing point moves towards the pointer: 0 is not at all, 1 is all the way. */
  steer: number(0.1, { min: 0, max: 1 }),
  /** Clockwise rotation around the vanishing point, in degrees per second. */
  roll: number(0, { min: -360, max: 360, unit: 'deg' }),
  /** Flies backwards. */
  reverse: flag(),
  /** The brightness of the nebula, the stars' halos and the tunnel of light at warp. With 0 they are not drawn, which is faster. */
  glow: number(0.5, { min: 0, max: 1 }),
  /** The two colours of the glow. By default it takes its hues from `colors`. */
  glowColors: colors(2),
  /** How much each star's brightness varies over time. */
  twinkle: number(0.3, { min: 0, max: 1 }),
  /** The URL of an image to draw in place of each star. An image that is all black or all white is tinted with `colors`. */
  texture: url(),
  /** Up to 64 different emoji or letters to draw in place of the stars, in the tag's CSS font. */
  text: text(1000),
  /** A selector for the elements whose text and images the stars form, where they lie. `galaxy` is a built-in shape. */
  gather: selector(),
  /** The URL of an image for the stars to form, centred in the box, where `gather` matches nothing. */
  src: url(),
  /** When the stars form their shape: once the tag comes into view, while it is hovered, or on a click. */
  gatherOn: keyword('view', 'hover', 'click'),
  /** A selector for the links that jump to their page. */
  links: selector(),
  /** Makes the motion repeat exactly after this many seconds, once a shape has formed. */
  loop: number(null, { min: 1, max: 600, unit: 's' }),
  ...progressParams,
};
