import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { NOISE_SIZE, cloudNoise } from '../../../src/effects/hyperspace/sim/cloud-noise.js';
import { Flight, STEP_SECONDS } from '../../../src/effects/hyperspace/sim/flight.js';
import { autoStarCount } from '../../../src/effects/hyperspace/sim/star-count.js';
import { StarBatches } from '../../../src/effects/hyperspace/sim/star-batches.js';

const CRUISING = {
  warp: false,
  progress: null,
  reverse: false,
  rollDegreesPerSecond: 0,
  steerX: 0,
  steerY: 0,
  holdsPosition: false,
};
const SEEDED = { seed: 1, numRuns: 100 };

function fly(flight, controls, seconds) {
  for (let steps = Math.round(seconds / STEP_SECONDS); steps > 0; steps--) flight.step(controls);
  return flight.poseAt(1, controls);
}

describe('the flight', () => {
  it('flies past a star in 3 s cruising, and in under 2 s at warp', () => {
    const atWarp = { ...CRUISING, warp: true };
    expect(fly(new Flight(CRUISING), CRUISING, 3).cycles).to.be.closeTo(1, 1e-9);
    expect(fly(new Flight(atWarp), atWarp, 2).cycles).to.be.above(1);
  });

  it('eases every change of the controls', () => {
    const move = fc.record({
      warp: fc.boolean(),
      reverse: fc.boolean(),
      steps: fc.integer({ min: 1, max: 60 }),
    });
    const property = fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      const flight = new Flight(CRUISING);
      let before = flight.poseAt(1, CRUISING);
      for (const { steps, ...controls } of moves) {
        for (let step = 0; step < steps; step++) {
          const pose = fly(flight, { ...CRUISING, ...controls }, STEP_SECONDS);
          if (Math.abs(pose.warp - before.warp) > 0.03) return false;
          if (Math.abs(pose.heading - before.heading) > 0.06) return false;
          before = pose;
        }
      }
      return true;
    });
    fc.assert(property, SEEDED);
  });

  it('arrives at warp exactly, so that a still picture can come to rest', () => {
    expect(fly(new Flight(CRUISING), { ...CRUISING, warp: true }, 4).warp).to.equal(1);
  });

  it('holds the peak of a jump until told to arrive, and then leaves no trace', () => {
    const flight = new Flight(CRUISING);
    flight.jump.begin('depart', 60);
    const peak = fly(flight, CRUISING, 30).jump;
    expect(peak).to.include({ coverage: 1, stretch: 1 });
    flight.jump.begin('arrive', 60);
    expect(flight.poseAt(1, CRUISING).jump).to.eql(peak);
    expect(Object.values(fly(flight, CRUISING, 1.1).jump)).to.eql([0, 0, 0, 0, 0]);
  });
});

describe('the star count', () => {
  it('follows the area, between a floor and the limit', () => {
    expect(autoStarCount(1280 * 720, 1, false)).to.equal(2000);
    expect(autoStarCount(640 * 360, 3, false)).to.equal(1500);
    expect(autoStarCount(10 * 10, 1, false)).to.equal(120);
    expect(autoStarCount(20_000 * 20_000, 1, false)).to.equal(200_000);
  });

  it('reaches the corners of any box with a bounded number of stars', () => {
    const side = fc.integer({ min: 1, max: 8192 });
    const stars = fc.integer({ min: 1, max: 200_000 });
    const property = fc.property(side, side, stars, (width, height, count) => {
      const cornerDistance = 2 * Math.hypot(width, height);
      const batches = new StarBatches();
      batches.update(0.3, count, width * height, {
        cornerDistance,
        margin: 0,
        tailLag: 1,
        exposure: 0,
      });
      const { spacing, starts, drawnStars } = batches;
      return spacing * Math.sqrt(starts[1]) >= cornerDistance - 1e-6 && drawnStars <= 1_100_000;
    });
    fc.assert(property, SEEDED);
  });

  it('culls nearly half of the stars while cruising, because they have left the box', () => {
    const batches = new StarBatches();
    batches.update(-7.3, 2000, Math.PI * 100 ** 2, {
      cornerDistance: 100,
      margin: 0,
      tailLag: 0,
      exposure: 0,
    });
    expect(batches.drawnStars / 2000).to.be.within(0.5, 0.6);
  });
});

describe('the cloud noise', () => {
  it('tiles with no seam', () => {
    const tile = cloudNoise();
    const meanStep = (from, to, stride) => {
      let sum = 0;
      for (let at = 0; at < NOISE_SIZE * stride; at += stride)
        sum += Math.abs(tile[from + at] - tile[to + at]);
      return sum / NOISE_SIZE;
    };
    const last = NOISE_SIZE - 1;
    expect(meanStep(0, last, NOISE_SIZE)).to.be.below(10);
    expect(meanStep(0, last * NOISE_SIZE, 1)).to.be.below(10);
    expect(meanStep(0, NOISE_SIZE / 2, NOISE_SIZE)).to.be.above(20);
  });
});
