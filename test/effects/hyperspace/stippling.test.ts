import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { PointerWake } from '../../../src/effects/hyperspace/sim/gathering/pointer-wake.js';
import { stipple, surveyImage } from '../../../src/effects/hyperspace/sim/gathering/stippling.js';

describe('stippling', () => {
  it('gives two lines of one pixel their exact shares, wherever they lie', async () => {
    const side = fc.integer({ min: 8, max: 300 });
    const check = async (width, height) => {
      const image = new ImageData(width, height);
      for (let x = 0; x < width; x++) image.data[4 * ((height - 1) * width + x) + 3] = 255;
      for (let y = 0; y < height - 1; y++) image.data[4 * (y * width + width - 1) + 3] = 255;
      const count = width + height - 1;
      const { stars, count: placed } = await stipple(image, await surveyImage(image), count);
      const pixels = Array.from({ length: placed }, (_, star) => {
        const [x, y] = [(stars[4 * star] + 0.5) * width, (stars[4 * star + 1] + 0.5) * height];
        return Math.floor(y) * width + Math.floor(x);
      });
      expect(new Set(pixels).size).to.equal(count);
      expect(pixels.every((pixel) => image.data[4 * pixel + 3])).to.equal(true);
    };
    await fc.assert(fc.asyncProperty(side, side, check), { seed: 1, numRuns: 20 });
  });
});

describe('the pointer’s wake', () => {
  it('pushes where the pointer has been, and heals completely', () => {
    const wake = new PointerWake();
    const strengths = () => wake.impulses.filter((_, at) => at % 3 === 2);
    for (let step = 0; step < 20; step++) wake.step(1 / 60, [10, 20]);
    expect(Math.max(...strengths())).to.be.above(0.5);
    for (let step = 0; step < 90; step++) wake.step(1 / 60);
    expect([wake.isActive, Math.max(...strengths())]).to.eql([false, 0]);
  });
});
