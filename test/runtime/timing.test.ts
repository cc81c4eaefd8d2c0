import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { StepClock } from '../../src/stage/clock.js';
import { DisplayRate, frameIntervalMs, Pacer } from '../../src/stage/pacing.js';
import { AdaptiveResolution } from '../../src/stage/resolution.js';

describe('the step clock', () => {
  for (const hertz of [30, 60, 144, 240]) {
    it(`takes 120 steps a second at ${hertz} Hz, for an hour`, () => {
      const clock = new StepClock(1 / 120);
      for (let frame = 0; frame < hertz * 3600; frame++) clock.steps += clock.elapse(1 / hertz);
      expect([clock.steps, clock.blend]).to.deep.equal([120 * 3600, 1]);
    });
  }

  it('shows exactly the time that has passed', () => {
    const slices = fc.array(fc.double({ min: 0, max: 0.1, noNaN: true }));
    fc.assert(
      fc.property(slices, (seconds) => {
        const clock = new StepClock(1 / 60);
        for (const slice of seconds) clock.steps += clock.elapse(slice);
        expect(clock.pictureTime).to.be.closeTo(
          seconds.reduce((sum, slice) => sum + slice, 0),
          1e-7,
        );
        expect(clock.blend).to.be.within(0, 1);
      }),
      { seed: 2 },
    );
  });

  it('gives each step the real time that its own speed takes, however the time is sliced', () => {
    const speeds = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 1, maxLength: 40 });
    fc.assert(
      fc.property(speeds, fc.integer({ min: 1, max: 50 }), (speedsOfSteps, slices) => {
        const clock = new StepClock(1 / 60);
        const seconds = speedsOfSteps.reduce((sum, speed) => sum + 1 / 60 / speed, 0);
        let speed = 3;
        for (let slice = 0; slice < slices; slice++) {
          for (let due = clock.elapse((speed * seconds) / slices); due > 0;) {
            const next = speedsOfSteps[clock.steps++];
            due = clock.retime(due, next / speed);
            speed = next;
          }
        }
        expect([clock.steps, clock.blend]).to.deep.equal([speedsOfSteps.length, 1]);
      }),
      { seed: 3 },
    );
  });
});

describe('the pace', () => {
  for (const speed of [0.5, 1, 10]) {
    it(`covers 63% of the way to speed ${speed} in a fifth of a real second`, () => {
      const clock = new StepClock(1 / 120);
      for (let due = clock.elapse(0.2 * speed); due > 0; due--) clock.count(speed);
      expect(clock.smoothedSpeed).to.be.closeTo(speed * (1 - 1 / Math.E), 1e-9);
      clock.reset();
      expect(clock.smoothedSpeed).to.equal(0);
    });
  }
});

describe('frame pacing', () => {
  function rateOn(hertz, maxFps, engaged) {
    const display = new DisplayRate();
    const pacer = new Pacer();
    let frames = 0;
    for (let frame = 0; frame < hertz * 11; frame++) {
      display.observe(1000 / hertz);
      const intervalMs = frameIntervalMs(display.intervalMs, maxFps, engaged);
      if (pacer.takes((frame * 1000) / hertz, intervalMs, display.intervalMs) && frame >= hertz)
        frames++;
    }
    return frames / 10;
  }

  for (const [hertz, maxFps, engaged, rate] of [
    [60, null, false, 60],
    [75, null, false, 75],
    [120, null, false, 60],
    [144, null, false, 72],
    [240, null, false, 60],
    [144, null, true, 144],
    [60, 24, false, 24],
    [144, 30, true, 30],
    [120, 120, false, 120],
  ]) {
    it(`draws at ${rate} on ${hertz} Hz with a cap of ${maxFps}${engaged ? ', while engaged' : ''}`, () => {
      expect(rateOn(hertz, maxFps, engaged)).to.be.closeTo(rate, 0.2);
    });
  }
});

describe('adaptive resolution', () => {
  /** Runs a device whose frames take `costMs(scale)`, and lists each change of scale. */
  function run(resolution, seconds, costMs) {
    const changes = [];
    for (let nowMs = 0; nowMs < seconds * 1000;) {
      const before = resolution.scale;
      const intervalMs = Math.max(1000 / 60, costMs(before));
      nowMs += intervalMs;
      resolution.observe(intervalMs);
      if (resolution.scale !== before) changes.push(resolution.scale);
    }
    return changes;
  }

  it('steps down until the device keeps up, then seldom changes, and recovers', () => {
    const resolution = new AdaptiveResolution();
    const heavy = (scale) => 32 * scale ** 2;
    expect(run(resolution, 3, heavy)).to.deep.equal([0.85, 0.7]);
    run(resolution, 60, heavy);
    expect(run(resolution, 240, heavy).length).to.be.at.most(6);
    run(resolution, 150, () => 5);
    expect(resolution.scale).to.equal(1);
  });

  it('would rather drop a few frames than blur', () => {
    const nearly = (scale) => (18.3 * scale) / 0.7;
    expect(run(new AdaptiveResolution(), 60, nearly)).to.deep.equal([0.85, 0.7]);
  });

  it('stays sharp on a 30 Hz display', () => {
    const resolution = new AdaptiveResolution();
    run(resolution, 10, () => 1000 / 30);
    expect(run(resolution, 100, () => 1000 / 30)).to.deep.equal([]);
    expect(resolution.scale).to.equal(1);
  });

  it('does not take the hitch of its own step for a reason to take another', () => {
    let lastScale = 1;
    const changes = run(new AdaptiveResolution(), 3, (scale) => {
      const hasStepped = scale !== lastScale;
      lastScale = scale;
      return hasStepped ? 90 : 22 * scale ** 2;
    });
    expect(changes).to.deep.equal([0.85]);
  });

  it('ignores a single stall', () => {
    const resolution = new AdaptiveResolution();
    resolution.observe(2000);
    expect(run(resolution, 5, () => 5)).to.deep.equal([]);
  });
});
