import { expect } from '@open-wc/testing';
import { generateKnots } from '../../../src/effects/coaster/sim/generator/generate.js';
import { buildRide, lapProfile } from '../../../src/effects/coaster/sim/ride.js';
import { countInversions, posesAlong, REALISTIC } from './rides.js';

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

export function expectValidRide(ride, name) {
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

export async function expectValidDistinctRides(firstSeed, lastSeed) {
  const lengths = new Set();
  for (let seed = firstSeed; seed <= lastSeed; seed++) {
    const ride = await buildRide({ knots: await generateKnots(seed), closed: true }, REALISTIC);
    expectValidRide(ride, `seed ${seed}`);
    expect(ride.layout.knots.length, `seed ${seed}`).to.be.at.most(72);
    lengths.add(ride.track.length);
  }
  expect(lengths.size).to.equal(lastSeed - firstSeed + 1);
}
