import { expect, fixtureSync } from '@open-wc/testing';
import { ScrollProgress } from '../../src/session/scroll-progress.js';

const gap = (height) => `<div style="height: ${height}px"></div>`;

/** The progress of `#tag` at each scroll offset of a scroller that is 200 px high. */
function progressAt(content, offsets, style = '') {
  const scroller = fixtureSync(
    `<div style="height: 200px; overflow: auto; ${style}">${content}</div>`,
  );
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

  const pinned = (style = '') => tag(`position: sticky; top: 0; ${style}`);
  const panel = '<div style="position: sticky; top: 0; height: 150px"></div>';
  // In each, the tag is pinned from 300 to 700.
  for (const [layout, section] of Object.entries({
    'after a margin': `<div><div style="height: 50px; margin-bottom: 250px"></div>${pinned()}${gap(400)}</div>`,
    'above padding': `${gap(300)}<div style="padding-bottom: 200px">${pinned()}${gap(400)}</div>`,
    'after other sticky panels': `<div>${panel}${panel}${pinned()}${gap(400)}</div>`,
    'over a story in one grid cell': `${gap(300)}<div style="display: grid">
      <div style="grid-area: 1 / 1; height: 500px"></div>${pinned('grid-area: 1 / 1')}</div>`,
    'whose top is !important': `${gap(300)}<div>${pinned('top: 0 !important')}${gap(400)}</div>`,
    'at the bottom': `${gap(400)}<div>${gap(400)}${tag('position: sticky; bottom: 0')}</div>`,
  })) {
    it(`follows a sticky tag ${layout}`, () => {
      for (const style of ['', 'zoom: 2'])
        expect(progressAt(section + gap(400), [300, 500, 700], style)).to.deep.equal([0, 0.5, 1]);
    });
  }

  it('follows a sticky tag in a scroller with padding', () => {
    const content = `${gap(300)}<div>${pinned()}${gap(400)}</div>${gap(400)}`;
    expect(progressAt(content, [300, 500, 700], 'padding: 60px 0')).to.deep.equal([0, 0.5, 1]);
  });

  it('follows a scroller that starts at its end, as a chat does', () => {
    const content = `<div>${gap(400) + tag() + gap(400)}</div>`;
    const reversed = 'display: flex; flex-direction: column-reverse';
    expect(progressAt(content, [-500, -350, -200], reversed)).to.deep.equal([0, 0.5, 1]);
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
    let remeasures = 0;
    const progress = new ScrollProgress(scroller.querySelector('#tag'), {
      moved: (value) => moves.push(value),
      stale: () => remeasures++,
    });
    progress.measure();
    for (const offset of [25, 50, 100]) {
      scroller.scrollTop = offset;
      scroller.dispatchEvent(new Event('scroll'));
    }
    progress.stop();
    scroller.dispatchEvent(new Event('scroll'));
    expect([moves, remeasures]).to.deep.equal([[0.25, 0.5, 1], 1]);
  });

  // As GSAP's ScrollTrigger does: from 300 to 700, it holds the tag at the scroller's top.
  for (const pinType of ['fixed', 'transform']) {
    for (const [spacing, padding, expected] of [
      ['with', 400, [0, 0, 0.25, 0.5, 1, 1]],
      ['without', 0, [0.5, 2 / 3, 1, 1, 1, 1]],
    ] as const) {
      it(`only rises under a script's ${pinType} pin ${spacing} spacing`, async () => {
        const spacer = `<div class="pin-spacer" style="height: 100px; padding-bottom: ${padding}px">${tag()}</div>`;
        const scroller = fixtureSync(
          `<div style="height: 200px; overflow: auto">${gap(300) + spacer + gap(900)}</div>`,
        );
        const pinned = scroller.querySelector('#tag');
        let latest;
        const progress = new ScrollProgress(pinned, {
          moved: (value) => (latest = value),
          stale: () => (latest = progress.measure()),
        });
        progress.measure();
        const values = [];
        for (const offset of [250, 300, 400, 500, 700, 800]) {
          scroller.scrollTop = offset;
          scroller.dispatchEvent(new Event('scroll'));
          const isFixed = pinType === 'fixed' && offset >= 300 && offset < 700;
          Object.assign(pinned.style, {
            position: isFixed ? 'fixed' : '',
            top: `${scroller.getBoundingClientRect().top}px`,
            translate: isFixed ? '' : `0 ${Math.min(400, Math.max(0, offset - 300))}px`,
          });
          await Promise.resolve();
          values.push(latest);
        }
        progress.stop();
        expect(values).to.deep.equal(expected);
      });
    }
  }

  it('drives nothing where nothing scrolls', () => {
    expect(progressAt(tag(), [0])).to.deep.equal([null]);
  });
});
