import type { Localizer } from '../../../session/localizer.js';

/** The keys of `strings`. */
export const ENGLISH = {
  score: 'Score',
  best: 'Best',
  level: 'Level',
  lives: 'Lives',
  start: 'Play',
  resume: 'Resume',
  again: 'Play again',
  hint: 'Move with the mouse or the arrow keys',
  touchHint: 'Tap to play, then slide your thumb here',
  suspend: 'Pause the game',
  suspended: 'Paused',
  mute: 'Mute',
  cleared: 'Level cleared',
  over: 'Game over',
  won: 'You win',
  newBest: 'New best',
};

export type WordingKey = keyof typeof ENGLISH;
export type GameWording = Localizer<WordingKey>;
