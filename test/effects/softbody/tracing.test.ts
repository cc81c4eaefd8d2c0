import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Field } from '../../../src/effects/softbody/sim/field.js';
import { Mould } from '../../../src/effects/softbody/sim/mould.js';
import { areaOf, distanceToRing } from '../../../src/effects/softbody/sim/plane.js';
import { reliefOf } from '../../../src/effects/softbody/sim/relief.js';
import { traceSilhouette } from '../../../src/effects/softbody/sim/trace.js';
import { Warp } from '../../../src/effects/softbody/sim/warp.js';
import { crossesItself, encloses, mouldOf, silhouettes } from './rig.js';

const hundredths = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
const blots = fc.array(fc.tuple(hundredths(-35, 35), hundredths(-35, 35), hundredths(2, 15)), {
  minLength: 1,
  maxLength: 8,
});

describe('tracing an image', () => {
  it('puts one simple ring around any number of pieces', () => {
    const wrapsAll = (discs, points) => {
      const isInked = (x, y) =>
        discs.some(([left, top, radius]) => Math.hypot(x - left, y - top) < radius);
      const silhouette = traceSilhouette(
        Field.around(1, 1, 64).fill((x, y) => +isInked(x, y)),
        1,
        1,
      );
      const { outline } = silhouette;
      expect(crossesItself(outline)).to.equal(false);
      for (const [x, y] of discs)
        expect(encloses(outline, [x, y]) || distanceToRing([x, y], outline) < 0.02).to.equal(true);
      const mould = new Mould(silhouette, points);
      expect(mould.rest.length).to.equal(2 * points);
      expect(mould.area).to.be.above(0);
      expect([...mould.fit, ...mould.linkWeights].every(Number.isFinite)).to.equal(true);
    };
    fc.assert(fc.property(blots, fc.constantFrom(8, 20, 40), wrapsAll), { seed: 1, numRuns: 100 });
  });

  it('follows a bay into the shape', () => {
    expect(encloses(silhouettes.horseshoe.outline, [0, 0])).to.equal(false);
    expect(areaOf(silhouettes.horseshoe.outline)).to.be.within(0.38, 0.5);
  });

  it('blows a disc up into a ball', () => {
    const { distances } = silhouettes.circle;
    const relief = reliefOf(distances);
    distances.values.forEach((distance, at) => {
      if (distance > -0.02) return;
      expect(relief[4 * at]).to.be.closeTo(2 * distances.xOf(at % distances.columns), 0.02);
    });
  });

  it('leaves every point of the picture in its place at rest', () => {
    for (const shape of Object.keys(silhouettes)) {
      const mould = mouldOf(shape, 32);
      const warp = new Warp(mould);
      const shares = new Float32Array(warp.pins.length);
      for (const point of [
        [0, 0],
        [0.5, 0.01],
        [-0.2, -0.01],
      ]) {
        warp.writeShares(point, shares, 0);
        for (const axis of [0, 1]) {
          const placeOf = (pin) => mould.hub[axis] + (mould.rest[warp.pins[pin] + axis] ?? 0);
          const place = shares.reduce((sum, share, pin) => sum + share * placeOf(pin), 0);
          expect(place, shape).to.be.closeTo(point[axis], 1e-4);
        }
      }
    }
  });
});
