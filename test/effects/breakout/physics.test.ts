import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { parseLayout } from '../../../src/effects/breakout/sim/layout-parser.js';
import { wallLevel } from '../../../src/effects/breakout/sim/level.js';
import { SweptCircle } from '../../../src/effects/breakout/sim/swept-circle.js';
import { CLASSIC, newGame, run, serve } from './games.js';
import { fuzzGames, gap, check, SLACK } from './fuzz.js';

const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((n) => n / 1000);

describe('breakout physics', () => {
  it('finds the first moment at which a circle touches a box, and the normal there', () => {
    const places = between(-4, 4);
    const sizes = between(0.05, 1.5);
    const firstTouch = (x, z, moveX, moveZ, halfWidth, halfDepth, radius) => {
      const gapAt = (time) => gap(x + moveX * time, z + moveZ * time, halfWidth, halfDepth);
      fc.pre(gapAt(0) > radius + SLACK);
      const sweep = new SweptCircle();
      sweep.begin(x, z, moveX, moveZ, radius);
      const end = sweep.intersectBox(0, 0, halfWidth, halfDepth) ? sweep.time : 1;
      for (let part = 0; part <= 200; part++)
        check(gapAt((end * part) / 200) > radius - SLACK, 'too late');
      if (sweep.time > 1) return;
      expect(gapAt(end)).to.be.closeTo(radius, SLACK);
      const touched = [
        x + moveX * end - sweep.normalX * radius,
        z + moveZ * end - sweep.normalZ * radius,
      ];
      expect(gap(...touched, halfWidth, halfDepth)).to.be.closeTo(0, SLACK);
    };
    fc.assert(fc.property(places, places, places, places, sizes, sizes, sizes, firstTouch), {
      seed: 7,
      numRuns: 3000,
    });
  });

  it('keeps every ball out of everything and counts every point, under random input', () => {
    expect(fuzzGames(6, 2)).to.be.above(1000);
  });

  it('lets nothing past a thin barrier at ten times the speed', () => {
    const level = parseLayout(['a'.repeat(16), ...Array(61).fill('.'), 'E'.repeat(16)].join('/'));
    const game = newGame({ ...CLASSIC, ballSpeed: 300, paddleWidth: 32 }, [level]);
    game.start();
    run(game, 120, undefined, () =>
      check(game.playfield.balls[0].z > game.playfield.wall.grid.near, 'it is through'),
    );
    expect(game.playfield.wall.remaining).to.equal(16);
  });

  it('has no gap between bricks that is exactly as wide as the ball', () => {
    for (let count = 1; count <= 64; count++) {
      for (const level of [wallLevel(count, 16), wallLevel(7, count), wallLevel(count, count)]) {
        const { wall, radius } = newGame({}, [level]).playfield;
        for (const side of [wall.grid.cellWidth, wall.grid.cellDepth]) {
          const cells = (2 * radius) / side;
          expect(Math.abs(cells - Math.round(cells)), `with ${count}`).to.be.above(SLACK);
        }
      }
    }
  });

  it('reflects twice in one step in a corner', () => {
    const game = newGame({ ...CLASSIC, ballSpeed: 120 * Math.SQRT2 });
    const ball = serve(game, 15.25, -15, 45);
    game.step();
    expect(ball.x).to.be.closeTo(14.75, SLACK);
    expect(ball.z).to.be.closeTo(-15, SLACK);
  });

  it('brings a level ball, and one in a closed orbit, back to the paddle', () => {
    for (const [layout, z, degrees] of [
      ['a/./.', 0, 90],
      ['a.../.EEE/..../..../.EEE', -10, 0],
    ]) {
      const game = newGame(CLASSIC, [parseLayout(layout.replace('a', 'v'))]);
      const ball = serve(game, 4, z, degrees);
      expect(
        run(game, 60, () => ball.z > 12 || game.phase === 'cleared'),
        layout,
      ).to.be.below(60);
    }
  });
});
