import { expect } from '@open-wc/testing';
import { BUILT_IN_LEVELS } from '../../../src/effects/breakout/sim/built-in-levels.js';
import { STEP_SECONDS } from '../../../src/effects/breakout/sim/constants.js';
import { parseLayout } from '../../../src/effects/breakout/sim/layout-parser.js';
import { mosaicLevel, wallLevel } from '../../../src/effects/breakout/sim/level.js';
import { CLASSIC, newGame, playAsBeginner, run, serve } from './games.js';

const degreesOf = (ball) => (ball.heading * 180) / Math.PI;
const gameOf = (layout, rules = {}) => newGame({ powerUps: [], ...rules }, [parseLayout(layout)]);
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Drops the ball so that it meets the paddle at `x`, and returns the degrees at which it leaves. */
function returnFrom(game, x, degrees = 180) {
  const ball = serve(game, x, game.playfield.servingZ - 1e-6, degrees);
  game.step();
  return degreesOf(ball);
}

describe('classic breakout', () => {
  it('has the reference wall, ball and paddle', () => {
    const { playfield, paddle } = newGame(CLASSIC);
    const { grid, halfWidth, halfDepth, remaining } = playfield.wall;
    expect([remaining, halfWidth, halfDepth]).to.eql([112, 0.95, 0.45]);
    expect([grid.x(0), grid.z(0), grid.x(111), grid.z(111)]).to.eql([-15, -13, 15, -7]);
    expect([playfield.balls[0].x, playfield.balls[0].z, degreesOf(playfield.balls[0])]).to.eql([
      8, 0, 45,
    ]);
    expect([playfield.radius, playfield.speed, paddle.x, paddle.z, paddle.width]).to.eql([
      0.5, 30, 0, 13, 8,
    ]);
  });

  it('scores 80 for the far row, down to 20 for the near one', () => {
    const game = newGame(CLASSIC);
    const scores = [0, 1, 2, 3, 4, 5, 6].map((row) => {
      game.score = 0;
      game.playfield.wall.hit(16 * row, 0);
      return game.score;
    });
    expect(scores).to.eql([80, 70, 60, 50, 40, 30, 20]);
  });

  it('returns the ball by zones, and only the outer one turns it back', () => {
    const [rightwards, leftwards] = [150, -150];
    for (const [x, degrees, leaves] of [
      [1.3, leftwards, -30],
      [-1.3, rightwards, 30],
      [1.4, leftwards, -45],
      [-2.6, rightwards, 45],
      [2.7, leftwards, 60],
      [-4, rightwards, -60],
    ])
      expect(returnFrom(newGame(CLASSIC), x, degrees), `at ${x}`).to.be.closeTo(leaves, 1e-9);
  });

  it('scores once for a hit, also when the paddle chases the ball', () => {
    const game = newGame(CLASSIC);
    game.paddle.steerZ = -1;
    serve(game, 0, 11.5, 170);
    run(game, 0.3);
    expect(game.score).to.equal(10);
  });

  it('moves the paddle at 30 units a second, from z = 4 to 15', () => {
    const game = newGame({ ...CLASSIC, ballSpeed: 1 });
    game.start();
    Object.assign(game.paddle, { steerX: -1, steerZ: -1 });
    run(game, 0.2);
    expect(game.paddle.x).to.be.closeTo(-6, 1e-9);
    run(game, 1);
    expect(game.paddle).to.include({ x: -12, z: 4 });
    game.paddle.steerZ = 1;
    run(game, 1);
    expect(game.paddle.z).to.equal(15);
  });

  it('serves from the start again 3 s after a miss, without end', () => {
    const game = newGame(CLASSIC);
    serve(game, 12, 15, 180);
    run(game, 1, () => game.phase === 'missed');
    expect(game.playfield.balls).to.eql([]);
    expect(run(game, 5, () => game.phase === 'playing')).to.be.closeTo(3, 1e-9);
    expect(game.playfield.balls[0]).to.include({ x: 8, z: 0 });
    expect(game.events).to.eql(['miss']);
  });
});

describe('modern breakout', () => {
  it('aims smoothly by the point of contact', () => {
    const angles = [-4, -2, 0, 1, 2, 4].map((x) => Math.round(returnFrom(newGame(), x)));
    expect(angles).to.eql([-62, -31, 0, 16, 31, 62]);
  });

  it('has a ball of at most 0.6 of a row, and keeps the paddle behind the last row', () => {
    for (const level of [wallLevel(7, 16), wallLevel(22, 16), ...BUILT_IN_LEVELS]) {
      const game = newGame({ ballSpeed: 1 }, [level]);
      const { wall, radius } = game.playfield;
      expect(2 * radius).to.be.at.most(0.6 * wall.grid.cellDepth + 1e-9);
      game.start();
      game.paddle.steerZ = -1;
      run(game, 1);
      expect(game.paddle.z).to.be.above(wall.grid.near + 2);
    }
  });

  it('counts hits, and does not count obstacles as bricks to clear', () => {
    const { wall } = gameOf('abcvE#@').playfield;
    const left = [1, 2, 3, 4].map(() => {
      wall.bricks.forEach((_, cell) => wall.hit(cell, 0));
      return wall.remaining;
    });
    expect(left).to.eql([3, 2, 1, 0]);
    expect(wall.bricks.filter(Boolean)).to.have.length(3);
  });

  it('heals one hit every 4 s', () => {
    const { wall } = gameOf('z').playfield;
    wall.hit(0, 0);
    wall.hit(0, 0);
    const hits = [3.9, 0.2, 4, 8].map((seconds) => {
      run(wall, seconds);
      return wall.hitsLeft[0];
    });
    expect(hits).to.eql([1, 2, 3, 3]);
  });

  it('runs an explosion along a chain, sparing walls', () => {
    const { wall } = gameOf('v**#a/aaaaa/aaaaa').playfield;
    wall.hit(1, 0);
    run(wall, 1);
    expect(wall.bricks.map((brick) => Number(!!brick)).join('')).to.equal('000110000111111');
  });

  it('grows bricks around a growing one', () => {
    const { wall } = gameOf('.../.!./...').playfield;
    wall.hit(4, 0);
    expect(wall.remaining).to.equal(8);
  });

  it('ends after the last life, and starts a new game', () => {
    const game = newGame({ lives: 2, paddleWidth: 1 });
    game.start();
    game.paddle.targetX = -16;
    run(game, 120, () => game.isWaiting);
    expect(game.events.filter((event) => event !== 'score')).to.eql(['miss', 'miss', 'gameover']);
    game.act();
    expect(game).to.include({ phase: 'playing', score: 0, lives: 2, level: 1 });
  });

  it('keeps the shape of a logo when the box changes in mid-game, with the ball outside it', () => {
    const pixels = new Uint8ClampedArray(4 * 20 * 10).fill(255);
    const game = newGame({}, [mosaicLevel({ columns: 20, rows: 10, pixels })]);
    game.setForeshortening(2);
    const ball = serve(game, 0, game.playfield.wall.grid.near + 1, 0);
    for (const foreshortening of [0.7, 2, 1]) {
      game.setForeshortening(foreshortening);
      const { grid, remaining } = game.playfield.wall;
      expect(grid.cellDepth * foreshortening).to.be.closeTo(grid.cellWidth, 1e-9);
      expect([remaining, ball.z >= grid.near + game.playfield.radius]).to.eql([200, true]);
    }
  });

  it('brings a single level back faster, and ends with a win after the last of several', () => {
    const single = gameOf('a', { autoplay: true });
    const { speed } = single.playfield;
    run(single, 120, () => single.level === 2);
    expect(single.playfield.speed).to.be.above(1.1 * speed);

    const several = newGame({ paddleWidth: 32 }, [wallLevel(1, 1), wallLevel(1, 1)]);
    several.start();
    run(several, 120, () => several.phase === 'over');
    expect(several).to.include({ hasWon: true, level: 2, lives: 3 });
  });

  it('breaks a stalemate, even behind indestructible bricks', () => {
    const game = gameOf('EEEEE/E.v.E/EEEEE', { autoplay: true });
    expect(run(game, 60, () => game.phase === 'cleared')).to.be.within(20, 30);
  });

  it('plays itself no faster than the keys, through every built-in level', () => {
    const game = newGame({ autoplay: true, lives: 0 }, [wallLevel(7, 16), ...BUILT_IN_LEVELS]);
    let longestMove = 0;
    const watch = () =>
      (longestMove = Math.max(longestMove, Math.abs(game.paddle.x - game.paddle.previousX)));
    for (let level = 1; level <= 12; level++)
      expect(
        run(game, 300, () => game.level > level, watch),
        `level ${level}`,
      ).to.be.below(300);
    expect(longestMove).to.be.closeTo(30 * STEP_SECONDS, 1e-9);
  });
});

describe('breakout power-ups', () => {
  function gameWith(prize, layout = 'vvvvvvvv') {
    const game = gameOf(layout);
    game.start();
    game.playfield.drops.falling.push({ x: 0, z: 12.5, prize });
    game.step();
    return game;
  }

  it('change the width and the speed, for a while', () => {
    for (const [prize, width, speed] of [
      ['wide', 12, 22],
      ['narrow', 5.2, 22],
      ['slow', 8, 15.4],
      ['fast', 8, 27.5],
    ]) {
      const game = gameWith(prize);
      run(game, 0.3);
      expect(game.paddle.width).to.be.closeTo(width, 1e-9);
      expect(game.playfield.speed).to.be.closeTo(speed, 0.1);
      run(game.playfield.powers, 20);
      expect(game.playfield.powers.has(prize)).to.equal(false);
    }
  });

  it('add balls, a life or points', () => {
    expect(gameWith('multiball').playfield.balls).to.have.length(3);
    expect(gameWith('life').lives).to.equal(4);
    expect(gameWith(5000).score).to.equal(5000);
  });

  it('hold the ball until the visitor serves', () => {
    const game = gameWith('sticky');
    const ball = serve(game, 1, 12, 180);
    game.paddle.targetX = 2;
    run(game, 1);
    expect(ball.z).to.equal(game.playfield.servingZ);
    game.act();
    run(game, 0.2);
    expect(ball.z).to.be.below(10);
  });

  it('shoot bricks', () => {
    const game = gameWith('laser');
    run(game, 0.7);
    expect(game.score).to.equal(10);
  });

  it('burn through walls, but not through the indestructible', () => {
    const game = gameWith('fireball', 'a/E/@/#/v');
    serve(game, 0, 0, 0);
    run(game, 0.7);
    expect(game.playfield.wall.bricks.map(Boolean)).to.eql([true, true, false, false, false]);
  });

  it('save a missed ball', () => {
    const game = gameWith('floor');
    const ball = serve(game, 12, 14, 180);
    run(game, 0.3);
    expect([game.phase, ball.directionZ]).to.eql(['playing', -1]);
  });

  it('fall only from the list', () => {
    const prizes = new Set();
    const game = newGame({ autoplay: true, lives: 0, powerUps: ['slow', 'wide', 'life'] });
    run(game, 200, undefined, () =>
      game.playfield.drops.falling.forEach(({ prize }) => prizes.add(prize)),
    );
    expect([...prizes]).to.have.members(['slow', 'wide']);
  });
});

describe('a simulated beginner', () => {
  const play = (level, count, rules = {}) =>
    Array.from({ length: count }, (_, seed) => playAsBeginner(rules, [level], seed));

  it('usually clears the first level in one to three minutes, and the last bricks go quickly', () => {
    const cleared = play(wallLevel(7, 16), 50).filter(({ isCleared }) => isCleared);
    expect(cleared.length).to.be.at.least(40);
    expect(cleared.filter(({ seconds }) => seconds > 60 && seconds < 180).length).to.be.at.least(
      35,
    );
    expect(median(cleared.map(({ tailSeconds }) => tailSeconds))).to.be.below(12);
    expect(Math.max(...cleared.map(({ tailSeconds }) => tailSeconds))).to.be.below(30);
  });

  it('needs no longer for 4,096 bricks', () => {
    const games = play(wallLevel(64, 64), 5, { lives: 0 });
    expect(games.filter(({ isCleared, seconds }) => isCleared && seconds < 180)).to.have.length(5);
  });
});
