import Matter from 'matter-js';
import { createJelly, createWalls } from './matter-jelly.js';

const { Composite, Engine, MouseConstraint, Render, Runner } = Matter;

for (const element of document.querySelectorAll('.box')) {
  const { clientWidth: width, clientHeight: height } = element;
  const engine = Engine.create();
  const render = Render.create({ element, engine, options: { width, height, wireframes: false } });
  Composite.add(engine.world, [
    createJelly(width / 2, height / 2, 50),
    ...createWalls(width, height),
    MouseConstraint.create(engine, { element: render.canvas }),
  ]);
  Render.run(render);
  Runner.run(Runner.create(), engine);
}
