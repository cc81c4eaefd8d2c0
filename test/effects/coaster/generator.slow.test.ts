import { expectValidDistinctRides } from './ride-checks.js';

describe('generated rides', () => {
  it('differ, close, never collide and keep to the g limits for seeds 1 to 1000', function () {
    this.timeout(240_000);
    return expectValidDistinctRides(1, 1000);
  });
});
