import { FxEvent } from '../../element/events.js';
import type { GameEventName, Scoreboard } from './messages.js';

export class FxGameEvent extends FxEvent {
  /** Points so far in this game. */
  readonly score: number;
  /** 0 throughout an endless game. */
  readonly lives: number;
  /** The level in play, from 1. */
  readonly level: number;
  /** True while the game plays itself, so the score is not a visitor's. */
  readonly autoplay: boolean;
  /** On `fx-gameover`: the visitor has won. Never true while the game plays itself. */
  readonly won: boolean;

  constructor(
    name: GameEventName,
    { score, lives, level }: Scoreboard,
    autoplay = false,
    won = false,
  ) {
    super(`fx-${name}`);
    this.score = score;
    this.lives = lives;
    this.level = level;
    this.autoplay = autoplay;
    this.won = won;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'fx-score': FxGameEvent;
    'fx-miss': FxGameEvent;
    'fx-clear': FxGameEvent;
    'fx-gameover': FxGameEvent;
  }
}
