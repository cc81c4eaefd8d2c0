import { expect } from '@open-wc/testing';
import { PageWall } from '../../../src/effects/breakout/sim/page-wall.js';
import { newGame, playAsBeginner, run } from './games.js';

/** A window that is full of words, down to its bottom edge. */
function fullPage(words, width, height) {
  const lineHeight = Math.sqrt((width * height) / words / 2.4);
  const columns = Math.round(width / (2.4 * lineHeight));
  const bricks = Array.from({ length: words }, (_, id) => {
    const [left, top] = [((id % columns) * width) / columns, Math.floor(id / columns) * lineHeight];
    return { id, left, top, right: left + 2.1 * lineHeight, bottom: top + 0.75 * lineHeight };
  });
  return { width, height, bricks: bricks.filter(({ top }) => top < height) };
}

const levelsOf = (layout) => [{ createWall: (callbacks) => new PageWall(layout, callbacks) }];

describe('a page as a level', () => {
  it('is cleared by a beginner in a few minutes, whatever its size and rules', () => {
    for (const [words, width, height, rules] of [
      [20, 1280, 720, 'modern'],
      [150, 390, 844, 'classic'],
      [1000, 1280, 720, 'modern'],
      [1000, 390, 844, 'modern'],
    ]) {
      const result = playAsBeginner(
        { rules, lives: 0 },
        levelsOf(fullPage(words, width, height)),
        1,
      );
      expect(result.isCleared && result.seconds < 300, JSON.stringify([words, result])).to.equal(
        true,
      );
    }
  });

  it('keeps what is broken through a new layout, and breaks both halves of a split word', () => {
    const layout = fullPage(100, 800, 600);
    layout.bricks[1].id = 0;
    const { wall } = newGame({}, levelsOf(layout)).playfield;
    wall.destroy(1);
    wall.layOut({ ...layout, bricks: layout.bricks.toReversed() });
    expect(wall.remaining).to.equal(layout.bricks.length - 2);
    expect(wall.bricks.slice(-3).map(Boolean)).to.eql([true, false, false]);
  });

  it('starts again for a visitor who takes over, so that no win is a gift', () => {
    const game = newGame({ autoplay: true }, levelsOf(fullPage(100, 800, 600)));
    run(game, 60, () => game.playfield.wall.remaining < 50);
    game.act();
    expect(game.playfield.wall.remaining).to.equal(game.playfield.wall.total);
    expect(game).to.include({ phase: 'playing', isAutoplaying: false });
  });
});
