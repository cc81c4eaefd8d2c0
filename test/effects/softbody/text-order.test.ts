import { expect, fixtureSync } from '@open-wc/testing';
import { splitGraphemes } from '../../../src/content/font.js';
import { reorder } from '../../../src/effects/softbody/page/bidi.js';
import { layOutLines } from '../../../src/effects/softbody/sim/line-layout.js';

const sortedByLeft = (lefts) => [...lefts.keys()].sort((a, b) => lefts[a] - lefts[b]);

/** Where the page puts each grapheme. Padding gives each a width, whatever fonts are installed. */
function leftsOnPage(graphemes, direction) {
  const spans = graphemes.map((each) => `<span style="padding: 0 4px">${each}</span>`).join('');
  const line = fixtureSync(`<p dir="${direction}" style="white-space: pre">${spans}</p>`);
  return [...line.children].map((span) => span.getBoundingClientRect().left);
}

describe('the order of jelly letters', () => {
  it('is that of the page, in any mix of directions', () => {
    for (const text of [
      '2026',
      'Hi, you!',
      'שלום 2026!',
      'ab אב (12) גד cd',
      'אב 🙂 גד',
      '٣٤ ع 5%',
    ]) {
      for (const direction of ['ltr', 'rtl']) {
        const graphemes = splitGraphemes(text);
        const ranks = reorder(graphemes, direction).map(({ rank }) => rank);
        expect(sortedByLeft(ranks), `${text}, ${direction}`).to.deep.equal(
          sortedByLeft(leftsOnPage(graphemes, direction)),
        );
      }
    }
  });

  it('keeps a space between its words, and wraps in reading order', () => {
    const frame = { left: 0, right: 1, top: 0, bottom: 1 };
    // A right-to-left letter, a space and a number of two digits.
    const items = [
      { frame, visualOrder: { letter: 3, space: 0 } },
      { frame, visualOrder: { letter: 0, space: 2 }, spaceBefore: 1 },
      { frame, visualOrder: { letter: 1, space: 2 }, breakBefore: 'forbidden' },
    ];
    expect(layOutLines(items, 4).origins.flat()).to.deep.equal([1, -0.5, -2, -0.5, -1, -0.5]);
    expect(layOutLines(items, 2).origins.flat()).to.deep.equal([-0.5, -1, -1, 0, 0, 0]);
  });
});
