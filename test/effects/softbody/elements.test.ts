import { expect } from '@open-wc/testing';
import { blobPixels, pixelFraction } from '../../support/pixels.js';
import { waitUntil } from '../../support/tags.js';
import { bodiesOf, boundsOf, jelly } from './jelly-tag.js';

const badge = (width, height = 30, color = 'red') =>
  `<a slot="jelly" href="#${width}" style="width: ${width}px; height: ${height}px; border-radius: 9px; background: ${color}"></a>`;
const widthsOf = async (tag) => (await bodiesOf(tag)).map((body) => boundsOf(body).width);

describe('a slotted element in a jelly', () => {
  it('has its own size, whatever the size, shape and count', async () => {
    const tag = await jelly('size="20" shape="circle" count="5"', badge(40) + badge(130));
    const [short, long, ...others] = await widthsOf(tag);
    expect(short).to.be.closeTo(40, 1);
    expect(long).to.be.closeTo(130, 1.5);
    expect(others).to.deep.equal([]);
  });

  it('shrinks with all the others if they do not fit', async () => {
    const tag = await jelly('', (badge(100, 90) + badge(200, 90)).repeat(6));
    const [short, long] = await widthsOf(tag);
    expect(short).to.be.below(80);
    expect(long / short).to.be.closeTo(2, 0.05);
  });

  it('lies over its body, and its DOM is not edited', async () => {
    const tag = await jelly('dir="rtl"', badge(40) + badge(130) + badge(80));
    const html = tag.innerHTML;
    await tag.advance(10);
    const origin = tag.getBoundingClientRect();
    (await bodiesOf(tag)).map(boundsOf).forEach(({ x, y }, i) => {
      expect(document.elementFromPoint(origin.x + x, origin.y + y)).to.equal(tag.children[i]);
    });
    expect(tag.innerHTML).to.equal(html);
  });

  it('is named by the events of its body', async () => {
    const tag = await jelly('', badge(90));
    const elements = [];
    tag.addEventListener('fx-impact', ({ element }) => elements.push(element));
    await tag.advance(2);
    expect(elements[0]).to.equal(tag.firstElementChild);
  });

  it('takes a new colour without waking', async () => {
    const tag = await jelly('gloss="0"', badge(90, 40, 'var(--fill, red)') + badge(60));
    await tag.advance(15);
    const before = await bodiesOf(tag);
    tag.style.setProperty('--fill', 'blue');
    await waitUntil(
      async () => pixelFraction(await blobPixels(tag), (_red, _green, blue) => blue === 255) > 0.02,
    );
    expect(await bodiesOf(tag)).to.deep.equal(before);
  });

  it('comes and goes while the others stay, and gets its own styles back', async () => {
    const tag = await jelly('', badge(60) + badge(70) + badge(80));
    await tag.advance(15);
    const before = (await bodiesOf(tag)).map(boundsOf);
    const removed = tag.lastElementChild;
    tag.after(removed);
    tag.insertAdjacentHTML('afterbegin', badge(200) + '<a slot="jelly" hidden>Hidden</a>');
    const [added, ...kept] = (await bodiesOf(tag)).map(boundsOf);
    expect(added.width).to.be.closeTo(200, 2);
    expect(kept).to.have.length(2);
    kept.forEach(({ x, y }, i) =>
      expect(Math.hypot(x - before[i].x, y - before[i].y)).to.be.below(3),
    );
    expect(getComputedStyle(removed).transform).to.equal('none');
  });

  it('is a body although an image in it fails, which is reported', async () => {
    const broken =
      '<a slot="jelly" style="background: red"><img src="/missing.png" width="40" height="40"></a>';
    const tag = await jelly('', broken + badge(60));
    expect(await bodiesOf(tag)).to.have.length(2);
    await waitUntil(() => tag.errors.length);
    expect(tag.errors[0].message).to.contain('missing.png');
  });

  it('is refused beyond 200', async () => {
    const tag = await jelly('', badge(10).repeat(201));
    await waitUntil(() => tag.errors.length);
    expect(tag.errors[0].message).to.contain('limit of 200');
  });
});

describe('the obstacles of a jelly', () => {
  const bottomAtRest = async (tag) => {
    await tag.advance(15);
    return boundsOf((await bodiesOf(tag))[0]).bottom;
  };

  it('hold a body up until they go, and a body is never one', async () => {
    const shelf = '<a style="position: absolute; inset: 200px 0 80px; background: gray"></a>';
    const tag = await jelly('obstacles="a" shadow="0"', shelf + badge(90));
    expect(await bottomAtRest(tag)).to.be.closeTo(200, 2);
    tag.firstElementChild.remove();
    expect(await bottomAtRest(tag)).to.be.closeTo(300, 2);
  });

  it('are as wide as their text, not as their block', async () => {
    const heading = '<h2 style="margin: 0; padding-top: 200px; font-size: 40px">II</h2>';
    const tag = await jelly('obstacles="h2" size="40" shadow="0"', heading);
    expect(await bottomAtRest(tag)).to.be.closeTo(300, 2);
    tag.firstElementChild.style.textAlign = 'center';
    await tag.inspect();
    tag.reset();
    expect(await bottomAtRest(tag)).to.be.within(200, 225);
  });

  it('are refused if the selector is malformed, or beyond 300', async () => {
    const tag = await jelly(
      'obstacles="h2["',
      '<b style="float: left; padding: 4px; background: red"></b>'.repeat(301),
    );
    await waitUntil(() => tag.errors.length);
    expect(tag.errors[0].attribute).to.equal('obstacles');
    tag.obstacles = 'b';
    await waitUntil(() => tag.errors.length > 1);
    expect(tag.errors[1].message).to.contain('limit of 300');
  });
});
