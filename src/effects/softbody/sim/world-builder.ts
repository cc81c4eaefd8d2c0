import { seededRandom, type Random } from '../../../geometry/random.js';
import { Body } from './body.js';
import type { Box, BodySet, SoftbodySettings } from './body-spec.js';
import { computeHomePositions } from './home-positions.js';
import { createPhysicsConfig, type PhysicsConfig } from './physics-config.js';
import type { Point } from './polygon.js';
import { squash } from './impulses.js';
import { moveInsideWalls } from './wall-collisions.js';
import { World } from './world.js';

/** Bodies that lose more than this fraction of their space at once would end up overlapping. */
const MAX_SHRINK_RATIO = 0.1;

function isCrushing(before: PhysicsConfig, after: PhysicsConfig): boolean {
  if (before.anchored || after.anchored) return false;
  const room = Math.min(
    after.walls.right / before.walls.right,
    after.walls.bottom / before.walls.bottom,
  );
  return room < (1 - MAX_SHRINK_RATIO) * (after.size / before.size);
}

/** Makes a world's bodies and physics from a tag's content, settings and box. */
export class WorldBuilder {
  readonly world = new World({} as PhysicsConfig);
  random: Random = seededRandom(0);
  private bodiesByKey = new Map<string, Body>();

  /** Makes the next `arrange()` create every body anew. */
  clear(): void {
    this.bodiesByKey.clear();
  }

  /** Existing bodies keep their state, unless the new box would crush them. */
  arrange(bodySet: BodySet, settings: SoftbodySettings, box: Box): void {
    const { world, bodiesByKey: known } = this;
    const { specs } = bodySet;
    const { anchored } = settings;
    const { homes, scale } = computeHomePositions(bodySet, settings, box);
    const before = world.physics;
    world.physics = createPhysicsConfig(bodySet, scale, settings, box);

    if (known.size > 1 && isCrushing(before, world.physics)) known.clear();
    const areAllNew = !specs.some(({ key }) => known.has(key));
    if (areAllNew) this.random = seededRandom(settings.seed);
    const lowest = Math.max(...homes.map(([, y]) => y));
    this.bodiesByKey = new Map();
    world.bodies = specs.flatMap(({ key, restShape, side, isPlaceholder }, i) => {
      if (isPlaceholder) return [];
      const old = known.get(key);
      const body =
        old?.restShape === restShape ? old : new Body(restShape, old?.size ?? scale * side);
      if (old) {
        if (body !== old) this.replace(old, body);
        body.moveTo(...this.carriedOver(old, homes[i], before), scale * side);
      } else {
        body.place(...homes[i]);
        if (!anchored && specs.length > 1) this.launch(body, bodySet.isText, lowest);
      }
      [body.homeX, body.homeY] = homes[i];
      body.stiffnessScale = 1;
      moveInsideWalls(body, world.physics);
      this.bodiesByKey.set(key, body);
      return body;
    });
    const staysAtRest = anchored && (areAllNew || (before.anchored && world.isAsleep));
    if (!world.bodies.length || (staysAtRest && settings.pressure <= 1)) world.sleep();
    else world.wake();
  }

  private replace(old: Body, body: Body): void {
    body.place(old.x, old.y, old.cos, old.sin);
    body.accelerate(old.velocityX, old.velocityY);
    body.holdsHomeX = old.holdsHomeX;
    for (const joint of this.world.joints) if (joint.body === old) joint.attachTo(body);
  }

  /** Where a body belongs once the box or the sizes have changed. A pile stays on the floor. */
  private carriedOver(body: Body, [homeX, homeY]: Point, before: PhysicsConfig): Point {
    const { anchored, gravity, size, walls } = this.world.physics;
    if (anchored && before.anchored)
      return [homeX + body.x - body.homeX, homeY + body.y - body.homeY];
    if (anchored || before.anchored) return [body.x, body.y];
    const growth = gravity ? size / before.size : walls.bottom / before.walls.bottom;
    return [
      (body.x * walls.right) / before.walls.right,
      walls.bottom - growth * (before.walls.bottom - body.y),
    ];
  }

  /** Varies the start velocities, so that bodies do not fall as a block. Letters get no sideways speed. */
  private launch(body: Body, isText: boolean, lowestHomeY: number): void {
    const { physics } = this.world;
    const { gravity, size, effectiveDiameter, walls } = physics;
    // Only the lowest line is held in place. Upper lines would force their way into it.
    body.holdsHomeX = isText && gravity > 0 && body.y > lowestHomeY - 0.7 * size;
    const spread = (): number => 2 * this.random() - 1;
    if (isText) return body.accelerate(0, gravity && 3 * size * (0.5 - body.x / walls.right));
    body.accelerate(1.4 * effectiveDiameter * spread(), 1.4 * effectiveDiameter * spread());
    squash(body, physics, 0, 1, 0.1 * spread());
  }
}
