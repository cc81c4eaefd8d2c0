import { expect } from '@open-wc/testing';
import { DEFAULT_WAYPOINTS } from '../../../src/effects/coaster/sim/default-waypoints.js';
import { generateKnots } from '../../../src/effects/coaster/sim/generator/generate.js';
import { buildRide, lapProfile } from '../../../src/effects/coaster/sim/ride.js';
import { countInversions, posesAlong, REALISTIC, rideOn } from './rides.js';

/** The least distance between two stretches of a circuit. */
function clearanceOf(poses) {
  let least = Infinity;
  for (let first = 0; first < poses.length; first++) {
    const end = Math.min(poses.length, poses.length + first - 8);
    for (let second = first + 8; second < end; second++)
      least = Math.min(least, poses[first].position.distanceToSquared(poses[second].position));
  }
  return Math.sqrt(least);
}

function expectValidRide(ride, name) {
  const { gForce, height, closed } = lapProfile(ride);
  const poses = posesAlong(ride.track, 2);
  expect(closed, name).to.equal(true);
  expect(Math.min(...gForce.vertical), name).to.be.at.least(-1.5);
  expect(Math.max(...gForce.vertical), name).to.be.at.most(5.5);
  expect(Math.max(...gForce.lateral.map(Math.abs)), name).to.be.at.most(1.8);
  expect(Math.min(...height), name).to.be.at.least(2);
  expect(clearanceOf(poses), name).to.be.at.least(4.5);
  expect(countInversions(poses), name).to.be.at.least(2);
}

describe('generated rides', () => {
  const lengths = new Set();
  for (let first = 1; first <= 1000; first += 250) {
    it(`differ, close, clear themselves and keep to the g limits for seeds ${first} to ${first + 249}`, async () => {
      const known = lengths.size;
      for (let seed = first; seed < first + 250; seed++) {
        const knots = await generateKnots(seed);
        const ride = await buildRide({ knots, closed: true }, REALISTIC);
        expectValidRide(ride, `seed ${seed}`);
        lengths.add(ride.track.length);
      }
      expect(lengths.size - known).to.equal(250);
    });
  }

  it('repeat for a seed', async () => {
    expect(await generateKnots(0.25)).to.deep.equal(await generateKnots(0.25));
  });

  it('have limits that the default ride meets too', async () => {
    expectValidRide(await rideOn(DEFAULT_WAYPOINTS, REALISTIC), 'default');
  });
});
