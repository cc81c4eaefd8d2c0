import { expect } from '@open-wc/testing';
import { generateKnots } from '../../../src/effects/coaster/sim/generator/generate.js';
import { buildRide } from '../../../src/effects/coaster/sim/ride.js';
import { REALISTIC } from './rides.js';
import { faultsOf, FIVE_OF_EACH, storyOn } from './story-checks.js';

const CAMERAS = ['ride', 'steady', 'chase'];

describe('five stops and five signs on a generated ride', () => {
  for (let seed = 1; seed <= 50; seed++) {
    const [camera, scenery] = [CAMERAS[seed % 3], seed % 2 ? 'day' : 'studio'];
    it(`are level and readable with seed ${seed}, from ${camera}`, async () => {
      const ride = await buildRide({ knots: await generateKnots(seed), closed: true }, REALISTIC);
      expect(faultsOf(await storyOn(ride, FIVE_OF_EACH, { camera, scenery, seed }))).to.eql([]);
    });
  }
});
