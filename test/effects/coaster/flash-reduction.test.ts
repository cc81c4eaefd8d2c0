import { expect } from '@open-wc/testing';
import { OpticalFlow } from '../../../src/effects/coaster/sim/optical-flow.js';
import { Train } from '../../../src/effects/coaster/sim/train.js';
import { difference, pictureOf } from '../../support/pixels.js';
import { coaster } from './mount-coaster.js';
import { levelCircle, rideOn } from './rides.js';

/** The same place on the built-in ride, reached by riding and by `progress`. */
async function riddenAndPlaced(attributes, seconds) {
  const tag = await coaster(attributes);
  await tag.advance(seconds);
  const ridden = await pictureOf(tag);
  const { distance, length } = await tag.inspect();
  tag.progress = distance / length;
  return [ridden, await pictureOf(tag)];
}

describe('the optical flow of a ride', () => {
  it('is steady round a circle, across the seam and at any time scale', async () => {
    const ride = await rideOn(levelCircle(20), { minSpeed: 10 });
    const [opticalFlow, train] = [new OpticalFlow(ride.track), new Train(ride)];
    // It turns at v / r, 1% more for the bend, and passes 25 m for each further radian.
    const expected = (10 / 20) * 1.01 + 10 / 25;
    for (const progress of [0, 0.01, 0.5, 1])
      for (const aheadMetres of [-12, 0, 4])
        for (const timeScale of [0, 1, 10]) {
          const found = opticalFlow.at(train.stateAt(1, progress), aheadMetres, timeScale);
          expect(found).to.be.closeTo(expected * timeScale, 0.01 * timeScale);
        }
  });
});

describe('a coaster lowers its contrast', () => {
  it('in a fast corkscrew, unless progress is set', async () => {
    expect(difference(...(await riddenAndPlaced('speed="4"', 5)), 12)).to.be.above(0.3);
  });

  it('not on the first drop of the built-in ride, nor in orbit', async () => {
    expect(difference(...(await riddenAndPlaced('', 6)), 12)).to.be.below(0.001);
    const [slow, fast] = [await coaster('camera="orbit"'), await coaster('camera="orbit"')];
    fast.speed = 10;
    await Promise.all([slow.advance(20), fast.advance(2)]);
    expect(difference(await pictureOf(slow), await pictureOf(fast))).to.equal(0);
  });

  it('not before it starts, also after a reset', async () => {
    const [slow, fast] = [await coaster(), await coaster('speed="10"')];
    expect(difference(await pictureOf(slow), await pictureOf(fast))).to.equal(0);
    await fast.advance(1);
    fast.reset();
    expect(difference(await pictureOf(slow), await pictureOf(fast))).to.equal(0);
  });

  it('without a jump when its speed changes', async () => {
    const tag = await coaster();
    await tag.advance(20);
    const before = await pictureOf(tag);
    tag.speed = 10;
    expect(difference(before, await pictureOf(tag))).to.equal(0);
  });
});
