import { expect } from '@open-wc/testing';
import { DEFAULT_WAYPOINTS } from '../../../src/effects/coaster/sim/default-waypoints.js';
import { generateKnots } from '../../../src/effects/coaster/sim/generator/generate.js';
import { expectValidDistinctRides, expectValidRide } from './ride-checks.js';
import { REALISTIC, rideOn } from './rides.js';

describe('generated rides', () => {
  it('differ, close, never collide and keep to the g limits for seeds 1 to 5', () =>
    expectValidDistinctRides(1, 5));

  it('repeat for a seed', async () => {
    expect(await generateKnots(0.25)).to.deep.equal(await generateKnots(0.25));
  });

  it('have limits that the default ride meets too', async () => {
    expectValidRide(await rideOn(DEFAULT_WAYPOINTS, REALISTIC), 'default');
  });
});
