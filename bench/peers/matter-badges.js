import Matter from 'matter-js';
import { createWalls } from './matter-jelly.js';

const { Bodies, Body, Composite, Engine, Events, Runner } = Matter;

// The usual footer: a rigid body for each link, whose transform is set in every frame.
const box = document.querySelector('.box');
const { clientWidth: width, clientHeight: height } = box;
box.innerHTML = decodeURIComponent(box.dataset.badges);
const engine = Engine.create({ enableSleeping: true });
const badges = [...box.children].map((element, index) => {
  Object.assign(element.style, { position: 'absolute', left: 0, top: 0 });
  const { offsetWidth, offsetHeight } = element;
  const [x, y] = [((index % 8) + 0.5) * (width / 8), 40 + 60 * Math.floor(index / 8)];
  const chamfer = { radius: offsetHeight / 2 - 1 };
  const body = Bodies.rectangle(x, y, offsetWidth, offsetHeight, { chamfer, restitution: 0.4 });
  return { element, body, offsetWidth, offsetHeight };
});
Composite.add(engine.world, [...badges.map(({ body }) => body), ...createWalls(width, height)]);
const runner = Runner.run(Runner.create(), engine);
Events.on(runner, 'afterTick', () => {
  self.recordDraw(box);
  for (const { element, body, offsetWidth, offsetHeight } of badges) {
    const [x, y] = [body.position.x - offsetWidth / 2, body.position.y - offsetHeight / 2];
    element.style.transform = `translate(${x}px, ${y}px) rotate(${body.angle}rad)`;
  }
});
box.kick = () => {
  for (const { body } of badges) {
    Matter.Sleeping.set(body, false);
    Body.setVelocity(body, { x: 0, y: -12 });
  }
};
