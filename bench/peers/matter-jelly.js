import Matter from 'matter-js';

const { Bodies, Body, Composite, Constraint } = Matter;

/** A soft body as matter-js users make one: a ring of circles, sprung to each other and to a hub. */
export function createJelly(x, y, radius, pointCount = 20) {
  const options = { collisionFilter: { group: Body.nextGroup(true) }, inertia: Infinity };
  const beadRadius = (Math.PI * radius) / pointCount;
  const hub = Bodies.circle(x, y, beadRadius, options);
  const rim = Array.from({ length: pointCount }, (_, index) => {
    const angle = (2 * Math.PI * index) / pointCount;
    const [beadX, beadY] = [x + radius * Math.sin(angle), y + radius * Math.cos(angle)];
    return Bodies.circle(beadX, beadY, beadRadius, options);
  });
  const spring = (bodyA, bodyB, stiffness) =>
    Constraint.create({ bodyA, bodyB, stiffness, damping: 0.05, render: { type: 'line' } });
  return Composite.create({
    bodies: [hub, ...rim],
    constraints: rim.flatMap((bead, index) => [
      spring(bead, rim[(index + 1) % pointCount], 0.9),
      spring(bead, hub, 0.1),
    ]),
  });
}

export function createWalls(width, height) {
  const THICKNESS = 200;
  const wall = (...box) => Bodies.rectangle(...box, { isStatic: true });
  return [
    wall(width / 2, -THICKNESS / 2, width, THICKNESS),
    wall(width / 2, height + THICKNESS / 2, width, THICKNESS),
    wall(-THICKNESS / 2, height / 2, THICKNESS, height),
    wall(width + THICKNESS / 2, height / 2, THICKNESS, height),
  ];
}
