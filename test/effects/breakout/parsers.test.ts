import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { parseLayout } from '../../../src/effects/breakout/sim/layout-parser.js';
import { parseLevelset } from '../../../src/effects/breakout/sim/levelset-parser.js';
import { newGame, run } from './games.js';
import { levelLines, TWO_LEVELS } from './levelsets.js';

/** A parser must either throw one of its own errors, or return levels that can be played. */
async function expectErrorOrPlayable(read) {
  let levels;
  try {
    levels = [await read()].flat();
  } catch (error) {
    expect(error.name).to.equal('Error');
    return expect(error.message).to.match(/^(line \d+|row \d+|it has|it is not)/) && undefined;
  }
  for (const level of levels) {
    expect(level.bricks).to.have.length(level.rows * level.columns);
    const game = newGame({ autoplay: true, ballSpeed: 100 }, [level]);
    const { grid, remaining } = game.playfield.wall;
    expect(remaining).to.be.within(1, 4096);
    run(game, 1);
    const places = game.playfield.balls.flatMap(({ x, z }) => [x, z]);
    expect(
      [grid.x(0), grid.z(0), game.score, game.paddle.x, ...places].every(Number.isFinite),
    ).to.equal(true);
  }
}

describe('the levelset parser', () => {
  it('reads names, bricks and bonuses', async () => {
    const [gate, row] = await parseLevelset(TWO_LEVELS);
    expect([gate.name, row.name]).to.eql(['Gate', '<b>Row</b>']);
    expect(gate.bricks.slice(0, 6).map((brick) => brick?.hits)).to.eql([
      1,
      2,
      undefined,
      Infinity,
      Infinity,
      Infinity,
    ]);
    expect(gate.bricks.slice(15, 18).map(({ trait }) => trait)).to.eql([
      'explosive',
      'growing',
      'healing',
    ]);
    expect([0, 1, 15, 16].map((cell) => gate.bonuses[cell])).to.eql([
      10_000,
      'wide',
      'random',
      undefined,
    ]);
  });

  const sameFiles = {
    'CRLF line ends': TWO_LEVELS.replaceAll('\n', '\r\n'),
    'no version line': TWO_LEVELS.replace(/.*\n/, ''),
    'rows that are too long': TWO_LEVELS.replace(/^.{14}$/gm, '$&aQ'),
    'rows whose empty ends are cut': TWO_LEVELS.replace(/(?<=.)\.+$/gm, ''),
    'spaces after each line': TWO_LEVELS.replaceAll('\n', '  \n'),
    'blank lines around the levels': `\n${TWO_LEVELS.replaceAll('Level:', '\n\nLevel:')}\n \n`,
    'spaces for empty cells': TWO_LEVELS.replaceAll('.', ' '),
    'a level with nothing to break': TWO_LEVELS + levelLines('Walls', ['E#@']).join('\n'),
  };
  for (const [name, text] of Object.entries(sameFiles))
    it(`takes ${name}`, async () =>
      expect(await parseLevelset(text)).to.eql(await parseLevelset(TWO_LEVELS)));

  const errorOf = (text) => parseLevelset(text).catch(({ message }) => message);

  it('names the line of a fault', async () => {
    const without = (line) =>
      TWO_LEVELS.split('\n')
        .toSpliced(line - 1, 1)
        .join('\n');
    for (const [text, message] of [
      [TWO_LEVELS.replace('xyz', 'xQz'), 'line 7: "Q" is not a brick letter'],
      [without(10), 'line 23: expected row 18 of the 18 under "Bricks:"'],
      [without(43), 'line 43: expected "Level:"'],
      [TWO_LEVELS.slice(0, 100), 'line 9: the file ends before row 5'],
    ])
      expect(await errorOf(text)).to.contain(message);
  });

  it('says when a file is not a levelset at all', async () => {
    for (const text of ['%PDF-1.7\n/Title (Level: 3)', '<!doctype html>', ''])
      expect(await errorOf(text)).to.contain('not an image or a levelset');
  });

  it('keeps a name whole, or leaves it out', async () => {
    const nameOf = async (...name) => {
      const [before, after] = TWO_LEVELS.split('Gate');
      return (await parseLevelset(await new Blob([before, ...name, after]).text()))[0].name;
    };
    expect(await nameOf('Café')).to.equal('Café');
    expect(await nameOf('Caf', Uint8Array.of(0xe9))).to.equal('');
    expect(await nameOf('a'.repeat(59), '🙂🙂')).to.equal(`${'a'.repeat(59)}🙂`);
  });

  it('refuses more than 1,000 levels or 100,000 lines', async () => {
    const level = `${levelLines('One', ['a']).join('\n')}\n`;
    expect(await errorOf(level.repeat(1001))).to.contain('limit of 1000 levels');
    expect(await errorOf('\n'.repeat(100_000) + level)).to.contain('limit of 100000 lines');
  });

  it('survives any damage', async () => {
    const insert = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\n', 'Level:\n', 'E', '!', '*'),
    );
    const edits = fc.array(fc.tuple(fc.nat(TWO_LEVELS.length), fc.nat(3), insert), {
      maxLength: 3,
    });
    const damage = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
    await fc.assert(
      fc.asyncProperty(edits, (all) =>
        expectErrorOrPlayable(() => parseLevelset(all.reduce(damage, TWO_LEVELS))),
      ),
      { seed: 3, numRuns: 600 },
    );
  });
});

describe('the layout parser', () => {
  it('reads a level however it is typed', () => {
    const clean = parseLayout('.a./bbb/.../c');
    expect(clean).to.include({ columns: 3, rows: 4 });
    for (const typed of [
      '\n     a\n    bbb\n\n    c\n  ',
      '\r\n\t.a.\r\n\tbbb\r\n\t...\r\n\tc..\r\n',
      '.a. / bbb / ... / c',
      ' a/bbb//c/',
      '.a./\nbbb/\n.../\nc',
    ])
      expect(parseLayout(typed), typed).to.eql(clean);
  });

  it('names a fault or a limit', () => {
    expect(() => parseLayout('aa/aQ')).to.throw('row 2: "Q" is not a brick letter');
    expect(() => parseLayout('E#@')).to.throw('no brick that can be broken');
    expect(() => parseLayout('a'.repeat(129))).to.throw('limit of 128 columns');
    expect(() => parseLayout('a/'.repeat(65))).to.throw('limit of 64 rows');
    expect(() => parseLayout(`${'a'.repeat(65)}/`.repeat(64))).to.throw('limit of 4096 bricks');
  });

  it('survives any text', async () => {
    const likely = fc.string({
      unit: fc.constantFrom(...'abvxz*!E#@dF.  //\n\r\t'),
      size: 'large',
    });
    const texts = fc.oneof(likely, fc.string({ unit: 'binary' }));
    await fc.assert(
      fc.asyncProperty(texts, (text) => expectErrorOrPlayable(() => parseLayout(text))),
      { seed: 4, numRuns: 600 },
    );
  });
});
