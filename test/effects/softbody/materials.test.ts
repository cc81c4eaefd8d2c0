import { expect } from '@open-wc/testing';
import { detailCoverage } from '../../../src/effects/softbody/scene/raised-details.js';
import { ScalarField } from '../../../src/effects/softbody/sim/scalar-field.js';
import { swell } from '../../../src/effects/softbody/sim/swelling.js';
import { seededRandom } from '../../../src/geometry/random.js';
import { differingFraction, blobPixels, pixelAt, pixelFraction } from '../../support/pixels.js';
import { bodiesOf, boundsOf, jelly } from './jelly-tag.js';

const BLACK_RING = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="3.5" fill="none" stroke="#000" stroke-width="3"/></svg>',
)}`;
const isLight = (red, green, blue, alpha) => alpha > 200 && Math.min(red, green, blue) > 150;

describe('the material of a jelly', () => {
  it('shows on an anchored black logo only once it is set, and each one differs', async () => {
    const tag = await jelly(`anchored src="${BLACK_RING}"`);
    const exact = await blobPixels(tag);
    expect(pixelFraction(exact, isLight)).to.equal(0);
    const pictures = [exact];
    for (const material of ['jelly', 'glass', 'chrome', 'balloon', 'clay']) {
      tag.material = material;
      const picture = await blobPixels(tag);
      for (const other of pictures)
        expect(differingFraction(picture, other), material).to.be.above(0);
      pictures.push(picture);
    }
    expect(pixelFraction(pictures[3], isLight)).to.be.above(0.03);
    tag.material = null;
    expect(differingFraction(await blobPixels(tag), exact)).to.equal(0);
    expect(tag.material).to.equal('jelly');
  });

  it('lets the page through glass, and not through chrome', async () => {
    const tag = await jelly('gravity="0" face="false" material="glass"');
    expect(pixelAt(await blobPixels(tag), 200, 150)[3]).to.be.within(52, 150);
    tag.material = 'chrome';
    expect(pixelAt(await blobPixels(tag), 200, 150)[3]).to.equal(255);
  });

  it("takes a neighbour's colour on the side that faces it", async () => {
    const tag = await jelly('anchored count="2" face="false" material="clay" colors="gray, blue"');
    const { right, y } = boundsOf((await bodiesOf(tag))[0]);
    const picture = await blobPixels(tag);
    const bleed = (picture.width - 400) / 2;
    const [red, , blue] = pixelAt(picture, bleed + right - 4, bleed + y);
    expect(blue - red).to.be.above(20);
  });
});

describe('the raised details of a logo', () => {
  const grid = ScalarField.around(1, 1, 64);
  function detailsOf(colorAt) {
    const pixels = [];
    grid.fill((x, y) =>
      pixels.push(...colorAt(x, y), Math.max(Math.abs(x), Math.abs(y)) < 0.5 ? 255 : 0),
    );
    return detailCoverage(new Uint8ClampedArray(pixels), grid);
  }
  const gradient = (x) => [128 + 200 * x, 40, 200];

  it('are the symbol on a gradient, without its hole', () => {
    const isOnRing = (x, y) => Math.abs(Math.hypot(x, y) - 0.25) < 0.07;
    const details = detailsOf((x, y) => (isOnRing(x, y) ? [255, 255, 255] : gradient(x)));
    expect([0, 0.25, 0.42].map((x) => details.sample(x, 0))).to.deep.equal([0, 1, 0]);
  });

  it('are none for a plain gradient, for equal stripes and for noise', () => {
    const random = seededRandom(1);
    expect(detailsOf(gradient)).to.equal(undefined);
    expect(detailsOf((x) => [80 * Math.floor(4 * x + 2), 0, 0])).to.equal(undefined);
    expect(detailsOf(() => [255 * random(), 90, 90])).to.equal(undefined);
  });
});

describe('a swollen letter', () => {
  it('grows where there is room, loses its corners, and keeps a narrow gap open', () => {
    const bars = ScalarField.around(1, 1, 128).fill((x, y) =>
      Number(Math.abs(x) > 0.03 && Math.max(Math.abs(x), Math.abs(y)) < 0.4),
    );
    const swollen = swell(bars, 0.05);
    expect(swollen.sample(0.43, 0)).to.be.above(0.5);
    expect(swollen.sample(0.43, 0.43)).to.be.below(0.5);
    expect(swollen.sample(0, 0)).to.be.below(0.5);
  });
});
