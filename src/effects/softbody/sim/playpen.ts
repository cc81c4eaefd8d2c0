import { seededRandom, type Random } from '../../../geometry/random.js';
import { Body } from './body.js';
import type { Box, Cast, Choices } from './cast.js';
import { homesOf } from './homes.js';
import { physicsFor, type Physics } from './physics.js';
import type { Point } from './plane.js';
import { squash } from './prods.js';
import { bringInside } from './walls.js';
import { World } from './world.js';

/** A crowd that loses more than this share of its room at once would end up inside each other. */
const WORST_SQUEEZE = 0.1;

function isCrushing(before: Physics, after: Physics): boolean {
  if (before.anchored || after.anchored) return false;
  const room = Math.min(
    after.walls.right / before.walls.right,
    after.walls.bottom / before.walls.bottom,
  );
  return room < (1 - WORST_SQUEEZE) * (after.size / before.size);
}

/** Makes a world's bodies and physics from a tag's content, settings and box. */
export class Playpen {
  readonly world = new World({} as Physics);
  random: Random = seededRandom(0);
  private bodiesByKey = new Map<string, Body>();

  /** The next arrangement starts from nothing. */
  clear(): void {
    this.bodiesByKey.clear();
  }

  /** Bodies that are already there carry on from where they are, unless that would crush them. */
  arrange(cast: Cast, choices: Choices, box: Box): void {
    const { world, bodiesByKey: known } = this;
    const { members } = cast;
    const { anchored } = choices;
    const { homes, scale } = homesOf(cast, choices, box);
    const before = world.physics;
    world.physics = physicsFor(cast, scale, choices, box);

    if (known.size > 1 && isCrushing(before, world.physics)) known.clear();
    const isNewCast = !members.some(({ key }) => known.has(key));
    if (isNewCast) this.random = seededRandom(choices.seed);
    const lowest = Math.max(...homes.map(([, y]) => y));
    this.bodiesByKey = new Map();
    world.bodies = members.flatMap(({ key, mould, side, isPlaceholder }, at) => {
      if (isPlaceholder) return [];
      const old = known.get(key);
      const body = old?.mould === mould ? old : new Body(mould, old?.size ?? scale * side);
      if (old) {
        if (body !== old) this.replace(old, body);
        body.moveTo(...this.carriedOver(old, homes[at], before), scale * side);
      } else {
        body.place(...homes[at]);
        if (!anchored && members.length > 1) this.launch(body, cast.isText, lowest);
      }
      [body.homeX, body.homeY] = homes[at];
      body.firmness = 1;
      bringInside(body, world.physics);
      this.bodiesByKey.set(key, body);
      return body;
    });
    const staysAtRest = anchored && (isNewCast || (before.anchored && world.isAsleep));
    if (!world.bodies.length || (staysAtRest && choices.pressure <= 1)) world.sleep();
    else world.wake();
  }

  private replace(old: Body, body: Body): void {
    body.place(old.x, old.y, old.cos, old.sin);
    body.accelerate(old.velocityX, old.velocityY);
    body.keepsPlace = old.keepsPlace;
    for (const grip of this.world.grips) if (grip.body === old) grip.passTo(body);
  }

  /** Where a body belongs once the box or the sizes have changed. A heap stays on the floor. */
  private carriedOver(body: Body, [homeX, homeY]: Point, before: Physics): Point {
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

  /** Keeps a crowd from falling as a block. Letters only land in turn, so that they stay a word. */
  private launch(body: Body, isText: boolean, lowestHomeY: number): void {
    const { physics } = this.world;
    const { gravity, size, girth, walls } = physics;
    // Upper lines tumble onto the lowest, and would only force their way into it.
    body.keepsPlace = isText && gravity > 0 && body.y > lowestHomeY - 0.7 * size;
    const spread = (): number => 2 * this.random() - 1;
    if (isText) return body.accelerate(0, gravity && 3 * size * (0.5 - body.x / walls.right));
    body.accelerate(1.4 * girth * spread(), 1.4 * girth * spread());
    squash(body, physics, 0, 1, 0.1 * spread());
  }
}
