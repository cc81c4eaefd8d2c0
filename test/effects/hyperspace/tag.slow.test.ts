import { expect } from '@open-wc/testing';
import {
  differingFraction,
  blobPixels,
  readPixels,
  pixelFraction,
  canvasPixels,
} from '../../support/pixels.js';
import { waitUntilIdle, mount, waitUntil } from '../../support/tags.js';
import { mountStars } from './star-field-fixture.js';

describe('<fx-hyperspace> in large boxes', () => {
  it('keeps its own picture among tags that have more pixels than one canvas can hold', async () => {
    const huge = () =>
      mountStars('loading="eager" preset="classic" star-size="20" stars="200"', 3000, 2700);
    const tags = await Promise.all(Array.from({ length: 6 }, huge));
    await Promise.all(tags.map((tag) => tag.advance(0.5)));
    const small = (tag) => readPixels(tag.shadowRoot.querySelector('canvas'), 500, 450);
    const together = tags.map(small);
    await tags[0].advance(0);
    const alone = small(tags[0]);
    expect(pixelFraction(alone)).to.be.above(0.001);
    for (const picture of together)
      expect(differingFraction(picture, alone, 16)).to.be.below(0.0002);
  });

  it('keeps the nebula current while it redraws it a strip at a time', async () => {
    const style = 'min-pixel-ratio="8" style="width: 560px; height: 360px"';
    const tag = await mount(
      `<fx-hyperspace preset="nebula" quality="low" roll="6" speed="1" ${style}></fx-hyperspace>`,
    );
    const first = canvasPixels(tag);
    await waitUntil(async () => (await tag.inspect()).time > 1);
    tag.style.visibility = 'hidden';
    await waitUntilIdle(tag);
    const last = canvasPixels(tag);
    expect(differingFraction(last, first, 16)).to.be.above(0.15);
    expect(differingFraction(last, await blobPixels(tag), 16)).to.be.below(0.04);
  });
});

describe('<fx-hyperspace> at low quality', () => {
  it('shows a shape at rest where its stars are, also after it has moved', async () => {
    const tag = await mount(
      `<fx-hyperspace gather="svg" progress="1" stars="0" glow="0" quality="low" min-pixel-ratio="8" style="width: 300px; height: 200px">
        <svg viewBox="0 0 1 1" width="80" height="80"><path d="M0 0h1L0 1z"/></svg>
      </fx-hyperspace>`,
    );
    for (const margin of ['10px', '100px']) {
      tag.firstElementChild.style.margin = margin;
      const { frames } = await tag.inspect();
      await waitUntil(async () => (await tag.inspect()).frames > frames + 10);
      const stored = canvasPixels(tag);
      expect(pixelFraction(stored)).to.be.above(0.04);
      expect(differingFraction(stored, await blobPixels(tag), 200)).to.be.below(0.002);
    }
  });
});
