import { expect } from '@open-wc/testing';
import { fuzz, fuzzObstacles } from './fuzz-scenario.js';
import { expectStablePile, TestSimulation } from './test-simulation.js';

describe('jelly under stress', () => {
  it('survives 1,000 runs of drags, throws, resizes and extreme settings', function () {
    this.timeout(300_000);
    fuzz(1000);
  });

  it('survives 500 runs of obstacles that move, cover it and leave too little room', function () {
    this.timeout(300_000);
    fuzzObstacles(500);
  });

  it('parts badges that lie across each other among obstacles', () => {
    const sim = new TestSimulation({ width: 366, height: 206, points: 20 });
    sim.setObstacles([91, 75, 184, 30, 6]);
    sim.setBadges([184, 132, 67, 132, 152, 67, 87], 43);
    sim.run(60);
    const [long, , , short] = sim.world.bodies;
    short.place(long.x, long.y, 0.8, 0.6);
    sim.settle();
    expect(Math.max(...sim.world.bodies.map(({ strain }) => strain))).to.be.below(0.1);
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
