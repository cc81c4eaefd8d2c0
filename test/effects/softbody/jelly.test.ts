import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ordeals, undergo } from './ordeal.js';
import { crossesItself, deepestSinking, fullness, Rig, silhouettes, stopwatch } from './rig.js';

const SHAPES = Object.keys(silhouettes);

describe('a jelly', () => {
  it('wobbles at the set frequency, whatever the number of points', () => {
    for (const frequency of [1, 3, 12]) {
      for (const points of [8, 20, 64, 256]) {
        const rig = new Rig({ frequency, points, gravity: 0, damping: 0.02, size: 100 });
        rig.handling.poke(320, 135);
        expect(stopwatch(rig, 240 / frequency) / frequency, `${points} points`).to.be.closeTo(
          1,
          0.03,
        );
      }
    }
  });

  it('comes to rest on the floor with its area, in any shape', () => {
    for (const shape of SHAPES) {
      for (const points of [8, 32, 256]) {
        const rig = new Rig({ shape, points, shadow: 0 });
        expect(rig.settle(), `${shape}, ${points} points`).to.be.below(10);
        expect(fullness(rig.body), `${shape}, ${points} points`).to.be.closeTo(1, 0.05);
        expect(rig.body.bottom).to.be.closeTo(360, 0.05 * rig.body.size);
      }
    }
  });

  it('squashes as it lands, and wobbles a few times', () => {
    const rig = new Rig();
    const shapes = [];
    rig.settle(10, () => shapes.push((rig.body.bottom - rig.body.top) / rig.body.size));
    const resting = shapes.at(-1);
    const isDip = (height, at) =>
      height < resting - 0.02 && height < shapes[at - 1] && height <= shapes[at + 1];
    expect(Math.min(...shapes)).to.be.within(0.45, 0.75);
    expect(shapes.filter(isDip).length).to.be.within(2, 4);
  });

  it('sags alike when small and when large', () => {
    const [small, large] = [30, 300].map((size) => {
      const rig = new Rig({ size });
      rig.settle();
      return (rig.body.bottom - rig.body.top) / size;
    });
    expect(small).to.be.closeTo(large, 0.01).and.below(0.95);
  });

  it('is limp without pressure, and swells with more', () => {
    const [limp, taut] = [0, 2].map((pressure) => {
      const rig = new Rig({ pressure });
      rig.settle();
      return fullness(rig.body);
    });
    expect(limp).to.be.below(0.9);
    expect(taut).to.be.above(1.08);
  });

  it('rebounds higher with more bounce', () => {
    const [dead, usual, lively] = [0, 0.4, 1].map((bounce) => {
      const rig = new Rig({ bounce, size: 80 });
      while (rig.body.velocityY >= 0) rig.run(1);
      let highest = 360;
      rig.run(60, () => (highest = Math.min(highest, rig.body.bottom)));
      return 360 - highest;
    });
    expect(dead).to.be.below(12);
    expect(usual).to.be.above(dead + 10);
    expect(lively).to.be.above(usual + 60);
  });

  it('slides further with less friction', () => {
    const [icy, rough] = [0, 1].map((friction) => {
      const rig = new Rig({ friction, shape: 'square', size: 60, width: 2000 });
      rig.settle();
      rig.body.accelerate(200, 0);
      rig.world.wake();
      rig.run(120);
      return rig.body.x - 1000;
    });
    expect(icy).to.be.above(4 * rough);
  });

  it('turns itself the right way up, unless told not to', () => {
    const [left, righted] = [0, 0.5].map((upright) => {
      const rig = new Rig({ upright, size: 100 });
      rig.body.place(320, 290, Math.cos(2), Math.sin(2));
      rig.settle();
      return Math.atan2(rig.body.sin, rig.body.cos);
    });
    expect(left).to.be.closeTo(2, 0.3);
    expect(righted).to.be.closeTo(0, 0.05);
  });

  it('recovers from being turned inside out', () => {
    for (const shape of SHAPES) {
      const rig = new Rig({ shape });
      rig.body.positions.forEach((value, at, all) => (all[at] = at % 2 ? value : 640 - value));
      expect(fullness(rig.body)).to.be.closeTo(-1, 0.01);
      rig.settle();
      expect(fullness(rig.body), shape).to.be.closeTo(1, 0.05);
      expect(crossesItself(rig.body.outline), shape).to.equal(false);
    }
  });

  it('follows the hand, and flies on when thrown', () => {
    const rig = new Rig({ size: 80, width: 2000 });
    rig.settle();
    rig.point('down', rig.body.x, rig.body.y);
    rig.point('move', 300, 100);
    rig.run(60);
    expect(Math.hypot(rig.body.x - 300, rig.body.y - 100)).to.be.below(10);
    for (let x = 300; x <= 500; x += 15) rig.run(1, () => rig.point('move', x, 100));
    rig.point('up', 495, 100);
    rig.run(3);
    expect(rig.body.velocityX).to.be.closeTo(15 * 60, 200);
  });

  it('springs exactly home when anchored', () => {
    for (const shape of SHAPES) {
      const rig = new Rig({ shape, anchored: true });
      const home = rig.body.outline;
      rig.point('down', ...home[0]);
      rig.point('move', 640 - home[0][0], 360 - home[0][1]);
      rig.run(30);
      expect(rig.body.strain, shape).to.be.above(0.02);
      rig.point('up', 0, 0);
      expect(rig.settle(), shape).to.be.below(6);
      expect(rig.body.outline).to.deep.equal(home);
    }
  });

  it('stays whole when two of its particles share a spot, as in a corner, beside another', () => {
    const rig = new Rig({ count: 2 });
    const [body, other] = rig.world.bodies;
    other.place(body.x + 0.98 * body.size, body.y);
    body.positions.copyWithin(body.hubAt - 2, 0, 2);
    rig.settle();
    for (const each of [body, other]) expect(fullness(each)).to.be.closeTo(1, 0.1);
  });

  it('survives 1,000 runs of drags, throws, resizes and extreme settings', function () {
    this.timeout(300_000);
    fc.assert(
      fc.property(ordeals, (ordeal) => void undergo(ordeal)),
      { seed: 1, numRuns: 1000, endOnFailure: true },
    );
  });
});

describe('a heap of jellies', () => {
  const heaps = [
    ['circle', 100, 1280],
    ['circle', 200, 360],
    ['square', 30, 640],
    ['star', 30, 640],
  ];
  for (const [shape, count, width] of heaps) {
    it(`of ${count} ${shape}s settles and sleeps, and none sinks into another`, () => {
      const rig = new Rig({ shape, count, width, height: 720, points: 20 });
      expect(rig.settle()).to.be.below(18);
      expect(deepestSinking(rig.world.bodies)).to.be.below(0.05);
      expect(Math.min(...rig.world.bodies.map(fullness))).to.be.above(0.8);
    });
  }

  it('does not end up inside itself when its box narrows, at once or by degrees', () => {
    for (const stride of [280, 10]) {
      const rig = new Rig({ shape: 'square', count: 12, points: 24, size: 60 });
      rig.settle();
      for (let width = 640 - stride; width >= 360; width -= stride)
        rig.run(2, () => rig.set({ width }));
      rig.settle();
      expect(deepestSinking(rig.world.bodies), `${stride} px at a time`).to.be.below(0.05);
    }
  });

  it('parts bodies that are put in the same place', () => {
    const rig = new Rig({ count: 3, size: 100 });
    for (const body of rig.world.bodies) body.place(320, 200);
    rig.settle();
    expect(deepestSinking(rig.world.bodies)).to.be.below(0.01);
  });
});
