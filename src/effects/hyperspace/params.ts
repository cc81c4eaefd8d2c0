import { colors } from '../../params/colors.js';
import { flag, keyword, orKeyword } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';

export const hyperspaceParams = {
  /** How many stars. `auto` is 2,000 at 1280×720 and follows the area. */
  stars: orKeyword(integer(null, { min: 0, max: 200_000 }), 'auto'),
  /** Flies at warp. It reflects the state. */
  warp: flag(),
  /** What the visitor does to go to warp. */
  warpOn: keyword('click', 'hold', 'hover', 'none'),
  /** Colours that are dealt among the stars. */
  colors: colors(8, ['#fff', '#fff', '#cfe0ff', '#a9c4ff', '#ffe2b8']),
  /** A star's width at mid distance. */
  starSize: number(1.5, { min: 0.1, max: 200, unit: 'px' }),
};
