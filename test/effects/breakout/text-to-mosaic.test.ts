import { expect, fixtureSync } from '@open-wc/testing';
import { readFont } from '../../../src/content/font.js';
import { textToMosaic } from '../../../src/effects/breakout/page/text-to-mosaic.js';
import { loadTestFonts } from './fonts.js';

await loadTestFonts();

const fontOf = (style) =>
  readFont(getComputedStyle(fixtureSync(`<p style="font: 20px Boxes; ${style}"></p>`)), 'en');
const FONT = fontOf('');
const countBricks = ({ pixels }) => pixels.filter((alpha, at) => at % 4 === 3 && alpha).length;

describe('text as bricks', () => {
  it('gives a short word a playable number of bricks', async () => {
    expect(countBricks(await textToMosaic('404', FONT))).to.be.within(200, 800);
  });

  it('gives Chinese characters enough rows for their strokes', async () => {
    const [two, three] = [
      await textToMosaic('頁\n頁', FONT),
      await textToMosaic('頁\n頁\n頁', FONT),
    ];
    expect(three.rows - two.rows).to.be.at.least(26);
  });

  it('takes any text, however wide its glyphs are', async () => {
    const wide = '\ufdfd'.repeat(98);
    for (const text of [
      '.',
      '<b>',
      '🙂',
      'a\n\nb',
      'e\u0301',
      'שלום',
      'x\n'.repeat(50),
      wide,
      `${wide}\na`,
    ])
      expect(countBricks(await textToMosaic(text, FONT)), text).to.be.within(1, 4096);
  });

  it('applies text-transform', async () => {
    const { pixels } = await textToMosaic('abc', fontOf('text-transform: uppercase'));
    expect(pixels).to.eql((await textToMosaic('ABC', FONT)).pixels);
    expect(pixels).not.to.eql((await textToMosaic('abc', FONT)).pixels);
  });

  it('applies letter-spacing, to joined scripts too', async () => {
    for (const text of ['AB', 'שש']) {
      const widthInCapitals = async (font) => {
        const { columns, rows } = await textToMosaic(text, font);
        return columns / rows;
      };
      // A capital of Boxes is 0.7 em high.
      const added =
        (await widthInCapitals(fontOf('letter-spacing: 0.7em'))) - (await widthInCapitals(FONT));
      expect(added, text).to.be.closeTo(1, 0.15);
    }
  });

  it('breaks a word that is too long to read on one line', async () => {
    const { columns, rows } = await textToMosaic('W'.repeat(100), FONT);
    expect(columns / rows).to.be.within(1, 5);
  });
});
