import { expect } from '@open-wc/testing';
import { blobPixels, differingFraction, pixelFraction } from '../../support/pixels.js';
import { waitUntil } from '../../support/tags.js';
import { mountStars, totalAlpha } from './star-field-fixture.js';

const BARE = 'stars="0" glow="0"';
const svg = (shapes) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${shapes}</svg>`)}`;
const square = (left, fill = '#000') =>
  `<svg viewBox="0 0 1 1" style="position: absolute; left: ${left}px; top: 45px; width: 80px; height: 80px; opacity: 0"><path d="M0 0h1v1H0z" fill="${fill}"/></svg>`;

/** The share of all light that lies within a few px of an element's box. */
async function lightOn(tag, element) {
  const picture = await blobPixels(tag);
  const [box, own] = [tag.getBoundingClientRect(), element.getBoundingClientRect()];
  const across = (x) => (x - box.left) / box.width;
  const down = (y) => (y - box.top) / box.height;
  return (
    totalAlpha(
      picture,
      across(own.left - 4),
      down(own.top - 4),
      across(own.right + 4),
      down(own.bottom + 4),
    ) / totalAlpha(picture)
  );
}

async function mountFormed(attributes, content = '') {
  const tag = await mountStars(`${BARE} ${attributes}`, 320, 180, content);
  await tag.advance(3);
  return tag;
}

describe('<fx-hyperspace> gathering', () => {
  it('forms a hidden element where it lies, and follows it', async () => {
    const tag = await mountStars(`${BARE} gather="svg"`, 320, 180, square(20));
    expect((await tag.inspect()).gathered).to.equal(0);
    await tag.advance(3);
    expect((await tag.inspect()).gathered).to.equal(1);
    await waitUntil(() => tag.matches(':state(gathered)'));
    const shape = tag.firstElementChild;
    expect(await lightOn(tag, shape)).to.be.above(0.99);
    shape.style.left = '200px';
    expect(await lightOn(tag, shape)).to.be.above(0.99);
  });

  it('leaves the element alone, and shimmers where it lies', async () => {
    const tag = await mountStars(`${BARE} gather="svg"`, 320, 180, square(20));
    const shape = tag.firstElementChild;
    const markup = document.createRange().createContextualFragment(square(20)).firstChild;
    await tag.advance(3);
    const before = await blobPixels(tag);
    await tag.advance(0.5);
    expect(differingFraction(before, await blobPixels(tag), 16)).to.be.above(0.01);
    expect(await lightOn(tag, shape)).to.be.above(0.99);
    expect(shape.isEqualNode(markup)).to.equal(true);
    expect(shape.getAnimations()).to.eql([]);
  });

  it('keeps a sparse field flying behind the shape', async () => {
    const tag = await mountStars('glow="0"', 640, 360, square(20));
    const rightHalf = async () => totalAlpha(await blobPixels(tag), 0.5);
    await tag.advance(3);
    const free = await rightHalf();
    tag.gather = 'svg';
    await tag.advance(3);
    expect((await rightHalf()) / free).to.be.within(0.15, 0.8);
  });

  it('gathers a galaxy with nothing set but its preset', async () => {
    const tag = await mountStars('preset="galaxy"');
    const middle = async () => totalAlpha(await blobPixels(tag), 0.4, 0.4, 0.6, 0.6);
    const free = await middle();
    await tag.advance(3);
    expect((await tag.inspect()).gathered).to.equal(1);
    expect(await middle()).to.be.above(2 * free);
  });

  it('forms changed text, and an element that comes late', async () => {
    const tag = await mountFormed('gather="b"');
    expect(tag.errors).to.eql([]);
    tag.innerHTML =
      '<b style="position: absolute; inset: 40px auto auto 20px; font-size: 60px">I</b>';
    await tag.advance(3);
    const { stars } = await tag.inspect();
    expect(await lightOn(tag, tag.firstElementChild)).to.be.above(0.95);
    tag.firstElementChild.textContent = 'III';
    await waitUntil(async () => (await tag.inspect()).stars > 2.5 * stars);
  });

  it('gives `colors` to one colour and to black ink, and keeps other colours', async () => {
    const mark = '<path d="M0 0h3v10H0z" fill="red"/>';
    for (const [shapes, expected] of [
      [mark, [false, true]],
      [`${mark}<path d="M7 0h3v10H7z"/>`, [true, true]],
      [`${mark}<path d="M7 0h3v10H7z" fill="blue"/>`, [true, false]],
    ] as const) {
      const picture = await blobPixels(await mountFormed(`colors="lime" src="${svg(shapes)}"`));
      const shows = (channel) =>
        pixelFraction(picture, (...pixel) => pixel[3] > 100 && pixel[channel] > 200) > 0.005;
      expect([shows(0), shows(1)]).to.eql(expected);
    }
  });

  it('leaves out a plain backdrop around a logo', async () => {
    const logo = svg('<path d="M0 2h10v6H0z" fill="white"/><path d="M4 4h2v2H4z"/>');
    const picture = await blobPixels(await mountFormed(`src="${logo}"`));
    expect(totalAlpha(picture, 0.45, 0.4, 0.55, 0.6) / totalAlpha(picture)).to.be.above(0.99);
  });

  it('flows from shape to shape by progress, which then leaves warp alone', async () => {
    const tag = await mountFormed('gather="svg" progress="0"', square(20) + square(200));
    expect(pixelFraction(await blobPixels(tag))).to.equal(0);
    for (const [index, shape] of [...tag.children].entries()) {
      tag.progress = (index + 1) / 2;
      expect(await lightOn(tag, shape)).to.be.above(0.99);
      expect(await tag.inspect()).to.include({ gathered: 1, warp: 0 });
    }
    tag.progress = 0.75;
    for (const shape of tag.children) expect(await lightOn(tag, shape)).to.be.below(0.7);
  });

  it('is blown away by warp, and forms again', async () => {
    const tag = await mountFormed('gather="svg"', square(200));
    for (const warp of [true, false]) {
      tag.warp = warp;
      await tag.advance(4);
      expect((await lightOn(tag, tag.firstElementChild)) > 0.9).to.equal(!warp);
    }
  });

  it('takes the given number of stars, or as many as the shape needs', async () => {
    const tag = await mountFormed('gather="svg"', square(20));
    expect((await tag.inspect()).stars).to.be.within(1000, 2500);
    tag.stars = 5000;
    expect((await tag.inspect()).stars).to.equal(5000);
  });

  for (const [attributes, content, reason] of [
    [`src="${svg('')}"`, '', 'nothing visible'],
    ['src="/nowhere.png"', '', '404'],
    [
      'gather="img"',
      '<img src="/nowhere.png" width="40" height="40">',
      'nowhere.png cannot be read',
    ],
    ['gather="i"', '<i></i>'.repeat(101), 'the limit is 100'],
  ]) {
    it(`shows the free field and says "${reason}"`, async () => {
      const tag = await mountStars(attributes, 320, 180, content);
      expect(await tag.inspect()).to.include({ stars: 125, gathered: 0 });
      await waitUntil(() => tag.errors.length);
      expect(tag.errors[0].message).to.contain(reason);
    });
  }
});
