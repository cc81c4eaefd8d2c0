import fc from 'fast-check';
import { seededRandom } from '../../../src/geometry/random.js';
import { STEP_SECONDS } from '../../../src/effects/breakout/sim/constants.js';
import { parseLayout } from '../../../src/effects/breakout/sim/layout-parser.js';
import { wallLevel } from '../../../src/effects/breakout/sim/level.js';
import { newGame } from './games.js';

export const SLACK = 1e-6;
export const gap = (x, z, halfWidth, halfDepth) =>
  Math.hypot(Math.max(0, Math.abs(x) - halfWidth), Math.max(0, Math.abs(z) - halfDepth));

export function check(isTrue, problem) {
  if (!isTrue) throw new Error(problem);
}

function touchesBrick({ wall, radius }, x, z) {
  const { grid, bricks, halfWidth, halfDepth } = wall;
  for (let row = grid.rowAt(z - 1); row <= grid.rowAt(z + 1); row++) {
    for (let column = grid.columnAt(x - 1); column <= grid.columnAt(x + 1); column++) {
      const cell = row * grid.columns + column;
      if (
        bricks[cell] &&
        gap(x - grid.x(cell), z - grid.z(cell), halfWidth, halfDepth) < radius - SLACK
      )
        return true;
    }
  }
  return false;
}

/** Plays with random input, and checks every ball after every step. */
function fuzzGame({ level, rules, seed }, steps) {
  const random = seededRandom(seed);
  let [earned, contacts, playfield, kinds] = [0, 0, undefined, []];
  const game = newGame({ ...rules, lives: 0, seed }, [level], (simEvent, _x, _z, cell) => {
    contacts++;
    if (simEvent === 'paddle' || simEvent === 'chip') earned += 10;
    if (simEvent === 'restore') kinds[cell] = game.playfield.wall.bricks[cell];
    if (simEvent === 'break' && kinds[cell].hits < Infinity)
      earned += 80 - 10 * Math.floor((7 * Math.floor(cell / level.columns)) / level.rows);
  });
  const { paddle } = game;
  const lastMoves = new WeakMap();
  for (let step = 0; step < steps; step++) {
    game.start();
    if (game.playfield !== playfield) kinds = [...(playfield = game.playfield).wall.bricks];
    if (random() < 0.01) playfield.award({ x: 0, z: 0, prize: 'multiball' });
    if (random() < 0.05) {
      const byKeys = random() < 0.5;
      paddle.steerX = byKeys ? Math.round(2 * random() - 1) : 0;
      paddle.steerZ = byKeys ? Math.round(2 * random() - 1) : 0;
      paddle.targetX = playfield.balls[0].x + 14 * (random() - 0.5);
    }
    const stride = playfield.speed * STEP_SECONDS;
    contacts = 0;
    game.step();

    const { radius } = playfield;
    for (const ball of playfield.balls) {
      const { x, z, previousX, previousZ } = ball;
      check(
        Math.abs(x) <= 16 - radius + SLACK && z >= -16 + radius - SLACK && z <= 15.5 + SLACK,
        'outside the field',
      );
      check(!touchesBrick(playfield, x, z), 'inside a brick');
      check(
        gap(x - paddle.x, z - paddle.z, paddle.width / 2, 0.25) >= radius - SLACK,
        'inside the paddle',
      );
      check(Math.abs(Math.hypot(ball.directionX, ball.directionZ) - 1) < 1e-9, 'the speed changed');
      if (contacts === 0 && Math.max(z, previousZ) < paddle.z - 2) {
        check(
          Math.abs(Math.hypot(x - previousX, z - previousZ) / stride - 1) < 1e-3,
          'it lost ground',
        );
        for (let share = 0.1; share < 1; share += 0.2)
          check(
            !touchesBrick(playfield, x + (previousX - x) * share, z + (previousZ - z) * share),
            'through a brick',
          );
      }
      const isWithin = (at) => Math.abs(at - paddle.x) < paddle.width / 2;
      const hasCrossed = previousZ < paddle.previousZ && z > paddle.z;
      check(!(hasCrossed && isWithin(previousX) && isWithin(x)), 'through the paddle');

      const lastMove = lastMoves.get(ball) ?? lastMoves.set(ball, { x, z, step }).get(ball);
      if (Math.hypot(x - lastMove.x, z - lastMove.z) > 0.05 || z > 2)
        Object.assign(lastMove, { x, z, step });
      check(step - lastMove.step < 120, 'stuck');
    }
    check(game.score === earned, `the score is ${game.score}, for ${earned} earned`);
  }
  return earned;
}

const layouts = fc
  .record({
    columns: fc.integer({ min: 3, max: 40 }),
    rows: fc.integer({ min: 2, max: 24 }),
    seed: fc.nat(),
  })
  .map(({ columns, rows, seed }) => {
    const random = seededRandom(seed);
    const letters = '.......aaabcvxyz*!E#@';
    const row = () =>
      Array.from({ length: columns }, () => letters[Math.floor(random() * letters.length)]).join(
        '',
      );
    return parseLayout([...Array.from({ length: rows }, row), 'a'].join('/'));
  });
const walls = fc
  .tuple(fc.integer({ min: 1, max: 64 }), fc.integer({ min: 1, max: 64 }))
  .map(([rows, columns]) => wallLevel(rows, columns));

const games = fc.record({
  level: fc.oneof(layouts, layouts, walls),
  seed: fc.nat(),
  rules: fc.record({
    rules: fc.constantFrom('modern', 'classic'),
    ballSpeed: fc.constantFrom(22, 30, 100, 300, 300),
    paddleWidth: fc.constantFrom(1, 8, 8, 20, 32),
  }),
});

/** Checks so many random games of 10,000 steps, and returns the points that they earned. */
export function fuzzGames(numRuns, seed) {
  let points = 0;
  const property = fc.property(games, (game) => void (points += fuzzGame(game, 10_000)));
  fc.assert(property, { seed, numRuns, endOnFailure: true });
  return points;
}
