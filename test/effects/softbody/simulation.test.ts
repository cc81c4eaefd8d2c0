import { expect } from '@open-wc/testing';
import { fuzz, fuzzObstacles } from './fuzz-scenario.js';
import {
  crossesItself,
  expectStablePile,
  maxPenetration,
  areaRatio,
  TestSimulation,
  silhouettes,
  measureFrequency,
} from './test-simulation.js';

const SHAPES = Object.keys(silhouettes);

describe('a jelly', () => {
  it('wobbles at the set frequency, whatever the number of points', () => {
    for (const frequency of [1, 3, 12]) {
      for (const points of [8, 20, 64, 256]) {
        const sim = new TestSimulation({ frequency, points, gravity: 0, damping: 0.02, size: 100 });
        sim.input.poke(320, 135);
        expect(
          measureFrequency(sim, 240 / frequency) / frequency,
          `${points} points`,
        ).to.be.closeTo(1, 0.03);
      }
    }
  });

  it('comes to rest on the floor with its area, in any shape', () => {
    for (const shape of SHAPES) {
      for (const points of [8, 32, 256]) {
        const sim = new TestSimulation({ shape, points, shadow: 0 });
        expect(sim.settle(), `${shape}, ${points} points`).to.be.below(10);
        expect(areaRatio(sim.body), `${shape}, ${points} points`).to.be.closeTo(1, 0.05);
        expect(sim.body.bottom).to.be.closeTo(360, 0.05 * sim.body.size);
      }
    }
  });

  it('squashes as it lands, and wobbles a few times', () => {
    const sim = new TestSimulation();
    const shapes = [];
    sim.settle(10, () => shapes.push((sim.body.bottom - sim.body.top) / sim.body.size));
    const resting = shapes.at(-1);
    const isDip = (height, i) =>
      height < resting - 0.02 && height < shapes[i - 1] && height <= shapes[i + 1];
    expect(Math.min(...shapes)).to.be.within(0.45, 0.75);
    expect(shapes.filter(isDip).length).to.be.within(2, 4);
  });

  it('sags alike when small and when large', () => {
    const [small, large] = [30, 300].map((size) => {
      const sim = new TestSimulation({ size });
      sim.settle();
      return (sim.body.bottom - sim.body.top) / size;
    });
    expect(small).to.be.closeTo(large, 0.01).and.below(0.95);
  });

  it('deflates without pressure, and swells with more', () => {
    const [limp, taut] = [0, 2].map((pressure) => {
      const sim = new TestSimulation({ pressure });
      sim.settle();
      return areaRatio(sim.body);
    });
    expect(limp).to.be.below(0.9);
    expect(taut).to.be.above(1.08);
  });

  it('rebounds higher with more bounce', () => {
    const [dead, usual, lively] = [0, 0.4, 1].map((bounce) => {
      const sim = new TestSimulation({ bounce, size: 80 });
      while (sim.body.velocityY >= 0) sim.run(1);
      let highest = 360;
      sim.run(60, () => (highest = Math.min(highest, sim.body.bottom)));
      return 360 - highest;
    });
    expect(dead).to.be.below(12);
    expect(usual).to.be.above(dead + 10);
    expect(lively).to.be.above(usual + 60);
  });

  it('stops hopping soon when it is wide and flat', () => {
    const sim = new TestSimulation({ shape: 'dots', points: 40, width: 800, height: 450 });
    sim.run(90);
    sim.settle(10, () => expect(sim.body.bottom).to.be.above(sim.world.physics.walls.bottom - 5));
  });

  it('slides further with less friction', () => {
    const [icy, rough] = [0, 1].map((friction) => {
      const sim = new TestSimulation({ friction, shape: 'square', size: 60, width: 2000 });
      sim.settle();
      sim.body.accelerate(200, 0);
      sim.world.wake();
      sim.run(120);
      return sim.body.x - 1000;
    });
    expect(icy).to.be.above(4 * rough);
  });

  it('turns itself the right way up, unless told not to', () => {
    const [left, righted] = [0, 0.5].map((upright) => {
      const sim = new TestSimulation({ upright, size: 100 });
      sim.body.place(320, 290, Math.cos(2), Math.sin(2));
      sim.settle();
      return Math.atan2(sim.body.sin, sim.body.cos);
    });
    expect(left).to.be.closeTo(2, 0.3);
    expect(righted).to.be.closeTo(0, 0.05);
  });

  it('recovers from being turned inside out', () => {
    for (const shape of SHAPES) {
      const sim = new TestSimulation({ shape });
      sim.body.positions.forEach((value, i, all) => (all[i] = i % 2 ? value : 640 - value));
      expect(areaRatio(sim.body)).to.be.closeTo(-1, 0.01);
      sim.settle();
      expect(areaRatio(sim.body), shape).to.be.closeTo(1, 0.05);
      expect(crossesItself(sim.body.outline), shape).to.equal(false);
    }
  });

  it('follows the pointer, and flies on when thrown', () => {
    const sim = new TestSimulation({ size: 80, width: 2000 });
    sim.settle();
    sim.point('down', sim.body.x, sim.body.y);
    sim.point('move', 300, 100);
    sim.run(60);
    expect(Math.hypot(sim.body.x - 300, sim.body.y - 100)).to.be.below(10);
    for (let x = 300; x <= 500; x += 15) sim.run(1, () => sim.point('move', x, 100));
    sim.point('up', 495, 100);
    sim.run(3);
    expect(sim.body.velocityX).to.be.closeTo(15 * 60, 200);
  });

  it('springs exactly home when anchored', () => {
    for (const shape of SHAPES) {
      const sim = new TestSimulation({ shape, anchored: true });
      const home = sim.body.outline;
      sim.point('down', ...home[0]);
      sim.point('move', 640 - home[0][0], 360 - home[0][1]);
      sim.run(30);
      expect(sim.body.strain, shape).to.be.above(0.02);
      sim.point('up', 0, 0);
      expect(sim.settle(), shape).to.be.below(6);
      expect(sim.body.outline).to.deep.equal(home);
    }
  });

  it('stays whole when two of its particles share a spot, as in a corner, beside another', () => {
    const sim = new TestSimulation({ count: 2 });
    const [body, other] = sim.world.bodies;
    other.place(body.x + 0.98 * body.size, body.y);
    body.positions.copyWithin(body.hubOffset - 2, 0, 2);
    sim.settle();
    for (const each of [body, other]) expect(areaRatio(each)).to.be.closeTo(1, 0.1);
  });

  it('survives drags, throws, resizes and extreme settings', () => fuzz(40));
});

describe('a jelly among obstacles', () => {
  it('lands on a hairline, however hard it is thrown', () => {
    for (const shape of ['circle', 'square', 'star']) {
      const sim = new TestSimulation({ shape, size: 60 });
      sim.setObstacles([0, 280, 640, 1]);
      sim.body.accelerate(0, 2600);
      sim.settle();
      expect(sim.body.bottom, shape).to.be.closeTo(280, 3);
    }
  });

  it('slides off a rounded corner', () => {
    const sim = new TestSimulation({ size: 60, upright: 0 });
    sim.setObstacles([130, 200, 200, 160, 80]);
    sim.settle();
    expect(sim.body.left).to.be.above(290);
    expect(sim.body.bottom).to.be.above(340);
  });

  it('is pushed aside by one that moves', () => {
    const sim = new TestSimulation({ size: 60 });
    sim.settle();
    for (let left = 150; left <= 350; left += 4)
      sim.run(1, () => sim.setObstacles([left, 260, 100, 100]));
    sim.settle();
    expect(sim.body.left).to.be.above(449);
  });

  it('leaves one that appears on top of it', () => {
    const sim = new TestSimulation({ size: 60 });
    sim.settle();
    sim.setObstacles([0, 280, 640, 80]);
    sim.settle();
    expect(sim.body.bottom).to.be.closeTo(280, 3);
  });

  it('survives ones that move, cover it and leave too little room', () => fuzzObstacles(25));
});

describe('a pile of jellies', () => {
  for (const shape of ['circle', 'square', 'star']) {
    it(`of ${shape}s settles and sleeps, and none sinks into another`, () => {
      expectStablePile({ shape, count: 12, width: 300, height: 400 });
    });
  }

  it('does not end up inside itself when its box narrows, at once or by degrees', () => {
    for (const stride of [280, 10]) {
      const sim = new TestSimulation({ shape: 'square', count: 12, points: 24, size: 60 });
      sim.settle();
      for (let width = 640 - stride; width >= 360; width -= stride)
        sim.run(2, () => sim.set({ width }));
      sim.settle();
      expect(maxPenetration(sim.world.bodies), `${stride} px at a time`).to.be.below(0.05);
    }
  });

  it('parts bodies that are put in the same place', () => {
    const sim = new TestSimulation({ count: 3, size: 100 });
    for (const body of sim.world.bodies) body.place(320, 200);
    sim.settle();
    expect(maxPenetration(sim.world.bodies)).to.be.below(0.01);
  });
});
