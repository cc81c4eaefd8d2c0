import fc from 'fast-check';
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

export function fuzz(numRuns) {
  fc.assert(fc.property(fuzzScenarios, runScenario), { seed: 1, numRuns, endOnFailure: true });
}
