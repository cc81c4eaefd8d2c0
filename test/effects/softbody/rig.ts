import { Field } from '../../../src/effects/softbody/sim/field.js';
import { Handling } from '../../../src/effects/softbody/sim/handling.js';
import { Mould } from '../../../src/effects/softbody/sim/mould.js';
import { areaOf, distanceToRing } from '../../../src/effects/softbody/sim/plane.js';
import { Playpen } from '../../../src/effects/softbody/sim/playpen.js';
import { plainSilhouette } from '../../../src/effects/softbody/sim/silhouette.js';
import { traceSilhouette } from '../../../src/effects/softbody/sim/trace.js';
import { softbodyParams } from '../../../src/effects/softbody/params.js';

function traced(width, height, isInside) {
  const coverage = Field.around(width, height, 96);
  coverage.fill((x, y) =>
    Number(Math.abs(x) < width / 2 && Math.abs(y) < height / 2 && isInside(x, y)),
  );
  return traceSilhouette(coverage, width, height);
}

export const silhouettes = {
  circle: plainSilhouette('circle'),
  rounded: plainSilhouette('rounded'),
  square: plainSilhouette('square'),
  star: traced(1, 1, (x, y) => Math.hypot(x, y) < 0.36 + 0.14 * Math.cos(4 * Math.atan2(y, x))),
  horseshoe: traced(
    1,
    1,
    (x, y) => Math.abs(Math.hypot(x, y) - 0.4) < 0.1 && (y < 0 || Math.abs(x) > 0.2),
  ),
  dots: traced(1, 0.3, (x, y) => Math.hypot(Math.abs(x) - 0.35, y) < 0.15),
  banner: traced(1, 0.02, () => true),
};

const moulds = new Map();

export function mouldOf(shape, points) {
  const key = `${shape} ${points}`;
  if (!moulds.has(key)) moulds.set(key, new Mould(silhouettes[shape], points));
  return moulds.get(key);
}

const defaults = Object.fromEntries(
  Object.entries(softbodyParams).map(([name, { fallback }]) => [name, fallback]),
);

/** The simulation of one tag, without a page or a renderer. */
export class Rig {
  playpen = new Playpen();
  world = this.playpen.world;
  settings = { ...defaults, seed: 1, shape: 'circle', points: 32, width: 640, height: 360 };
  handling = new Handling(this.playpen, {
    canGrab: () => true,
    isCalm: () => false,
    grabbed() {},
    released() {},
    pointed() {},
  });

  constructor(settings = {}) {
    this.set(settings);
  }

  get body() {
    return this.world.bodies[0];
  }

  set(changes) {
    const { shape, points, count, width, height, anchored } = Object.assign(this.settings, changes);
    const mould = mouldOf(shape, points);
    const [right, bottom] = [mould.silhouette.width / 2, mould.silhouette.height / 2];
    const frame = { left: -right, top: -bottom, right, bottom };
    const members = Array.from({ length: count }, (_, at) => {
      return { key: String(at), mould, side: 1, middle: [0, 0], frame };
    });
    const cast = { members, isText: false, letterSpacing: 0, hasCutOuts: false };
    this.playpen.arrange(cast, this.settings, { width, height, bleed: anchored ? 60 : 0 });
    this.handling.review();
  }

  run(steps, afterEach = () => {}) {
    for (let step = 0; step < steps; step++) {
      this.world.step();
      afterEach();
    }
  }

  /** Returns the seconds that it took, which are `mostSeconds` if it never slept. */
  settle(mostSeconds = 30, afterEach = undefined) {
    let steps = 0;
    for (; !this.world.isAsleep && steps < 60 * mostSeconds; steps++) this.run(1, afterEach);
    return steps / 60;
  }

  point(phase, x, y) {
    this.handling.pointer({ phase, id: 1, x, y, touch: true, tap: false });
  }
}

/** A body's area, as a share of its mould's. */
export function fullness(body) {
  return areaOf(body.outline) / (body.mould.area * body.size ** 2);
}

export function encloses(ring, [x, y]) {
  const crossings = ring.filter(([fromX, fromY], at) => {
    const [toX, toY] = ring[(at + 1) % ring.length];
    return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}

export function crossesItself(ring) {
  const side = (a, b, c) =>
    Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  const edges = ring.map((from, at) => [from, ring[(at + 1) % ring.length]]);
  return edges.some(([a, b], at) =>
    edges
      .slice(at + 2, at ? undefined : -1)
      .some(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0),
  );
}

/** How far any particle lies inside another body, as a share of that body's size. */
export function deepestSinking(bodies) {
  const rings = bodies.map((body) => body.outline);
  let deepest = 0;
  bodies.forEach((body, at) => {
    bodies.forEach((other, otherAt) => {
      if (other === body || Math.hypot(other.x - body.x, other.y - body.y) > 2 * body.size) return;
      for (const point of rings[at].filter((point) => encloses(rings[otherAt], point))) {
        deepest = Math.max(deepest, distanceToRing(point, rings[otherAt]) / other.size);
      }
    });
  });
  return deepest;
}

/** The oval wobble's frequency in Hz, from the moments at which the body is as wide as it is tall. */
export function stopwatch(rig, steps) {
  const crossings = [];
  let [step, before] = [0, 0];
  rig.run(steps, () => {
    const { left, right, top, bottom } = rig.body;
    const now = right - left - (bottom - top);
    if (now * before < 0) crossings.push((step + before / (before - now)) / 60);
    [step, before] = [step + 1, now];
  });
  return (crossings.length - 1) / 2 / (crossings.at(-1) - crossings[0]);
}
