import { expect } from '@open-wc/testing';
import { coasterPresets } from '../../../src/effects/coaster/presets.js';
import { DEFAULT_WAYPOINTS } from '../../../src/effects/coaster/sim/default-waypoints.js';
import { assignInOrder } from '../../../src/effects/coaster/sim/story/ordered-assignment.js';
import { largestStep, poseAt, REALISTIC, rideOn } from './rides.js';
import { faultsOf, FIVE_OF_EACH, SIGN, STOP, storyOn } from './story-checks.js';

describe('stops and signs on the built-in ride', () => {
  let ride;
  before(async () => (ride = await rideOn(DEFAULT_WAYPOINTS, REALISTIC)));

  for (const camera of ['ride', 'chase', 'steady', 'cinematic'])
    it(`are level, readable and in document order from ${camera}`, async () => {
      const story = await storyOn(ride, FIVE_OF_EACH, { camera });
      expect(faultsOf(story)).to.eql([]);
      const fractions = story.player.places.map(({ at }) => at);
      expect(fractions).to.eql(fractions.toSorted((first, second) => first - second));
      expect(largestStep([...fractions, 1], (first, second) => second - first)).to.be.below(0.2);
    });

  it('move a sign that another would hide, as happens with the longer train of a preset', async () => {
    const { sunset } = coasterPresets;
    const longer = await rideOn(DEFAULT_WAYPOINTS, { ...REALISTIC, cars: sunset.cars });
    expect(faultsOf(await storyOn(longer, FIVE_OF_EACH, sunset))).to.eql([]);
  });

  it('brake the train smoothly, hold it, and leave the rest of the lap as it was', async () => {
    const { player } = await storyOn(ride, [{ ...STOP, at: 0.53, dwellSeconds: 4 }]);
    const { firstLap: lap } = player.ride;
    const distances = Array.from({ length: 60 * lap.seconds }, (_, at) => lap.distanceAt(at / 60));
    const speeds = distances.slice(1).map((metres, at) => 60 * (metres - distances[at]));
    expect(Math.min(...speeds)).to.equal(0);
    expect(speeds.filter((speed) => speed === 0).length / 60).to.be.closeTo(4, 0.05);
    expect(60 * largestStep(speeds, (first, second) => first - second)).to.be.below(10.5);
    expect(lap.speedAt(100)).to.be.closeTo(ride.firstLap.speedAt(100), 0.01);
  });

  it('keep to data-at, except where the train would hang upside down', async () => {
    const inLoop = 190 / ride.track.length;
    expect(poseAt(ride.track, 190).up.y).to.be.below(0);
    const items = [{ ...STOP, at: 1 }, { ...STOP, at: inLoop }, { ...SIGN, at: 0.85 }, STOP];
    const [last, moved, sign] = (await storyOn(ride, items)).player.places;
    expect(last.at).to.be.closeTo(1, 1e-9);
    expect(sign.at).to.be.closeTo(0.85, 0.02);
    expect(poseAt(ride.track, moved.at * ride.track.length).up.y).to.be.above(0.7);
  });

  it('fit on a tiny open track, a hundred at once', async () => {
    const short = await rideOn('0 3 0; 4 3 0', { closed: false });
    const items = Array(10).fill(FIVE_OF_EACH).flat();
    const { train } = await storyOn(short, items, { scenery: 'none', cars: 1 });
    const distances = Array.from({ length: 101 }, (_, at) => train.stateAt(1, at / 100).distance);
    expect(distances.every(Number.isFinite)).to.equal(true);
    expect(largestStep(distances, (first, second) => first - second)).to.be.below(1e-9);
    expect(distances[100]).to.be.closeTo(4, 1e-6);
  });
});

describe('an ordered assignment', () => {
  it('gives up the best place of one item where that costs less in all', () => {
    const costs = [
      [2, 1, 0, 9],
      [9, 9, 0, 5],
    ];
    expect(assignInOrder([0, 1], 4, (item, place) => costs[item][place])).to.eql([1, 2]);
  });
});
