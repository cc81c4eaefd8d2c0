import fc from 'fast-check';
import { distanceToBox } from '../../../src/effects/softbody/sim/rounded-box.js';
import { crossesItself, areaRatio, TestSimulation, silhouettes } from './test-simulation.js';

const oneOf = fc.constantFrom;
const fraction = fc.integer({ min: -50, max: 150 }).map((percent) => percent / 100);
const steps = fc.integer({ min: 0, max: 12 });

const settings = {
  shape: oneOf(...Object.keys(silhouettes)),
  points: fc.oneof(
    { arbitrary: oneOf(8, 9, 20, 32), weight: 24 },
    { arbitrary: oneOf(256), weight: 1 },
  ),
  count: oneOf(1, 1, 1, 2, 4),
  size: oneOf('auto', 4, 100, 4000),
  frequency: oneOf(1, 3, 12),
  damping: oneOf(0, 0.17, 2),
  gravity: oneOf(0, 1, 5),
  pressure: oneOf(0, 1, 2),
  bounce: oneOf(0, 0.4, 1),
  friction: oneOf(0, 0.5, 1),
  upright: oneOf(0, 0.5, 1),
  anchored: oneOf(false, false, false, true),
  width: oneOf(1, 40, 360, 1280),
  height: oneOf(1, 40, 360, 720),
};

const action = fc.oneof(
  fc.record({
    drag: fc.array(fc.tuple(fraction, fraction, steps), { minLength: 1, maxLength: 3 }),
    particle: fc.nat(256),
    steps,
  }),
  fc.record({ change: fc.record(settings, { requiredKeys: [] }), steps }),
  fc.record({ change: fc.record({ width: settings.width, height: settings.height }), steps }),
  fc.record({ method: oneOf('kick', 'poke'), steps }),
);

/** Settings at their extremes, and what then happens to the tag. A drag that ends at speed is a throw. */
const fuzzScenarios = fc.record({
  start: fc.record(settings),
  actions: fc.array(action, { minLength: 1, maxLength: 6 }),
});

/** Throws if the jelly does something that it never should. */
function runScenario({ start, actions }) {
  const sim = new TestSimulation(start);
  const checkPlaces = () => {
    const { width, height, anchored } = sim.settings;
    const spare = (anchored ? 60 : 0) + 1e-6;
    for (const { left, top, right, bottom, x, y } of sim.world.bodies) {
      if (!Number.isFinite(x + y)) throw new Error('a particle is not a number');
      if (Math.min(left, top, width - right, height - bottom) < -spare)
        throw new Error('it left the box');
    }
  };
  for (const { drag, particle, change, method, steps } of actions) {
    if (change) sim.set(change);
    if (method) sim.input[method](sim.body.x, sim.body.y);
    if (drag) {
      let place = sim.body.outline[particle % sim.settings.points];
      sim.point('down', ...place);
      for (const [across, down, held] of drag) {
        place = [across * sim.settings.width, down * sim.settings.height];
        sim.point('move', ...place);
        sim.run(held, checkPlaces);
      }
      sim.point('up', ...place);
    }
    checkPlaces();
    sim.run(steps, checkPlaces);
  }
  // Gravity is in body sizes, so a speck takes most of a minute to fall through a tall box.
  sim.settle(120, checkPlaces);
  if (!sim.world.isAsleep) throw new Error('it is still awake');
  for (const body of sim.world.bodies) {
    if (!(areaRatio(body) > 0.2)) throw new Error('it is flat or inside out');
    if (crossesItself(body.outline)) throw new Error('it is folded');
  }
}

const between = (min, max) => fc.integer({ min, max });
const rect = fc.tuple(
  between(-50, 600),
  between(-50, 380),
  oneOf(1, 30, 200, 500),
  oneOf(1, 30, 120, 300),
  oneOf(0, 12, 999),
);

const obstacleScenarios = fc.record({
  start: fc.record({
    shape: oneOf('circle', 'square', 'star', 'dots'),
    count: oneOf(1, 3, 8),
    size: oneOf('auto', 50, 120),
    frequency: settings.frequency,
    gravity: settings.gravity,
    friction: settings.friction,
  }),
  actions: fc.array(
    fc.oneof(
      fc.record({ sweep: fc.tuple(rect, between(-25, 25), between(-25, 25)) }),
      fc.record({ coverBody: fc.tuple(fc.nat(7), oneOf(2, 30, 200), oneOf(2, 30, 200)) }),
      fc.record({ leaveGap: oneOf(0, 20, 70) }),
      fc.record({ rects: fc.array(rect, { maxLength: 3 }) }),
      fc.record({ dragTo: fc.tuple(between(0, 640), between(0, 360)) }),
    ),
    { minLength: 1, maxLength: 4 },
  ),
});

/** Obstacles that move, appear on top of a body, and leave too little room or none. */
function runObstacleScenario({ start, actions }) {
  const sim = new TestSimulation({ ...start, points: 16 });
  sim.setObstacles();
  sim.run(30);
  for (const { sweep, coverBody, leaveGap, rects, dragTo } of actions) {
    if (sweep) {
      const [[left, top, ...rest], across, down] = sweep;
      for (let step = 0; step < 25; step++)
        sim.run(1, () => sim.setObstacles([left + step * across, top + step * down, ...rest]));
    }
    if (coverBody) {
      const [index, width, height] = coverBody;
      const { x, y } = sim.world.bodies[index % start.count];
      sim.setObstacles([x - width / 2, y - height / 2, width, height]);
    }
    if (leaveGap !== undefined) sim.setObstacles([0, leaveGap, 640, 360]);
    if (rects) sim.setObstacles(...rects);
    if (dragTo) {
      sim.point('down', sim.body.x, sim.body.y);
      sim.point('move', ...dragTo);
    }
    sim.run(20);
    sim.point('up', 0, 0);
  }
  sim.settle(60);
  if (!sim.world.isAsleep) throw new Error('it is still awake');
  for (const body of sim.world.bodies) {
    const { left, top, right, bottom } = body;
    if (!(Math.min(left, top, 640 - right, 360 - bottom) > -1e-6))
      throw new Error('it left the box');
    if (!(areaRatio(body) > 0.2)) throw new Error('it is flat or inside out');
  }
  // Where they cover nearly all of the box, there is nowhere else to be.
  const isFree = (x, y) => sim.world.obstacles.boxes.every((box) => distanceToBox(box, x, y) > 25);
  const hasRoom = [25, 320, 615].some((x) => [25, 180, 335].some((y) => isFree(x, y)));
  if (hasRoom && sim.obstacleDepth > 0.06)
    throw new Error(`it is ${sim.obstacleDepth} inside an obstacle`);
}

export function fuzzObstacles(numRuns) {
  const options = { seed: 1, numRuns, endOnFailure: true };
  fc.assert(fc.property(obstacleScenarios, runObstacleScenario), options);
}

export function fuzz(numRuns) {
  fc.assert(fc.property(fuzzScenarios, runScenario), { seed: 1, numRuns, endOnFailure: true });
}
