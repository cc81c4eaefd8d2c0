import type { Settings, View } from '../../../bridge/protocol.js';
import { seededRandom, type Random } from '../../../geometry/random.js';
import type { SoftbodyProtocol } from '../messages.js';
import { Body } from './body.js';
import { largestScale, setInLines, type Slot } from './layout.js';
import type { Mould } from './mould.js';
import { PULL, type Physics } from './physics.js';
import { clamp, type Point, type Rectangle } from './plane.js';
import { squash } from './prods.js';
import { bringInside } from './walls.js';
import { World } from './world.js';

/** One body to be. Its `frame` is where an `<img>` or a letter would stand, around its silhouette. */
export interface Member extends Slot {
  /** A body keeps its place and speed for as long as a member has its key. */
  key: string;
  mould: Mould;
  /** The silhouette's longer side, and where its middle lies, in the unit of `frame`. */
  side: number;
  middle: Point;
}

export interface Cast<Each extends Member = Member> {
  members: Each[];
  isText: boolean;
  isRightToLeft: boolean;
  /** An outline goes around the outside of a cut-out, and inside a plain shape. */
  hasCutOuts: boolean;
}

type Choices = Pick<
  Settings<SoftbodyProtocol>,
  | 'size'
  | 'anchored'
  | 'frequency'
  | 'damping'
  | 'gravity'
  | 'pressure'
  | 'bounce'
  | 'friction'
  | 'upright'
  | 'shadow'
  | 'outline'
  | 'seed'
>;
type Box = Pick<View, 'width' | 'height' | 'bleed'>;

/** The shares of the box that loose bodies take with `size="auto"`, which leave room to throw them. */
const AUTO_WIDTH = 0.86;
const AUTO_HEIGHT = 0.62;
const AUTO_SIDE = 0.48;
/** The widest outline around a cut-out, as a share of its size. */
const WIDEST_OUTLINE = 0.1;

/** Loose bodies need the room that they fill, and a little more; a letter keeps its baseline. */
function looseSlot({ mould, side, middle: [x, y], gap }: Member, spare: number): Slot {
  const across = (side * mould.silhouette.width) / 2 + spare;
  const down = (side * mould.silhouette.height) / 2 + spare;
  return { gap, frame: { left: x - across, right: x + across, top: y - down, bottom: y + down } };
}

function scaleFor(members: Member[], slots: Slot[], choices: Choices, box: Box): number {
  const { width, height } = box;
  const largest = members.reduce((most, member) => (member.side > most.side ? member : most));
  const fill = choices.anchored ? 1 : 0.97;
  const fitting = largestScale(slots, fill * width, fill * height);
  if (choices.size !== 'auto') return Math.min(choices.size / largest.side, fitting);
  if (choices.anchored) return fitting;
  const { silhouette } = largest.mould;
  const meanSide = largest.side * Math.sqrt(silhouette.width * silhouette.height);
  return Math.min(
    largestScale(slots, AUTO_WIDTH * width, AUTO_HEIGHT * height),
    (AUTO_SIDE * Math.min(width, height)) / meanSide,
  );
}

function wallsFor(
  { anchored, shadow }: Choices,
  { width, height, bleed }: Box,
  size: number,
): Rectangle {
  // The floor is raised by a few pixels, to leave room for the front of the shadow.
  const lift = anchored || shadow === 0 ? 0 : Math.min(8, 0.05 * size, 0.02 * height);
  return { left: 0 - bleed, top: 0 - bleed, right: width + bleed, bottom: height + bleed - lift };
}

/** Makes a world's bodies and physics from a tag's content, settings and box. */
export class Playpen {
  readonly world = new World({} as Physics);
  random: Random = seededRandom(0);
  private bodiesByKey = new Map<string, Body>();
  private box?: Box;

  /** The next arrangement starts from nothing. */
  clear(): void {
    this.bodiesByKey.clear();
  }

  /** Bodies that are already there carry on from where they are. */
  arrange(cast: Cast, choices: Choices, box: Box): void {
    const { world } = this;
    const { members } = cast;
    const { anchored } = choices;
    const spare = members.length === 1 ? 0 : cast.isText ? 0.025 : 0.04;
    const slots = anchored ? members : members.map((member) => looseSlot(member, spare));
    const scale = scaleFor(members, slots, choices, box);
    const room = anchored || choices.size !== 'auto' ? box.width : AUTO_WIDTH * box.width;
    const block = setInLines(slots, room / scale + 1e-6, cast.isRightToLeft);
    const size = scale * Math.max(...members.map(({ side }) => side));
    const before = world.physics;
    const physics = (world.physics = {
      angularFrequency: 2 * Math.PI * choices.frequency,
      damping: choices.damping,
      pressure: choices.pressure,
      bounce: choices.bounce,
      friction: choices.friction,
      upright: choices.upright,
      gravity: anchored ? 0 : choices.gravity * PULL * size,
      size,
      padding: cast.hasCutOuts ? Math.min(choices.outline, WIDEST_OUTLINE * size) : 0,
      anchored,
      walls: wallsFor(choices, box, size),
    });

    const known = this.bodiesByKey;
    if (!members.some(({ key }) => known.has(key))) this.random = seededRandom(choices.seed);
    const headroom = (box.height - scale * block.height) / 2;
    const rise = physics.gravity ? Math.max(0.7 * headroom, 0) : 0;
    this.bodiesByKey = new Map();
    world.bodies = members.map(({ key, mould, side, middle }, at) => {
      const old = known.get(key);
      const body = old?.mould === mould ? old : new Body(mould, old?.size ?? scale * side);
      // A heap fills from the bottom row up, so that bodies which come later fall on top of it.
      const originX = block.origins[at][0];
      const originY = block.origins[at][1] * (anchored || cast.isText ? 1 : -1);
      const [oldHomeX, oldHomeY] = [old?.homeX ?? 0, old?.homeY ?? 0];
      body.homeX = box.width / 2 + scale * (originX + middle[0] + side * mould.hub[0]);
      body.homeY = box.height / 2 + scale * (originY + middle[1] + side * mould.hub[1]) - rise;
      if (old && this.box) {
        if (body !== old) this.replace(old, body);
        const growth = (scale * side) / body.size;
        const [x, y] =
          anchored && before.anchored
            ? [body.homeX + old.x - oldHomeX, body.homeY + old.y - oldHomeY]
            : [
                (old.x * box.width) / this.box.width,
                physics.gravity
                  ? physics.walls.bottom - growth * (before.walls.bottom - old.y)
                  : (old.y * box.height) / this.box.height,
              ];
        body.moveTo(x, y, scale * side);
      } else {
        body.place(body.homeX, body.homeY);
        if (!anchored) this.launch(body, cast, headroom);
      }
      bringInside(body, physics);
      this.bodiesByKey.set(key, body);
      return body;
    });
    this.box = box;
    const staysAtRest = anchored && (known.size === 0 || (before.anchored && world.isAsleep));
    if (staysAtRest && choices.pressure <= 1) world.sleep();
    else world.wake();
  }

  private replace(old: Body, body: Body): void {
    body.place(old.x, old.y, old.cos, old.sin);
    body.accelerate(old.velocityX, old.velocityY);
    for (const grip of this.world.grips) if (grip.body === old) grip.passTo(body);
  }

  /** Keeps a crowd from falling as a block. Letters only land in turn, so that they stay a word. */
  private launch(body: Body, { members, isText }: Cast, headroom: number): void {
    const { physics } = this.world;
    if (members.length === 1) return;
    const spread = (): number => (2 * this.random() - 1) * physics.size;
    if (isText) {
      const lead = (1 - body.x / physics.walls.right) * clamp(headroom, 0, physics.size);
      body.accelerate(0, physics.gravity && 4 * lead);
      return;
    }
    body.accelerate(1.4 * spread(), 1.4 * spread());
    squash(body, physics, 0, 1, (0.1 * spread()) / physics.size);
  }
}
