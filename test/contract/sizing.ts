import { expect } from '@open-wc/testing';
import { tagHtml } from '../support/every-tag.js';
import { pixelFraction, canvasPixels } from '../support/pixels.js';
import { mount, nextFrames, addTag, waitUntil } from '../support/tags.js';

const block = (height) => `<p style="margin: 0; height: ${height}px"></p>`;

const naturalHeight = (name) => (name === 'breakout' ? 240 : 180);

export function effectResizeCases(name) {
  it('takes its default shape with no CSS', async () => {
    const tag = addTag(`<div style="width: 320px">${tagHtml(name, 'paused')}</div>`);
    await tag.updateComplete;
    expect([tag.offsetWidth, tag.offsetHeight]).to.deep.equal([320, naturalHeight(name)]);
  });

  it('draws at its real size when it is created hidden and shown later', async () => {
    const tag = await mount(
      tagHtml(name, 'paused hidden loading="eager" style="width: 120px; height: 90px"'),
    );
    tag.hidden = false;
    await waitUntil(() => canvasPixels(tag).width === 120);
    expect(pixelFraction(canvasPixels(tag))).to.be.above(0);
  });

  it('shows no blank frame and does not restart while it is resized', async () => {
    const tag = await mount(tagHtml(name, 'paused style="width: 200px"'));
    await tag.advance(0.5);
    for (let width = 203; width < 260; width += 3) {
      tag.style.width = `${width}px`;
      await nextFrames();
      expect(pixelFraction(canvasPixels(tag))).to.be.above(0);
    }
    await waitUntil(() => canvasPixels(tag).width === 257);
    expect((await tag.inspect()).time).to.be.closeTo(0.5, 1e-9);
  });

  it('draws at a lower resolution when it is larger than any canvas can be', async () => {
    const tag = await mount(tagHtml(name, 'paused style="width: 40000px; height: 400px"'));
    const shown = canvasPixels(tag);
    expect(shown.width).to.be.at.most(8192);
    expect(shown.width / shown.height).to.be.closeTo(100, 2);
    expect(pixelFraction(shown)).to.be.above(0);
  });

  it('survives a box of one pixel', async () => {
    const tag = await mount(tagHtml(name, 'paused style="width: 1px; height: 1px"'));
    await tag.advance(0.2);
    tag.style.cssText = 'width: 200px';
    await tag.advance(1);
    expect(pixelFraction(canvasPixels(tag))).to.be.above(0.002);
    expect(tag.errors).to.deep.equal([]);
  });
}

export function layoutCases(name) {
  const natural = naturalHeight(name);
  // The parent's style, the tag's, its content, and the size that it should take.
  const layouts = {
    'no CSS': ['', '', '', 320, natural],
    'a height': ['', 'height: 50px', '', 320, 50],
    'a min-height': ['', 'min-height: 100px', '', 320, 100],
    'a max-height': ['', 'max-height: 60px', '', 320, 60],
    'an aspect-ratio': ['', 'aspect-ratio: 4', '', 320, 80],
    'short content': ['', '', block(20), 320, natural],
    'tall content': ['', '', block(400), 320, 400],
    'white space kept': ['white-space: pre-wrap', '', block(400), 320, 400],
    'inset: 0': ['position: relative; height: 70px', 'position: absolute; inset: 0', '', 320, 70],
    'a parent of no height': ['', 'height: 100%', '', 320, natural],
    'a flex row': ['display: flex; height: 90px', 'flex: 1', '', 320, 90],
    'a flex column': [
      'display: flex; flex-direction: column; height: 90px',
      'flex: 1',
      '',
      320,
      90,
    ],
    'a grid cell': [
      'display: grid; grid-template: 1fr 1fr / 1fr 1fr; height: 100px',
      '',
      '',
      160,
      50,
    ],
  };

  for (const [layout, [outer, inner, content, width, height]] of Object.entries(layouts)) {
    it(`with ${layout} is ${width}×${height}, sharp, and never shifts or overflows`, async () => {
      const tag = addTag(
        `<div style="width: 320px; overflow: auto; ${outer}">${tagHtml(name, `paused style="${inner}"`, content)}</div>`,
      );
      await tag.updateComplete;
      expect([tag.offsetWidth, tag.offsetHeight]).to.deep.equal([width, height]);
      await tag.ready;
      expect([tag.offsetWidth, tag.offsetHeight]).to.deep.equal([width, height]);
      expect(canvasPixels(tag)).to.include({
        width: width * devicePixelRatio,
        height: height * devicePixelRatio,
      });
      expect(tag.parentElement.scrollHeight).to.equal(tag.parentElement.clientHeight);
    });
  }

  it('centres its content as a grid would', async () => {
    const tag = await mount(
      tagHtml(name, 'paused style="display: grid; place-items: center; height: 200px"', block(20)),
    );
    expect(tag.querySelector('p').offsetTop).to.equal(90);
  });

  it('lays out content that clears floats as a <div> does', async () => {
    const content = `<nav><a style="float: left; height: 30px; width: 30px"></a></nav>
      <p style="margin: 0; height: 50%"></p>`;
    for (const [style, height, contentHeight] of [
      ['', natural, 0],
      ['height: 100px', 100, 50],
    ]) {
      const tag = await mount(`<div style="width: 320px">
        <style>nav::after { content: ''; display: block; clear: both }</style>
        ${tagHtml(name, `paused style="${style}"`, content)}</div>`);
      const { offsetTop, offsetHeight } = tag.querySelector('p');
      expect([tag.offsetHeight, offsetTop, offsetHeight]).to.deep.equal([
        height,
        30,
        contentHeight,
      ]);
      const { left, bottom } = tag.getBoundingClientRect();
      expect(tag.shadowRoot.elementFromPoint(left + 5, bottom - 5).localName).to.not.equal('slot');
      tag.parentElement.remove();
    }
  });

  it('lets clicks through content that clears floats, under pointer-events: none', async () => {
    const tag = addTag(
      tagHtml(name, 'paused style="pointer-events: none"', '<p style="clear: both"></p>'),
    );
    await tag.updateComplete;
    await nextFrames();
    expect(tag.firstElementChild.offsetTop).to.be.below(20);
    expect(getComputedStyle(tag.firstElementChild).pointerEvents).to.equal('none');
  });

  it('shows as a popover only while it is open', async () => {
    const tag = addTag(tagHtml(name, 'paused popover style="width: 120px; height: 90px"'));
    await tag.updateComplete;
    expect(tag.checkVisibility()).to.equal(false);
    tag.showPopover();
    await tag.ready;
    expect(getComputedStyle(tag).position).to.equal('fixed');
    expect(pixelFraction(canvasPixels(tag))).to.be.above(0);
  });

  it('takes its shape from its height in vertical writing', async () => {
    const tag = await mount(
      `<div style="writing-mode: vertical-rl; height: ${natural}px">${tagHtml(name, 'paused')}</div>`,
    );
    expect([tag.offsetWidth, tag.offsetHeight]).to.deep.equal([320, natural]);
  });

  it('draws for the box of ::part(canvas)', async () => {
    const tag = await mount(`<div><style>.half::part(canvas) { left: 50% }</style>
      ${tagHtml(name, 'paused class="half" style="width: 300px; height: 100px"')}</div>`);
    expect(canvasPixels(tag)).to.include({ width: 150, height: 100 });
  });
}
