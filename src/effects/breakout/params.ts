import { color, colors, optionalColor } from '../../params/colors.js';
import { flag, keyword, keywordList } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';
import { selector, text, url } from '../../params/texts.js';

export const breakoutParams = {
  /**
   * A selector. The page itself becomes the level: each word, image and control in what matches is
   * a brick. Takes priority over `src`, `layout` and `text`.
   */
  bricks: selector(),
  /** Text that the bricks spell, in the tag's CSS font. */
  text: text(100),
  /**
   * The URL of an image, which becomes bricks in its own colours, or of an LBreakout2 levelset.
   * An image that is all black or all white takes `colors`. Takes priority over `layout` and `text`.
   */
  src: url(),
  /**
   * One level, written in brick letters with a line break or `/` after each row. Takes priority
   * over `text`.
   */
  layout: text(20_000),
  /** Rows of the plain wall, which is the first level when no content is set. */
  rows: integer(7, { min: 1, max: 64 }),
  /** Columns of the plain wall. */
  columns: integer(16, { min: 1, max: 64 }),
  /** The level to start on. */
  level: integer(1, { min: 1, max: 1000 }),
  /** The bricks' colours: one per row of the plain wall, repeating, and a gradient elsewhere. Two colours always make a gradient, and colour the whole table. */
  colors: colors(64, ['#ffc46b', '#ff9662', '#ff6679', '#ec4fa8', '#b44fe8', '#7d5cff', '#4d7dff']),
  /** The table's colour. The page shows through a transparent one. Unset, it is `#12142b`, or made from two `colors`. */
  floorColor: optionalColor(),
  /** The ball's colour. */
  ballColor: color('#fff'),
  /** The colour of the paddle, and of the walls' glow. Unset, it is `#8fb4ff`, or made from two `colors`. */
  paddleColor: optionalColor(),
  /** The URL of an image for the ball, which spins. One that is all black or all white takes `ball-color`. */
  ballSrc: url(),
  /** The URL of an image for the paddle. One that is all black or all white takes `paddle-color`. */
  paddleSrc: url(),
  /** The ball's initial speed, in units per second. The field is 32 units wide. */
  ballSpeed: number(22, { min: 1, max: 300 }),
  /** The paddle's width, in units. */
  paddleWidth: number(8, { min: 1, max: 32 }),
  /** The number of lives. With 0, the game never ends. */
  lives: integer(3, { min: 0, max: 99 }),
  /** The number of levels to clear for a win. Unset, clearing the last of several levels wins. */
  winAfter: integer(null, { min: 1, max: 1000 }),
  /** The power-ups that may drop from a broken brick. */
  powerUps: keywordList(
    'wide',
    'narrow',
    'multiball',
    'sticky',
    'laser',
    'fireball',
    'slow',
    'fast',
    'life',
    'floor',
  ),
  /** `classic` has one wall, a steady speed, three paddle angles and no help with the last bricks. */
  rules: keyword('modern', 'classic'),
  /** The game plays itself until the visitor takes over. */
  autoplay: flag(),
  /** Plays synthesised sounds once the visitor has touched the game, and shows a mute button. */
  sound: flag(),
  /** A best score to show in the bar. The tag does not store it. */
  best: integer(null, { min: 0, max: Number.MAX_SAFE_INTEGER }),
  /** The camera angle: tilted towards the player, or straight down. */
  camera: keyword('tilted', 'top'),
};
