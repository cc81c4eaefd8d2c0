import { expect } from '@open-wc/testing';
import { coasterParams } from '../../../src/effects/coaster/params.js';
import { coasterPresets } from '../../../src/effects/coaster/presets.js';
import { reduceFlashing } from '../../../src/effects/coaster/scene/flash-reduction.js';
import { rgb, THEMES } from '../../../src/effects/coaster/scene/themes.js';
import { buildPark } from '../../../src/effects/coaster/scene/park.js';
import { ridgeGeometry } from '../../../src/effects/coaster/scene/scenery/backdrop-geometry.js';
import { DEFAULT_WAYPOINTS } from '../../../src/effects/coaster/sim/default-waypoints.js';
import { CAR_PITCH_METRES } from '../../../src/effects/coaster/sim/lap.js';
import { OpticalFlow } from '../../../src/effects/coaster/sim/optical-flow.js';
import { Train } from '../../../src/effects/coaster/sim/train.js';
import {
  around,
  largestStep,
  levelCircle,
  poseAt,
  posesAlong,
  REALISTIC,
  rideOn,
} from './rides.js';

const SETTINGS = Object.fromEntries(
  Object.entries(coasterParams).map(([name, { fallback }]) => [name, fallback]),
);

async function parkOn(waypoints, options, settings = { camera: 'cinematic' }) {
  const ride = await rideOn(waypoints, options);
  return { ride, ...(await buildPark(ride, { ...SETTINGS, seed: 1, ...settings })) };
}

/** The camera at each step of a lap and a little more. */
function recordCamera({ ride, camera }, mode, aspect = 16 / 9) {
  const train = new Train(ride);
  return Array.from({ length: Math.ceil(60 * ride.firstLap.seconds) + 30 }, (_, step) => {
    const state = train.stateAt(1, null);
    camera.update(state, { mode, cars: 4, aspect, yaw: 0, pitch: 0, seconds: step / 60 });
    const [eye, forward, up, right] = ['eye', 'forward', 'up', 'right'].map((name) =>
      camera[name].clone(),
    );
    const { position } = poseAt(ride.track, state.distance);
    train.step();
    return {
      eye,
      forward,
      up,
      right,
      tanHalfFov: camera.tanHalfFov,
      mode: camera.mode,
      train: position,
      tail: poseAt(ride.track, state.distance - 2 * CAR_PITCH_METRES).position,
    };
  });
}

function isInPicture({ eye, forward, up, right, tanHalfFov }, aspect, point) {
  const ray = point.clone().sub(eye);
  const reach = ray.dot(forward) * tanHalfFov;
  return Math.abs(ray.dot(up)) < reach && Math.abs(ray.dot(right)) < reach * aspect;
}

function nearestApproach(frames, track) {
  const points = posesAlong(track, 1).map(({ position }) => position);
  let least = Infinity;
  for (const { eye } of frames)
    for (const point of points) least = Math.min(least, point.distanceToSquared(eye));
  return Math.sqrt(least);
}

describe('coaster cameras', () => {
  let park;
  before(async () => (park = await parkOn(DEFAULT_WAYPOINTS, REALISTIC)));

  for (const mode of ['ride', 'chase', 'steady', 'orbit']) {
    it(`${mode} neither jumps nor jitters`, () => {
      const frames = recordCamera(park, mode);
      for (const axis of ['forward', 'up']) {
        const turns = frames.slice(1).map((frame, at) => frame[axis].clone().sub(frames[at][axis]));
        expect(Math.max(...turns.map((turn) => turn.length()))).to.be.below(0.08);
        expect(largestStep(turns, (first, second) => first.distanceTo(second))).to.be.below(0.008);
      }
      expect(nearestApproach(frames, park.ride.track)).to.be.above(1.3);
    });
  }

  it('ride widens with speed', () => {
    const tanHalfFovs = recordCamera(park, 'ride').map(({ tanHalfFov }) => tanHalfFov);
    expect(Math.max(...tanHalfFovs)).to.be.above(1.2 * tanHalfFovs[0]);
  });

  it('chase passes under a low bridge', async () => {
    const eight = around(40, (angle) => [
      90 * Math.cos(angle),
      6 + 2.2 * Math.sin(angle),
      40 * Math.sin(2 * angle),
    ]);
    const crossing = await parkOn(eight, { minSpeed: 12 });
    expect(nearestApproach(recordCamera(crossing, 'chase'), crossing.ride.track)).to.be.above(1.2);
  });

  for (const aspect of [0.5, 16 / 9, 4.8]) {
    it(`orbit shows the whole ride, and trackside the train, at ${aspect.toFixed(1)}:1`, () => {
      const poses = posesAlong(park.ride.track, 10);
      const whole = (frame) => poses.every(({ position }) => isInPicture(frame, aspect, position));
      expect(recordCamera(park, 'orbit', aspect).every(whole)).to.equal(true);
      const frames = recordCamera(park, 'trackside', aspect);
      expect(frames.every((frame) => isInPicture(frame, aspect, frame.train))).to.equal(true);
    });
  }

  it('steady keeps the horizon level, and the train in view', () => {
    for (const aspect of [0.46, 16 / 9]) {
      const frames = recordCamera(park, 'steady', aspect);
      expect(Math.max(...frames.map(({ right }) => Math.abs(right.y)))).to.be.below(1e-9);
      expect(frames.every((frame) => isInPicture(frame, aspect, frame.train))).to.equal(true);
    }
  });

  for (const mode of ['ride', 'chase', 'steady', 'cinematic'])
    it(`${mode} has the horizon in view for five sixths of the lap`, () => {
      const frames = recordCamera(park, mode);
      const withHorizon = frames.filter((frame) =>
        isInPicture(frame, 16 / 9, frame.forward.clone().setY(0).add(frame.eye)),
      );
      expect(withHorizon.length / frames.length).to.be.above(5 / 6);
    });

  it('chase shows the rails behind the last car', () => {
    const frames = recordCamera(park, 'chase');
    const whole = frames.filter((frame) => isInPicture(frame, 16 / 9, frame.tail));
    expect(whole.length / frames.length).to.be.above(0.9);
  });

  it('no camera that follows the train has land in its way', () => {
    const { array, stride } = ridgeGeometry(park.terrain, true).getAttribute('position').data;
    let nearestLand = Infinity;
    for (let at = 0; at < array.length; at += stride)
      nearestLand = Math.min(nearestLand, Math.hypot(array[at], array[at + 2]));
    for (const mode of ['ride', 'chase', 'steady', 'trackside']) {
      const reaches = recordCamera(park, mode).map(({ eye }) => Math.hypot(eye.x, eye.z));
      expect(Math.max(...reaches), mode).to.be.within(50, nearestLand);
    }
  });

  it('cinematic uses every view, and holds each for seconds', () => {
    const views = recordCamera(park, 'cinematic').map(({ mode }) => mode);
    expect([...new Set(views)]).to.have.members(['ride', 'chase', 'steady', 'orbit', 'trackside']);
    const cuts = [...views.keys()].filter((step) => views[step] !== views[step - 1]);
    expect(-largestStep(cuts, (first, second) => first - second)).to.be.above(180);
  });
});

describe('the built-in ride needs no softening', () => {
  for (const [name, preset] of Object.entries({ default: {}, ...coasterPresets }))
    it(`as ${name}`, async () => {
      const settings = { ...SETTINGS, ...preset };
      const park = await parkOn(DEFAULT_WAYPOINTS, settings, settings);
      const names = ['contrastReduction', 'redDesaturation', 'thinning', 'fade'];
      const all = Object.fromEntries(names.map((uniform) => [uniform, { value: 0 }]));
      all.supportColor = { value: rgb(parseInt(settings.supportColor.slice(1), 16)) };
      const train = new Train(park.ride);
      const most = Object.fromEntries(names.map((uniform) => [uniform, 0]));
      for (; train.seconds < park.ride.firstLap.seconds; train.seconds += 0.1) {
        const state = train.stateAt(1, null);
        park.camera.update(state, {
          ...settings,
          mode: settings.camera,
          aspect: 1.8,
          yaw: 0,
          pitch: 0,
          seconds: 0,
        });
        reduceFlashing({ all, theme: THEMES[settings.scenery] }, park, state, 1);
        for (const uniform of names) most[uniform] = Math.max(most[uniform], all[uniform].value);
      }
      expect(Object.values(most)).to.eql([0, 0, 0, 0]);
    });
});

describe('the optical flow of a ride', () => {
  it('is steady round a circle, across the seam and at any time scale', async () => {
    const ride = await rideOn(levelCircle(20), { minSpeed: 10 });
    const [opticalFlow, train] = [new OpticalFlow(ride.track), new Train(ride)];
    // It turns at v / r, 1% more for the bend, and passes 25 m for each further radian.
    const expected = (10 / 20) * 1.01 + 10 / 25;
    for (const progress of [0, 0.01, 0.5, 1])
      for (const aheadMetres of [-12, 0, 4])
        for (const timeScale of [0, 1, 10]) {
          const found = opticalFlow.at(train.stateAt(1, progress), aheadMetres, timeScale);
          expect(found).to.be.closeTo(expected * timeScale, 0.01 * timeScale);
        }
  });
});
