import { expect } from '@open-wc/testing';
import { ScalarField } from '../../../src/effects/softbody/sim/scalar-field.js';
import { InputController } from '../../../src/effects/softbody/sim/input-controller.js';
import { Obstacles } from '../../../src/effects/softbody/sim/obstacles.js';
import { distanceToBox } from '../../../src/effects/softbody/sim/rounded-box.js';
import { RestShape } from '../../../src/effects/softbody/sim/rest-shape.js';
import {
  polygonArea,
  distanceToPolygon,
  polygonContains,
} from '../../../src/effects/softbody/sim/polygon.js';
import { WorldBuilder } from '../../../src/effects/softbody/sim/world-builder.js';
import { plainSilhouette } from '../../../src/effects/softbody/sim/silhouette.js';
import { traceSilhouette } from '../../../src/effects/softbody/sim/contour-tracing.js';
import { softbodyParams } from '../../../src/effects/softbody/params.js';

function traced(width, height, isInside) {
  const coverage = ScalarField.around(width, height, 96);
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

const restShapes = new Map();

export function restShapeOf(shape, points) {
  const key = `${shape} ${points}`;
  if (!restShapes.has(key)) restShapes.set(key, new RestShape(silhouettes[shape], points));
  return restShapes.get(key);
}

const defaults = Object.fromEntries(
  Object.entries(softbodyParams).map(([name, { fallback }]) => [name, fallback]),
);

/** The simulation of one tag, without a page or a renderer. */
export class TestSimulation {
  builder = new WorldBuilder();
  world = this.builder.world;
  settings = { ...defaults, seed: 1, shape: 'circle', points: 32, width: 640, height: 360 };
  input = new InputController(this.builder, {
    canGrab: () => true,
    prefersReducedMotion: () => false,
    onGrab() {},
    onRelease() {},
    onCursorChange() {},
  });

  constructor(settings = {}) {
    this.set(settings);
  }

  get body() {
    return this.world.bodies[0];
  }

  set(changes) {
    const { shape, points, count, width, height, anchored } = Object.assign(this.settings, changes);
    const restShape = restShapeOf(shape, points);
    const [right, bottom] = [restShape.silhouette.width / 2, restShape.silhouette.height / 2];
    const frame = { left: -right, top: -bottom, right, bottom };
    const specs = Array.from({ length: count }, (_, i) => {
      return { key: String(i), restShape, side: 1, center: [0, 0], frame };
    });
    const bodySet = { specs, isText: false, letterSpacing: 0, hasCutOuts: false };
    this.arranged = [bodySet, this.settings, { width, height, bleed: anchored ? 60 : 0 }];
    this.builder.arrange(...this.arranged);
    this.input.syncWithBodies();
  }

  /** Replaces the bodies with slotted pills of these widths, in CSS px. */
  setBadges(widths, height = 44) {
    const specs = widths.map((side, i) => {
      const radius = height / side / 2;
      const pill = traced(
        1,
        2 * radius,
        (x, y) => Math.hypot(Math.max(0, Math.abs(x) - 0.5 + radius), y) < radius,
      );
      const frame = { left: -side / 2, top: -height / 2, right: side / 2, bottom: height / 2 };
      return {
        key: `badge ${i}`,
        restShape: new RestShape(pill, this.settings.points),
        side,
        center: [0, 0],
        frame,
        isElement: true,
      };
    });
    this.arranged[0] = { ...this.arranged[0], specs };
    this.builder.arrange(...this.arranged);
  }

  /** Each is `[left, top, width, height, radius]`. */
  setObstacles(...rects) {
    (this.world.obstacles ??= new Obstacles()).boxes = rects.map(
      ([left, top, width, height, radius = 0]) => {
        const radii = Array(4).fill(Math.min(radius, width / 2, height / 2));
        return { left, top, right: left + width, bottom: top + height, radii };
      },
    );
    this.builder.updateObstacles(...this.arranged);
  }

  /** How far any body and any obstacle reach into each other, as a fraction of that body's size. */
  get obstacleDepth() {
    const depths = this.world.bodies.flatMap(({ outline, size }) =>
      this.world.obstacles.boxes.flatMap((box) => {
        const center = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
        return [
          polygonContains(outline, center) ? distanceToPolygon(center, outline) / size : 0,
          ...outline.map(([x, y]) => -distanceToBox(box, x, y) / size),
        ];
      }),
    );
    return Math.max(0, ...depths);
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
    this.input.pointer({ phase, id: 1, x, y, touch: true, tap: false });
  }
}

/** A body's area, as a fraction of its rest shape's. */
export function areaRatio(body) {
  return polygonArea(body.outline) / (body.restShape.area * body.size ** 2);
}

export function crossesItself(polygon) {
  const side = (a, b, c) =>
    Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  const edges = polygon.map((from, i) => [from, polygon[(i + 1) % polygon.length]]);
  return edges.some(([a, b], i) =>
    edges
      .slice(i + 2, i ? undefined : -1)
      .some(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0),
  );
}

/** How far any particle lies inside another body, as a fraction of that body's size. */
export function maxPenetration(bodies) {
  const polygons = bodies.map((body) => body.outline);
  let deepest = 0;
  bodies.forEach((body, i) => {
    bodies.forEach((other, otherAt) => {
      if (other === body || Math.hypot(other.x - body.x, other.y - body.y) > 2 * body.size) return;
      for (const point of polygons[i].filter((point) =>
        polygonContains(polygons[otherAt], point),
      )) {
        deepest = Math.max(deepest, distanceToPolygon(point, polygons[otherAt]) / other.size);
      }
    });
  });
  return deepest;
}

/** The elliptical vibration's frequency in Hz, from the moments at which the body is as wide as it is tall. */
export function measureFrequency(sim, steps) {
  const crossings = [];
  let [step, before] = [0, 0];
  sim.run(steps, () => {
    const { left, right, top, bottom } = sim.body;
    const now = right - left - (bottom - top);
    if (now * before < 0) crossings.push((step + before / (before - now)) / 60);
    [step, before] = [step + 1, now];
  });
  return (crossings.length - 1) / 2 / (crossings.at(-1) - crossings[0]);
}

export function expectStablePile(settings) {
  const sim = new TestSimulation({ ...settings, points: 20 });
  expect(sim.settle()).to.be.below(18);
  expect(maxPenetration(sim.world.bodies)).to.be.below(0.05);
  expect(Math.min(...sim.world.bodies.map(areaRatio))).to.be.above(0.8);
}
