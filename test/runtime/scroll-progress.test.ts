import { expect, fixtureSync } from '@open-wc/testing';
import { ScrollProgress } from '../../src/session/scroll-progress.js';

const gap = (height) => `<div style="height: ${height}px"></div>`;

/** The progress of `#tag` at each scroll offset of a scroller that is 200 px high. */
function progressAt(content, offsets) {
  const scroller = fixtureSync(`<div style="height: 200px; overflow: auto">${content}</div>`);
  const progress = new ScrollProgress(scroller.querySelector('#tag'), {});
  const values = offsets.map((offset) => {
    scroller.scrollTop = offset;
    return progress.measure(scroller.querySelector('#target') ?? undefined);
  });
  progress.stop();
  return values;
}

describe('progress="scroll"', () => {
  const tag = (style = '') => `<div id="tag" style="height: 100px; ${style}"></div>`;

  it('follows a tag from entering to leaving', () => {
    expect(progressAt(gap(400) + tag() + gap(400), [0, 200, 350, 500, 700])).to.deep.equal([
      0, 0, 0.5, 1, 1,
    ]);
  });

  it('reaches 0 and 1 for tags at the very top and bottom', () => {
    expect(progressAt(tag() + gap(400), [0, 50, 100])).to.deep.equal([0, 0.5, 1]);
    expect(progressAt(gap(400) + tag(), [200, 250, 300])).to.deep.equal([0, 0.5, 1]);
  });

  it('follows the stretch over which a sticky tag, or its wrapper, is pinned', () => {
    const sticky = 'position: sticky; top: 20px';
    for (const pinned of [tag(sticky), `<div style="${sticky}">${tag()}</div>`]) {
      const story = `${gap(300)}<section>${gap(20)}${pinned}${gap(400)}</section>${gap(400)}`;
      expect(progressAt(story, [300, 500, 700])).to.deep.equal([0, 0.5, 1]);
    }
  });

  it('follows the whole scroller for a fixed tag', () => {
    expect(progressAt(tag('position: fixed') + gap(600), [0, 100, 400])).to.deep.equal([
      0, 0.25, 1,
    ]);
  });

  it('follows a target in place of the tag', () => {
    const content = `${tag('position: fixed')}${gap(400)}<div id="target">${gap(200)}</div>${gap(400)}`;
    expect(progressAt(content, [200, 400, 600])).to.deep.equal([0, 0.5, 1]);
  });

  it('reports each scroll, and measures the layout again only now and then', () => {
    const scroller = fixtureSync(
      `<div style="height: 200px; overflow: auto">${tag() + gap(400)}</div>`,
    );
    const moves = [];
    let reviews = 0;
    const progress = new ScrollProgress(scroller.querySelector('#tag'), {
      moved: (value) => moves.push(value),
      stale: () => reviews++,
    });
    progress.measure();
    for (const offset of [25, 50, 100]) {
      scroller.scrollTop = offset;
      scroller.dispatchEvent(new Event('scroll'));
    }
    progress.stop();
    scroller.dispatchEvent(new Event('scroll'));
    expect([moves, reviews]).to.deep.equal([[0.25, 0.5, 1], 1]);
  });

  it('drives nothing where nothing scrolls', () => {
    expect(progressAt(tag(), [0])).to.deep.equal([null]);
  });
});
