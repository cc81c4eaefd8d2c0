import type { Bounds } from '../../../geometry/bounds.js';
import { seededRandom, type Random } from '../../../geometry/random.js';
import { Body } from './body.js';
import type { Box, BodySet, SoftbodySettings } from './body-spec.js';
import { findFreePlace, overlaps } from './free-space.js';
import { computeHomes, inOneUnit, type Footprint } from './home-positions.js';
import { createPhysicsConfig, type PhysicsConfig } from './physics-config.js';
import type { Point } from './polygon.js';
import { squash } from './impulses.js';
import { collisionMargin, moveInsideWalls } from './wall-collisions.js';
import { World } from './world.js';

/** Bodies that lose more than this fraction of their space at once would end up overlapping. */
const MAX_SHRINK_RATIO = 0.1;

function isCrushing(before: PhysicsConfig, after: PhysicsConfig): boolean {
  if (before.anchored || after.anchored) return false;
  const room = Math.min(
    after.walls.right / before.walls.right,
    after.walls.bottom / before.walls.bottom,
  );
  return room < (1 - MAX_SHRINK_RATIO) * (after.scale / before.scale);
}

/** Makes a world's bodies and physics from a tag's content, settings and box. */
export class WorldBuilder {
  readonly world = new World({} as PhysicsConfig);
  random: Random = seededRandom(0);
  private bodiesByKey = new Map<string, Body>();
  private footprint: Footprint = { area: 0, widest: 0, tallest: 0 };
  private shrinkFactor = 1;

  private get obstaclesInUse(): World['obstacles'] {
    const { obstacles } = this.world;
    return obstacles?.boxes.length ? obstacles : undefined;
  }

  /** Makes the next `arrange()` create every body anew. */
  clear(): void {
    this.bodiesByKey.clear();
  }

  /** Call when the obstacles have changed. Returns whether the bodies have another size. */
  updateObstacles(bodySet: BodySet, settings: SoftbodySettings, box: Box): boolean {
    const { world } = this;
    const isResized =
      (this.obstaclesInUse?.shrinkFactor(box, this.footprint) ?? 1) !== this.shrinkFactor;
    if (isResized) this.arrange(bodySet, settings, box);
    world.obstacles?.forgetEscapes(world.bodies);
    if (world.bodies.length) world.wake();
    return isResized;
  }

  /** Existing bodies keep their state, unless the new box would crush them. */
  arrange(givenSet: BodySet, settings: SoftbodySettings, box: Box): void {
    const { world, bodiesByKey: known } = this;
    const bodySet = inOneUnit(givenSet, settings, box);
    const { specs } = bodySet;
    const { anchored } = settings;
    const layout = computeHomes(bodySet, settings, box, this.obstaclesInUse);
    const { homes, scale, footprint } = layout;
    this.footprint = footprint;
    this.shrinkFactor = this.obstaclesInUse?.shrinkFactor(box, footprint) ?? 1;
    const before = world.physics;
    world.physics = createPhysicsConfig(bodySet, layout, settings, box);

    if (known.size > 1 && isCrushing(before, world.physics)) known.clear();
    const areAllNew = !specs.some(({ key }) => known.has(key));
    if (areAllNew) this.random = seededRandom(settings.seed);
    this.bodiesByKey = new Map();
    const added = new Set<Body>();
    world.bodies = specs.flatMap(({ key, restShape, side, isPlaceholder, isElement }, i) => {
      if (isPlaceholder) return [];
      const { point, restHeight, baselineHeight } = homes[i];
      const old = known.get(key);
      const body =
        old?.restShape === restShape ? old : new Body(restShape, old?.size ?? scale * side);
      if (old) {
        if (body !== old) this.replace(old, body);
        body.moveTo(...this.carriedOver(old, point, before), scale * side);
      } else {
        added.add(body);
        body.place(...point);
        if (!anchored && specs.length > 1) this.launch(body, bodySet.isText);
      }
      [body.homeX, body.homeY] = point;
      Object.assign(body, { restHeight, baselineHeight, isFirm: !!isElement, stiffnessScale: 1 });
      body.isTypeset &&= world.physics.gravity > 0;
      body.escapeTarget = undefined;
      moveInsideWalls(body, world.physics);
      this.bodiesByKey.set(key, body);
      return body;
    });
    if (!anchored) for (const body of added) this.makeRoomFor(body, areAllNew);
    world.obstacles?.forgetEscapes(world.bodies);
    const staysAtRest = anchored && (areAllNew || (before.anchored && world.isAsleep));
    if (!world.bodies.length || (staysAtRest && settings.pressure <= 1)) world.sleep();
    else world.wake();
  }

  /** A new body starts clear of the obstacles, and one that joins others clear of those too. */
  private makeRoomFor(body: Body, isLaidOut: boolean): void {
    const { bodies, physics, obstacles } = this.world;
    const boxes = obstacles?.boxes ?? [];
    const isInTheWay = (other: Bounds): boolean => other !== body && overlaps(body, other);
    if (!boxes.some(isInTheWay) && (isLaidOut || !bodies.some(isInTheWay))) return;
    const gap = collisionMargin(body, physics) + 1;
    const place = findFreePlace(body, physics.walls, [...boxes, ...bodies], gap);
    if (!place) return;
    body.isTypeset = false;
    body.moveTo(...place);
    body.previousPositions.set(body.positions);
  }

  private replace(old: Body, body: Body): void {
    body.place(old.x, old.y, old.cos, old.sin);
    body.accelerate(old.velocityX, old.velocityY);
    body.isTypeset = old.isTypeset;
    for (const joint of this.world.joints) if (joint.body === old) joint.attachTo(body);
  }

  /** Where a body belongs once the box or the sizes have changed. A pile stays on the floor. */
  private carriedOver(body: Body, [homeX, homeY]: Point, before: PhysicsConfig): Point {
    const { anchored, gravity, scale, walls } = this.world.physics;
    if (anchored && before.anchored)
      return [homeX + body.x - body.homeX, homeY + body.y - body.homeY];
    if (anchored || before.anchored) return [body.x, body.y];
    const growth = gravity ? scale / before.scale : walls.bottom / before.walls.bottom;
    return [
      body.isTypeset ? homeX + body.x - body.homeX : (body.x * walls.right) / before.walls.right,
      walls.bottom - growth * (before.walls.bottom - body.y),
    ];
  }

  /** Varies the start velocities, so that bodies do not fall as a block. Letters get no sideways speed. */
  private launch(body: Body, isText: boolean): void {
    const { physics } = this.world;
    const { gravity, size, scale, effectiveDiameter, walls } = physics;
    body.isTypeset = isText;
    const spread = (): number => 2 * this.random() - 1;
    if (isText)
      return body.accelerate(
        0,
        gravity && 3 * Math.min(size, scale) * (0.5 - body.x / walls.right),
      );
    body.accelerate(1.4 * effectiveDiameter * spread(), 1.4 * effectiveDiameter * spread());
    squash(body, physics, 0, 1, 0.1 * spread());
  }
}
