import Matter from 'matter-js';
import { softbodyParams } from '../../src/effects/softbody/params.ts';
import { RestShape } from '../../src/effects/softbody/sim/rest-shape.ts';
import { WorldBuilder } from '../../src/effects/softbody/sim/world-builder.ts';
import { plainSilhouette } from '../../src/effects/softbody/sim/silhouette.ts';
import { createJelly, createWalls } from '../peers/matter-jelly.js';

const BOX = { width: 1280, height: 720, bleed: 0 };
const POINTS = 20;
const SIZE = 50;
/** A tenth of a second, so that the slowest entrant still gets many turns. */
const STEPS = 6;
/** By then the bodies lie in a heap, where they have the most contacts. */
const FALLING_STEPS = 90;

function builderOf(count, width = BOX.width) {
  const defaults = Object.entries(softbodyParams).map(([name, { fallback }]) => [name, fallback]);
  const restShape = new RestShape(plainSilhouette('circle'), POINTS);
  const spec = (_, i) => ({ key: String(i), restShape, side: 1, center: [0, 0] });
  const builder = new WorldBuilder();
  const settings = { ...Object.fromEntries(defaults), size: SIZE, seed: 1 };
  builder.arrange({ specs: Array.from({ length: count }, spec), letterSpacing: 0 }, settings, {
    ...BOX,
    width,
  });
  return builder;
}

function timed(step) {
  for (let done = 0; done < FALLING_STEPS; done++) step();
  return () => {
    for (let done = 0; done < STEPS; done++) step();
  };
}

export function ours(count, width) {
  const { world } = builderOf(count, width);
  return timed(() => {
    world.wake();
    world.step();
  });
}

/** The same bodies in the same places, at matter-js's default of one step a frame. */
export function matter(count) {
  const engine = Matter.Engine.create();
  const jellies = builderOf(count).world.bodies.map(({ x, y }) =>
    createJelly(x, y, SIZE / 2, POINTS),
  );
  Matter.Composite.add(engine.world, [...createWalls(BOX.width, BOX.height), ...jellies]);
  return timed(() => Matter.Engine.update(engine, 1000 / 60));
}
