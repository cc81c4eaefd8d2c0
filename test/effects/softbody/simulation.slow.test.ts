import { fuzz, fuzzObstacles } from './fuzz-scenario.js';
import { expectStablePile } from './test-simulation.js';

describe('jelly under stress', () => {
  it('survives 1,000 runs of drags, throws, resizes and extreme settings', function () {
    this.timeout(300_000);
    fuzz(1000);
  });

  it('survives 500 runs of obstacles that move, cover it and leave too little room', function () {
    this.timeout(300_000);
    fuzzObstacles(500);
  });

  for (const [shape, count, width] of [
    ['circle', 100, 1280],
    ['circle', 200, 360],
    ['square', 30, 640],
    ['star', 30, 640],
  ]) {
    it(`settles in a pile of ${count} ${shape}s, and none sinks into another`, () => {
      expectStablePile({ shape, count, width, height: 720 });
    });
  }
});
