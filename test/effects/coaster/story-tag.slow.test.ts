import { expect } from '@open-wc/testing';
import { blobPixels, pixelFraction } from '../../support/pixels.js';
import { loadTag, mount, waitUntil } from '../../support/tags.js';

await loadTag('coaster');

const STORY = `<article slot="stop" id="a"><h2>First</h2></article>
  <p slot="sign" id="b" style="background: #f0f; width: 90px; height: 60px">.</p>
  <article slot="stop" id="c"><a href="#c">Last</a></article>`;
const LOGO = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="#f0f"/></svg>')}`;

const coaster = (attributes = '', children = STORY) =>
  mount(
    `<fx-coaster paused quality="low" style="width: 320px" ${attributes}>${children}</fx-coaster>`,
  );
const magentaIn = async (tag) =>
  pixelFraction(await blobPixels(tag), (red, green, blue) => red > 200 && blue > 200 && green < 70);
const shownIn = (tag) =>
  [...tag.querySelectorAll('[slot=stop]')]
    .filter((stop) => getComputedStyle(stop).pointerEvents !== 'none')
    .map(({ id }) => id)
    .join();

function recordPasses(tag) {
  const passes = [];
  tag.addEventListener('fx-pass', ({ element, forward }) =>
    passes.push((forward ? '+' : '-') + element.id),
  );
  return passes;
}

describe('<fx-coaster> with stops and signs', () => {
  it('shows one stop at a time and passes each, both ways, without editing them', async () => {
    const tag = await coaster('progress="0"');
    const markup = tag.innerHTML;
    const passes = recordPasses(tag);
    const { story } = await tag.profile();
    const shown = [];
    for (const progress of [0, story[1].progress, story[2].progress, story[0].progress]) {
      const { speed } = await Object.assign(tag, { progress }).inspect();
      shown.push([shownIn(tag), speed === 0]);
    }
    expect(shown.join(' ')).to.equal('a,true ,false c,true a,true');
    expect(passes).to.eql(['+a', '+b', '+c', '-c', '-b']);
    expect(tag.innerHTML).to.equal(markup);
  });

  it('passes each once a lap by the clock', async () => {
    const tag = await coaster();
    const passes = recordPasses(tag);
    await tag.advance(2 * (await tag.profile()).time.at(-1) - 1);
    expect(passes.join('')).to.equal('+a+b+c+a+b+c');
  });

  it('paints a sign large, and again when it changes', async () => {
    const tag = await coaster();
    tag.progress = (await tag.profile()).story[1].progress;
    expect(await magentaIn(tag)).to.be.above(0.05);
    tag.querySelector('#b').style.background = '#0f0';
    await waitUntil(async () => (await magentaIn(tag)) === 0);
  });

  it('brings the ride to a stop whose link has the focus, and waits there', async () => {
    const tag = await coaster();
    const { story } = await tag.profile();
    tag.querySelector('a').dispatchEvent(new FocusEvent('focusin', { bubbles: true }));
    await tag.advance(30);
    const { distance, length } = await tag.inspect();
    expect(distance / length).to.be.closeTo(story[2].at, 1e-9);
    expect(shownIn(tag)).to.equal('c');
  });

  it('follows stops that come and go, and names a bad data-at', async () => {
    const tag = await coaster('', '');
    tag.innerHTML = '<p slot="stop" data-at="half">Late</p>';
    await waitUntil(() => tag.errors.length);
    expect(tag.errors[0].message).to.include('data-at="half": expected a number from 0 to 1');
    tag.firstChild.dataset.at = '1';
    expect((await tag.profile()).story[0].at).to.be.closeTo(1, 1e-9);
    tag.replaceChildren();
    expect((await tag.profile()).story).to.eql([]);
    expect(tag.matches(':state(error)')).to.equal(false);
  });

  it('refuses more than a hundred, and lists them', async () => {
    const tag = await coaster('', '<p slot="stop">Stop</p>'.repeat(101));
    await waitUntil(() => tag.errors.length);
    expect(tag.errors[0].message).to.include('limit of 100');
    expect(getComputedStyle(tag.lastChild).opacity).to.equal('1');
  });
});

describe('<fx-coaster texture>', () => {
  it('shows at the station, and on the train all round the lap', async () => {
    const tag = await coaster(`texture="${LOGO}" camera="chase"`, '');
    const atStation = await magentaIn(tag);
    tag.progress = 0.5;
    expect(await magentaIn(tag)).to.be.within(1e-5, atStation / 3);
    tag.texture = null;
    expect(await magentaIn(tag)).to.equal(0);
  });
});
