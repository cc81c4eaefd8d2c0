import { expect } from '@open-wc/testing';
import { differingFraction, blobPixels, pixelFraction } from '../../support/pixels.js';
import { loadTag, mount } from '../../support/tags.js';
import { alphaUnderContent, heroHtml } from './heroes.js';

await loadTag('ribbon');

const LAYOUT = { width: 780, height: 560, alignment: 'centre', textWidth: 380 };
const STILL = 'paused max-pixel-ratio="0.4"';

describe('<fx-ribbon avoid>', () => {
  it('keeps clear of slotted content by default, and follows it', async () => {
    const tag = await mount(heroHtml(LAYOUT, STILL));
    for (const place of ['center', 'end', 'start']) {
      tag.style.alignItems = tag.style.justifyContent = place;
      const picture = await blobPixels(tag);
      expect(alphaUnderContent(tag, picture), place).to.equal(0);
      expect(pixelFraction(picture), place).to.be.above(0.1);
    }
  });

  it('shows the usual picture with "none", with nothing slotted, and on the author’s path', async () => {
    const tag = await mount(heroHtml(LAYOUT, `${STILL} avoid="none"`));
    const usual = await blobPixels(tag);
    expect(alphaUnderContent(tag, usual)).to.equal(255);
    const path = 'M0 0C50 0 50 50 100 50';
    const own = await blobPixels(Object.assign(tag, { path }));
    expect(
      differingFraction(await blobPixels(Object.assign(tag, { avoid: 'button' })), own),
    ).to.equal(0);
    tag.replaceChildren();
    Object.assign(tag, { path: null, avoid: null });
    expect(differingFraction(await blobPixels(tag), usual)).to.equal(0);
  });

  it('takes a selector for elements inside and outside the tag', async () => {
    const tag =
      await mount(`<div style="position: relative">${heroHtml(LAYOUT, `${STILL} avoid="button, nav"`)}
      <nav style="position: absolute; left: 0; top: 440px; width: 780px; height: 120px"></nav></div>`);
    const picture = await blobPixels(tag);
    expect(alphaUnderContent(tag, picture)).to.equal(0);
    expect(
      pixelFraction({ data: picture.data.subarray((0.8 * picture.data.length) & ~3) }),
    ).to.equal(0);
    expect(pixelFraction(picture)).to.be.above(0.03);
  });

  it('stays where it is when the content moves a little', async () => {
    const tag = await mount(heroHtml(LAYOUT, STILL));
    const before = await blobPixels(tag);
    tag.lastChild.style.translate = '0 -3px';
    expect(differingFraction(await blobPixels(tag), before)).to.equal(0);
  });

  it('fades behind content that leaves no room', async () => {
    const tag = await mount(heroHtml({ ...LAYOUT, width: 360, height: 280 }, STILL));
    tag.style.padding = '0';
    for (const line of tag.children) line.style.width = '100%';
    expect(alphaUnderContent(tag, await blobPixels(tag))).to.be.within(10, 45);
  });

  it('refuses a malformed selector', async () => {
    const tag = await mount(heroHtml(LAYOUT, `${STILL} avoid="h1["`));
    expect(tag.errors.map(({ attribute }) => attribute)).to.eql(['avoid']);
  });
});
