import { expect } from '@open-wc/testing';
import { loadTag, mount, waitUntil } from '../support/tags.js';

const field = (attributes = '') =>
  mount(`<fx-hyperspace ${attributes} style="width: 160px"></fx-hyperspace>`);
const qualityOf = async (tag) => (await tag.inspect()).quality;

describe('quality', () => {
  before(() => loadTag('hyperspace'));

  it('is high for a still, also under auto', async () => {
    const tag = await field();
    tag.pause();
    await waitUntil(async () => (await qualityOf(tag)) === 'high');
  });

  it('is high for toBlob() of a tag that is not paused', async () => {
    const tag = await field('loading="eager" hidden');
    await tag.toBlob();
    expect(await qualityOf(tag)).to.equal('high');
  });

  for (const quality of ['high', 'low']) {
    it(`stays ${quality} when that is set, moving or still`, async () => {
      const tag = await field(`quality="${quality}"`);
      await waitUntil(async () => (await tag.inspect()).time > 0.1);
      expect(await qualityOf(tag)).to.equal(quality);
      tag.pause();
      await tag.advance(0.1);
      expect(await qualityOf(tag)).to.equal(quality);
    });
  }
});
