import { Game } from '../../src/effects/breakout/sim/game.ts';
import { wallLevel } from '../../src/effects/breakout/sim/level.ts';

/** Ten seconds of play. */
const STEPS = 1200;
const RULES = { ballSpeed: 30, paddleWidth: 8, lives: 0, level: 1, powerUps: [], autoplay: true };
const LISTENER = { emit() {}, onGameEvent() {} };

/** Times the simulation alone. A cleared wall comes back, so building a new one is included. */
export function play(rows, columns, rules) {
  const game = new Game(
    { ...RULES, rules, seed: 1, speed: 1 },
    [wallLevel(rows, columns)],
    1,
    LISTENER,
  );
  return () => {
    for (let step = 0; step < STEPS; step++) game.step();
  };
}
