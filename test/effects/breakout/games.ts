import { seededRandom } from '../../../src/geometry/random.js';
import { breakoutParams } from '../../../src/effects/breakout/params.js';
import { landingX } from '../../../src/effects/breakout/sim/autopilot.js';
import { STEP_SECONDS } from '../../../src/effects/breakout/sim/constants.js';
import { Game } from '../../../src/effects/breakout/sim/game.js';
import { wallLevel } from '../../../src/effects/breakout/sim/level.js';

const DEFAULTS = Object.fromEntries(
  Object.entries(breakoutParams).map(([name, { fallback }]) => [name, fallback]),
);
export const CLASSIC = { rules: 'classic', ballSpeed: 30, lives: 0, powerUps: [] };

/** A game with the tag's defaults. Its `events` lists the game events so far. */
export function newGame(rules = {}, levels = [wallLevel(7, 16)], onSimEvent = () => undefined) {
  const events = [];
  const listener = { emit: onSimEvent, onGameEvent: (event) => events.push(event) };
  return Object.assign(
    new Game({ ...DEFAULTS, seed: 1, speed: 1, ...rules }, levels, 1, listener),
    {
      events,
    },
  );
}

/** Steps until `isDone`, or for `seconds` at most. Returns the seconds that it took. */
export function run(game, seconds, isDone = () => false, beforeStep = () => undefined) {
  let steps = 0;
  for (; steps < Math.round(seconds / STEP_SECONDS) && !isDone(); steps++) {
    beforeStep();
    game.step();
  }
  return steps * STEP_SECONDS;
}

/** Starts the game with its ball at a place, heading so many degrees right of straight ahead. */
export function serve(game, x, z, degrees) {
  game.start();
  return Object.assign(game.playfield.balls[0], { x, z, heading: (degrees * Math.PI) / 180 });
}

/**
 * A model of a beginner with a mouse. It reacts after 250 ms, misjudges each return by about a unit
 * (more from far away), aims at no brick, and has a hand of limited speed.
 */
export function simulatedPlayer(game, seed) {
  const REACTION_STEPS = 0.25 / STEP_SECONDS;
  const HAND_SPEED = 35;
  const HAND_LAG_SECONDS = 0.08;
  const random = seededRandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const delayedTargets = [];
  let [aimError, slopeError] = [0, 0];
  let watched;
  let hand = 0;
  return () => {
    const { balls, drops, servingZ, radius } = game.playfield;
    const coming = balls.filter((ball) => ball.directionZ > 0 && ball.z < servingZ + 1);
    const ball = coming.sort((one, other) => other.z - one.z)[0];
    if (ball && ball !== watched) [aimError, slopeError] = [1.1 * normal(), 0.17 * normal()];
    watched = ball;
    const distance = ball && (servingZ - ball.z) / ball.directionZ;
    delayedTargets.push(
      ball
        ? landingX(ball, servingZ, radius) + aimError + slopeError * distance
        : (drops.falling.find(({ z }) => z > 5)?.x ?? (balls[0]?.x ?? 0) / 2),
    );
    if (delayedTargets.length <= REACTION_STEPS) return;
    const speed = (Math.max(-16, Math.min(16, delayedTargets.shift())) - hand) / HAND_LAG_SECONDS;
    hand += Math.max(-HAND_SPEED, Math.min(HAND_SPEED, speed)) * STEP_SECONDS;
    game.paddle.targetX = hand;
  };
}

/**
 * Lets the simulated player finish one level. `tailSeconds` is the time that the last five bricks
 * took.
 */
export function playAsBeginner(rules, levels, seed) {
  const game = newGame({ ...rules, seed }, levels);
  const hasEnded = () => game.events.at(-1) === 'clear' || game.phase === 'over';
  const player = simulatedPlayer(game, seed);
  game.start();
  const bulkSeconds = run(
    game,
    900,
    () => hasEnded() || game.playfield.wall.remaining <= 5,
    player,
  );
  const tailSeconds = run(game, 900, hasEnded, player);
  const misses = game.events.filter((event) => event === 'miss').length;
  return {
    isCleared: game.playfield.wall.remaining === 0,
    seconds: bulkSeconds + tailSeconds,
    tailSeconds,
    misses,
  };
}
