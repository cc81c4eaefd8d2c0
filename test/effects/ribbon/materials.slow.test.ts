import { expect } from '@open-wc/testing';
import {
  differingFraction,
  intersectionOverUnion,
  blobPixels,
  pixelAt,
  pixelFraction,
} from '../../support/pixels.js';
import { loadTag, mount } from '../../support/tags.js';
import { mountStroke } from './support.js';

await loadTag('ribbon');

const small = (attributes = '') =>
  mount(`<fx-ribbon paused ${attributes} style="width: 320px; height: 180px"></fx-ribbon>`);

describe('a ribbon’s look', () => {
  it('differs for each material, and keeps its outline at both levels of quality', async () => {
    const tag = await small();
    const seen = [];
    for (const material of ['silk', 'matte', 'glass', 'foil', 'neon']) {
      const high = await blobPixels(Object.assign(tag, { material, quality: 'high' }));
      const low = await blobPixels(Object.assign(tag, { quality: 'low' }));
      expect(intersectionOverUnion(high, low), material).to.be.above(0.85);
      for (const other of seen)
        expect(differingFraction(high, other, 12), material).to.be.above(0.1);
      seen.push(high);
    }
    expect(tag.errors).to.eql([]);
  });

  it('keeps navy blue where it is lit', async () => {
    const picture = await blobPixels(await small('colors="#0a2540"'));
    const lit = pixelFraction(picture, (_red, _green, blue, alpha) => alpha > 200 && blue > 110);
    const grey = pixelFraction(
      picture,
      (red, _green, blue, alpha) => alpha > 200 && red > 0.5 * blue,
    );
    expect([lit > 0.03, grey < 0.001]).to.eql([true, true]);
  });

  it('has grain only on the band', async () => {
    const tag = await mountStroke({ path: 'M0 150H400', thickness: 100, colors: 'gray' });
    const plain = await blobPixels(tag);
    const grainy = await blobPixels(Object.assign(tag, { grain: 1 }));
    expect(differingFraction(plain, grainy, 4)).to.be.within(0.2, 0.34);
    expect(intersectionOverUnion(plain, grainy)).to.equal(1);
  });

  it('frames a path by view-box, and refuses a bad one', async () => {
    const tag = await mountStroke({ path: 'M75 0V100', fit: 'fill', viewBox: '0 0 100 100' });
    const picture = await blobPixels(tag);
    expect([pixelAt(picture, 300, 150)[3], pixelAt(picture, 200, 150)[3]]).to.eql([255, 0]);
    await Object.assign(tag, { viewBox: '0 0 100' }).inspect();
    await tag.updateComplete;
    expect(tag.errors.map(({ attribute }) => attribute)).to.eql(['view-box']);
  });

  it('repeats exactly with loop, and moves in between', async () => {
    for (const attributes of ['loop="4"', 'loop="4" preset="classic"']) {
      const tag = await small(attributes);
      await tag.advance(1);
      const first = await blobPixels(tag);
      await tag.advance(1.7);
      expect(differingFraction(await blobPixels(tag), first)).to.be.above(0.01);
      await tag.advance(2.3);
      expect(differingFraction(await blobPixels(tag), first)).to.equal(0);
    }
  });
});
