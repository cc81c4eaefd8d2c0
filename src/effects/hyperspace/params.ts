import { colors } from '../../params/colors.js';
import { flag, keyword, orKeyword } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';
import type { Param } from '../../params/param.js';
import { progressParams } from '../../params/shared.js';
import { text, url } from '../../params/texts.js';

const placeText = text(1000, '50% 50%');
/** Only the page can tell a place from a selector that matches, so the driver reads the text. */
const place: Param<string> = {
  ...placeText,
  parse: (input) => placeText.parse(Array.isArray(input) ? input.join(' ') : input),
};

export const hyperspaceParams = {
  /** How many stars. `auto` is 2,000 at 1280×720, or 400 pictures, and follows the area. With 0, stars show only during `jump()`. */
  stars: orKeyword(integer(null, { min: 0, max: 200_000 }), 'auto'),
  /** Multiplies the count that `stars="auto"` gives. */
  density: number(1, { min: 0.01, max: 20, unit: 'x' }),
  /** Flies at warp. It reflects the state. */
  warp: flag(),
  /** What the visitor does to go to warp. */
  warpOn: keyword('click', 'hold', 'hover', 'none'),
  /** Colours that are dealt among the stars. Without them: a natural mix of white, blue and amber. */
  colors: colors(8),
  /** A star's width at mid distance. `auto` is 1.5, or 32 for a picture. */
  starSize: orKeyword(number(null, { min: 0.1, max: 200, unit: 'px' }), 'auto'),
  /** Streak length, as a multiple. */
  streak: number(1, { min: 0, max: 10, unit: 'x' }),
  /** The vanishing point: two fractions or percentages of the box, or a selector for an element to fly out of. */
  origin: place,
  /** How far the view leans towards the pointer: 1 is all the way. */
  steer: number(0.1, { min: 0, max: 1 }),
  /** Degrees per second about the line of flight, clockwise. */
  roll: number(0, { min: -360, max: 360, unit: 'deg' }),
  /** Flies backwards. */
  reverse: flag(),
  /** The strength of the haze, of the halos and of the tunnel of light at warp. 0 costs nothing. */
  glow: number(0.5, { min: 0, max: 1 }),
  /** The two colours of the glow. Without them, it takes its hues from `colors`. */
  glowColors: colors(2),
  /** How deeply the stars' brightness swells and fades. */
  twinkle: number(0.3, { min: 0, max: 1 }),
  /** An image for each star. One that is all black or all white is painted in `colors`. */
  texture: url(),
  /** Up to 64 different emoji or letters, dealt among the stars, in the tag's CSS font. */
  text: text(1000),
  ...progressParams,
};
