import { expect } from '@open-wc/testing';
import {
  differingFraction,
  blobPixels,
  pixelAt,
  readPixels,
  pixelFraction,
} from '../../support/pixels.js';
import { loadTag, mount, waitUntil } from '../../support/tags.js';

await loadTag('ribbon');

const FLAT = 'thickness="12" twist="0" wave="0" flow="0"';
const card = (left, top, style = '') =>
  `<p style="position: absolute; margin: 0; left: ${left}px; top: ${top}px; width: 80px; height: 40px; ${style}"></p>`;
const thread = (attributes, height, cards) =>
  `<fx-ribbon through="p" ${FLAT} ${attributes} style="width: 400px; height: ${height}px">${cards.join('')}</fx-ribbon>`;
const zigzag = (count) =>
  Array.from({ length: count }, (_, at) => card(at % 2 ? 280 : 40, 200 + 300 * at));
const alphaAt = (picture, x, y) => pixelAt(picture, x, y)[3];
const rowOf = ({ data, width }, y) => ({ data: data.subarray(4 * y * width, 4 * (y + 1) * width) });

afterEach(() => scrollTo(0, 0));

describe('<fx-ribbon through>', () => {
  it('runs through each anchor from edge to edge, and follows a change', async () => {
    const tag = await mount(
      thread('paused', 500, [card(40, 100), card(280, 300, '--fx-anchor: right top')]),
    );
    const picture = await blobPixels(tag);
    expect([alphaAt(picture, 80, 120), alphaAt(picture, 360, 300)]).to.eql([255, 255]);
    for (const y of [0, 499]) expect(pixelFraction(rowOf(picture, y))).to.be.above(0);
    tag.lastChild.style.setProperty('--fx-anchor', 'left');
    const moved = await blobPixels(tag);
    expect([alphaAt(moved, 280, 320), alphaAt(moved, 360, 300)]).to.eql([255, 0]);
  });

  it('runs from side to side through a row', async () => {
    const picture = await blobPixels(
      await mount(thread('paused', 200, [card(40, 80), card(280, 80)])),
    );
    expect([alphaAt(picture, 80, 100), alphaAt(picture, 320, 100)]).to.eql([255, 255]);
    for (const y of [0, 199]) expect(pixelFraction(rowOf(picture, y))).to.equal(0);
  });

  it('is thinner through close elements, unless its thickness is set', async () => {
    const cards = (count) =>
      Array.from({ length: count }, (_, at) => card(at % 2 ? 280 : 40, (500 * at) / count));
    const tag = await mount(thread('paused', 500, cards(40)));
    expect((await tag.inspect()).thickness).to.equal(12);
    tag.thickness = 'auto';
    expect(pixelFraction(await blobPixels(tag))).to.be.within(0.15, 0.4);
    tag.innerHTML = cards(3).join('');
    expect((await tag.inspect()).thickness).to.equal(42);
  });

  it('draws nothing until an element matches, and copes with one, or two in one place', async () => {
    const tag = await mount(thread('paused', 300, []));
    expect(pixelFraction(await blobPixels(tag))).to.equal(0);
    for (const count of [1, 2]) {
      tag.innerHTML = card(160, 130).repeat(count);
      expect(alphaAt(await blobPixels(tag), 200, 150)).to.equal(255);
    }
    expect(tag.errors).to.eql([]);
  });

  it('keeps its tip at tip-at, reaches the end, and reports each element both ways', async () => {
    const tag = await mount(thread('progress="scroll" tip-at="40%"', 3000, zigzag(10)));
    const passes = [];
    tag.addEventListener('fx-pass', ({ element, forward }) =>
      passes.push([[...tag.children].indexOf(element), forward]),
    );
    const tipHeight = async () =>
      ((await tag.inspect()).tip.y + tag.getBoundingClientRect().top) / innerHeight;
    for (const offset of [700, 1450]) {
      scrollTo(0, offset);
      await waitUntil(async () => Math.abs((await tipHeight()) - 0.4) < 0.01);
    }
    scrollTo(0, 1e4);
    await waitUntil(() => String(passes.at(-1)) === '9,true');
    passes.length = 0;
    scrollTo(0, 2050 - 0.4 * innerHeight);
    await waitUntil(() => passes.length === 3);
    expect(passes).to.eql([
      [9, false],
      [8, false],
      [7, false],
    ]);
  });

  it('shows a tall thread on a few sharp tiles that hold the same picture', async () => {
    const tag = await mount(thread('paused', 6000, zigzag(19)));
    const tiles = () => [...tag.shadowRoot.querySelectorAll('.tiles canvas')];
    const whole = await blobPixels(tag);
    expect(whole.height).to.equal(6000);
    for (const offset of [0, 4000]) {
      scrollTo(0, offset);
      const inView = () =>
        tiles().find(
          (tile) =>
            tile.getBoundingClientRect().top > 100 && tile.getBoundingClientRect().top < 400,
        );
      await waitUntil(() => inView()?.width === 400);
      const top = inView().getBoundingClientRect().top - tag.getBoundingClientRect().top;
      const shown = readPixels(inView());
      const expected = {
        ...{ width: 400, height: shown.height },
        data: whole.data.subarray(1600 * top, 1600 * (top + shown.height)),
      };
      expect(pixelFraction(shown)).to.be.above(0.02);
      expect(differingFraction(shown, expected, 24)).to.be.below(0.002);
      expect(tiles().length).to.be.below(20);
    }
    tag.through = '';
    await tag.inspect();
    expect(tiles()).to.eql([]);
    await waitUntil(() => tag.shadowRoot.querySelector('canvas').height === 6000);
  });
});
