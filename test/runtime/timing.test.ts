import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { EffectHost } from '../../src/stage/effect-host.js';
import { FixedStepClock } from '../../src/stage/fixed-step-clock.js';
import { FrameLimiter, targetIntervalMs } from '../../src/stage/frame-rate.js';
import { RefreshRate } from '../../src/stage/refresh-rate.js';
import { AdaptiveDetail } from '../../src/stage/adaptive-detail.js';

describe('the step clock', () => {
  for (const hertz of [30, 60, 144, 240]) {
    it(`takes 120 steps a second at ${hertz} Hz, for an hour`, () => {
      const clock = new FixedStepClock(1 / 120);
      for (let frame = 0; frame < hertz * 3600; frame++) clock.steps += clock.elapse(1 / hertz);
      expect([clock.steps, clock.blend]).to.deep.equal([120 * 3600, 1]);
    });
  }

  it('shows exactly the time that has passed', () => {
    const slices = fc.array(fc.double({ min: 0, max: 0.1, noNaN: true }));
    fc.assert(
      fc.property(slices, (seconds) => {
        const clock = new FixedStepClock(1 / 60);
        for (const slice of seconds) clock.steps += clock.elapse(slice);
        expect(clock.renderTime).to.be.closeTo(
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
        const clock = new FixedStepClock(1 / 60);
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

describe('the smoothed speed', () => {
  for (const speed of [0.5, 1, 10]) {
    it(`covers 63% of the way to speed ${speed} in a fifth of a real second`, () => {
      const clock = new FixedStepClock(1 / 120);
      for (let due = clock.elapse(0.2 * speed); due > 0; due--) clock.count(speed);
      expect(clock.smoothedSpeed).to.be.closeTo(speed * (1 - 1 / Math.E), 1e-9);
      clock.reset();
      expect(clock.smoothedSpeed).to.equal(0);
    });
  }
});

describe('frame pacing', () => {
  function rateOn(hertz, maxFps, interactive) {
    const display = new RefreshRate();
    const limiter = new FrameLimiter();
    let frames = 0;
    for (let frame = 0; frame < hertz * 11; frame++) {
      display.observe(1000 / hertz);
      const intervalMs = targetIntervalMs(display.intervalMs, maxFps, interactive);
      if (
        limiter.shouldDraw((frame * 1000) / hertz, intervalMs, display.intervalMs) &&
        frame >= hertz
      )
        frames++;
    }
    return frames / 10;
  }

  for (const [hertz, maxFps, interactive, rate] of [
    [60, null, false, 60],
    [75, null, false, 75],
    [30, null, false, 30],
    [90, null, false, 90],
    [100, null, false, 100],
    [120, null, false, 60],
    [144, null, false, 72],
    [240, null, false, 60],
    [144, null, true, 144],
    [60, 24, false, 24],
    [144, 30, true, 30],
    [120, 120, false, 120],
  ]) {
    it(`draws at ${rate} on ${hertz} Hz with a cap of ${maxFps}${interactive ? ', while interactive' : ''}`, () => {
      expect(rateOn(hertz, maxFps, interactive)).to.be.closeTo(rate, 0.2);
    });
  }
});

describe('adaptive detail', () => {
  /** A device whose frames take `costMs(scale)`. `run()` lists each change of scale. */
  function device(hertz = 60, isSoftware = true) {
    const refreshRate = new RefreshRate();
    const detail = new AdaptiveDetail(refreshRate, isSoftware);
    const state = { hertz, detail, emptyFrames: 0, run };
    function run(seconds, costMs) {
      const changes = [];
      for (let nowMs = 0; nowMs < seconds * 1000;) {
        const before = detail.level.scale;
        const workMs = refreshRate.isMeasuring ? 0 : costMs(before, nowMs);
        state.emptyFrames += Number(refreshRate.isMeasuring);
        const intervalMs = Math.max(1000 / state.hertz, workMs);
        nowMs += intervalMs;
        // Safari and Firefox round their clocks to a millisecond.
        detail.observe(Math.round(nowMs) - Math.round(nowMs - intervalMs));
        if (detail.level.scale !== before) changes.push(detail.level.scale);
      }
      return changes;
    }
    return state;
  }

  it('steps down until the device keeps up, then seldom changes, and recovers', () => {
    const { run, detail } = device();
    const heavy = (scale) => 32 * scale ** 2;
    expect(run(3, heavy)).to.deep.equal([0.85, 0.7]);
    run(60, heavy);
    expect(run(240, heavy).length).to.be.at.most(6);
    run(150, () => 5);
    expect(detail.level.scale).to.equal(1);
  });

  it('lowers the quality on a slow GPU before the resolution, and raises it last', () => {
    const { run, detail } = device(60, false);
    expect(detail.level.quality).to.equal('high');
    expect(run(3, () => (detail.level.quality === 'high' ? 30 : 10))).to.deep.equal([]);
    expect(detail.level).to.deep.equal({ quality: 'low', scale: 1 });
    expect(run(3, (scale) => 22 * scale ** 2)).to.deep.equal([0.85]);
    run(200, () => 5);
    expect(detail.level).to.deep.equal({ quality: 'high', scale: 1 });
  });

  it('never tries high quality on a software renderer', () => {
    const { run, detail } = device();
    run(60, () => 1);
    expect(detail.level).to.deep.equal({ quality: 'low', scale: 1 });
  });

  it('would rather drop a few frames than blur', () => {
    const nearly = (scale) => (18.3 * scale) / 0.7;
    expect(device().run(60, nearly)).to.deep.equal([0.85, 0.7]);
  });

  for (const hertz of [24, 30, 48, 50]) {
    it(`never leaves full resolution on a ${hertz} Hz clock, though early frames are dropped`, () => {
      const slowClock = device(hertz);
      const loading = (_scale, nowMs) => (nowMs < 400 ? 90 : 5);
      expect(slowClock.run(100, loading)).to.deep.equal([]);
      expect(slowClock.emptyFrames).to.be.at.most(5);
    });
  }

  it('stays sharp when a power saver comes on, and steps down again after it goes off', () => {
    const phone = device();
    phone.run(5, () => 5);
    phone.hertz = 30;
    expect(phone.run(60, () => 5)).to.deep.equal([]);
    phone.hertz = 60;
    phone.run(2, () => 5);
    expect(phone.run(3, (scale) => 22 * scale ** 2)).to.deep.equal([0.85]);
  });

  it('steps down on a 30 Hz clock only as far as that rate needs', () => {
    expect(device(30).run(3, (scale) => 60 * scale ** 2)).to.deep.equal([0.85, 0.7]);
  });

  it('does not take a device that manages every other frame for a 30 Hz clock', () => {
    expect(device().run(3, (scale) => (scale === 1 ? 1000 / 30 : 5))).to.deep.equal([0.85]);
  });

  it('does not take the hitch of its own step for a reason to take another', () => {
    let lastScale = 1;
    const changes = device().run(3, (scale) => {
      const hasStepped = scale !== lastScale;
      lastScale = scale;
      return hasStepped ? 90 : 22 * scale ** 2;
    });
    expect(changes).to.deep.equal([0.85]);
  });

  it('ignores a single stall', () => {
    const stallsOnce = (_scale, nowMs) => (nowMs > 1000 && nowMs < 1020 ? 2000 : 5);
    expect(device().run(8, stallsOnce)).to.deep.equal([]);
  });
});

describe('a progress that the page sets in every frame', () => {
  const hostWith = (settings) => {
    const host = new EffectHost(
      () => undefined,
      () => undefined,
    );
    host.merge({ settings }, 1);
    return host;
  };

  it('waits for the next frame when the one before it is not drawn yet', () => {
    const host = hostWith({ progress: 0.1 });
    expect(host.deferProgress({ settings: { progress: 0.2 } })).to.equal(true);
    expect([host.progress, ...host.takeChanges()]).to.eql([0.1, 'progress']);
    host.mergeDeferredProgress();
    expect([host.progress, ...host.takeChanges()]).to.eql([0.2, 'progress']);
    expect(host.deferProgress({ settings: { progress: 0.3 } })).to.equal(false);
  });

  it('is never parted from another change', () => {
    const update = { settings: { progress: 0.2 } };
    expect(hostWith({ progress: 0.1, speed: 2 }).deferProgress(update)).to.equal(false);
    for (const other of [{ visible: false }, { settings: { progress: 0.2, speed: 2 } }])
      expect(hostWith({ progress: 0.1 }).deferProgress({ ...update, ...other })).to.equal(false);
  });
});
