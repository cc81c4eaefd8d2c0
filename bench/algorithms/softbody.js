import Matter from 'matter-js';
import { softbodyParams } from '../../src/effects/softbody/params.ts';
import { Mould } from '../../src/effects/softbody/sim/mould.ts';
import { Playpen } from '../../src/effects/softbody/sim/playpen.ts';
import { plainSilhouette } from '../../src/effects/softbody/sim/silhouette.ts';
import { createJelly, createWalls } from '../peers/matter-jelly.js';

const BOX = { width: 1280, height: 720, bleed: 0 };
const POINTS = 20;
const SIZE = 50;
/** A tenth of a second, so that the slowest entrant still gets many turns. */
const STEPS = 6;
/** By then the bodies lie in a heap, where they have the most contacts. */
const FALLING_STEPS = 90;

function playpenOf(count, width = BOX.width) {
  const defaults = Object.entries(softbodyParams).map(([name, { fallback }]) => [name, fallback]);
  const mould = new Mould(plainSilhouette('circle'), POINTS);
  const member = (_, at) => ({ key: String(at), mould, side: 1, middle: [0, 0] });
  const playpen = new Playpen();
  const choices = { ...Object.fromEntries(defaults), size: SIZE, seed: 1 };
  playpen.arrange({ members: Array.from({ length: count }, member), letterSpacing: 0 }, choices, {
    ...BOX,
    width,
  });
  return playpen;
}

function timed(step) {
  for (let done = 0; done < FALLING_STEPS; done++) step();
  return () => {
    for (let done = 0; done < STEPS; done++) step();
  };
}

export function ours(count, width) {
  const { world } = playpenOf(count, width);
  return timed(() => {
    world.wake();
    world.step();
  });
}

/** The same bodies in the same places, at matter-js's default of one step a frame. */
export function matter(count) {
  const engine = Matter.Engine.create();
  const jellies = playpenOf(count).world.bodies.map(({ x, y }) =>
    createJelly(x, y, SIZE / 2, POINTS),
  );
  Matter.Composite.add(engine.world, [...createWalls(BOX.width, BOX.height), ...jellies]);
  return timed(() => Matter.Engine.update(engine, 1000 / 60));
}
