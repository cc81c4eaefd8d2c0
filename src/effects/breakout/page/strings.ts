import type { Localizer } from '../../../session/localizer.js';

/** The English texts, by their keys in the `strings` attribute. */
export const DEFAULT_STRINGS = {
  score: 'Score',
  best: 'Best',
  level: 'Level',
  lives: 'Lives',
  start: 'Play',
  resume: 'Resume',
  leave: 'Leave',
  again: 'Play again',
  hint: 'Press Space to play. Move with the mouse or the arrow keys',
  touchHint: 'Tap to play, then slide your thumb here',
  suspend: 'Pause the game',
  suspended: 'Paused',
  mute: 'Mute',
  cleared: 'Level cleared',
  over: 'Game over',
  won: 'You win',
  newBest: 'New best',
};

export type StringKey = keyof typeof DEFAULT_STRINGS;
export type GameLocalizer = Localizer<StringKey>;
