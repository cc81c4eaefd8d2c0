import { expect } from '@open-wc/testing';
import { Throttle } from '../../src/bridge/throttle.js';

/** Timers of one length fire in the order in which they were set. */
const oneInterval = () => new Promise((resolve) => setTimeout(resolve, 1));

describe('a throttle', () => {
  it('runs a burst of requests once at its start and once after it, unless it is stopped', async () => {
    let runs = 0;
    const throttle = new Throttle(1, () => runs++);
    for (let request = 0; request < 5; request++) throttle.request();
    expect(runs).to.equal(1);
    await oneInterval();
    expect(runs).to.equal(2);
    throttle.request();
    throttle.stop();
    await oneInterval();
    expect(runs).to.equal(2);
  });
});
