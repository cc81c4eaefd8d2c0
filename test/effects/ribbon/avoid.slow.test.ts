import { expect, fixtureCleanup } from '@open-wc/testing';
import fc from 'fast-check';
import { blobPixels, pixelFraction } from '../../support/pixels.js';
import { loadTag, mount } from '../../support/tags.js';
import { alphaUnderContent, hero, heroHtml } from './heroes.js';

await loadTag('ribbon');

describe('a ribbon around a hero’s content, for a minute', () => {
  for (const [index, layout] of fc.sample(hero, { seed: 17, numRuns: 30 }).entries()) {
    it(`keeps clear and stays large: ${JSON.stringify(layout)}`, async () => {
      const ratio = Math.min(1, 320 / layout.width).toFixed(2);
      const attributes = `paused loading="eager" quality="low" seed="${index}" max-pixel-ratio="${ratio}"`;
      const tag = await mount(heroHtml(layout, attributes));
      for (let turn = 1; turn <= 12; turn++) {
        await tag.advance(5);
        const picture = await blobPixels(tag);
        expect(alphaUnderContent(tag, picture), `alpha in sample ${turn}`).to.equal(0);
        expect(pixelFraction(picture), `coverage in sample ${turn}`).to.be.above(0.1);
      }
      fixtureCleanup();
    });
  }
});
