import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { Pose } from '../sim/track.js';
import type { Grounds } from './grounds.js';
import { Finish, Layer, type Rgb } from './impostors.js';
import { rgb } from './themes.js';

const LEAVES = [0x3fa648, 0x58b946, 0x7cc744, 0x2f9a55, 0x49b04e, 0x9ccf45].map(rgb);
const NEEDLES = [0x1f9a6c, 0x2aa470, 0x1c9478].map(rgb);
const BLOSSOM = [0xffa9c6, 0xffc53f, 0xff9440].map(rgb);
const BARK = rgb(0x7b563d);
const PARK_TRIES = 620;
const HILL_TRIES = 760;
const TRACKSIDE_METRES = 9;
/** Metres: its radius, and the room that it leaves beside a low track. */
const LARGEST_BUSH = 1.3;
const BUSH_TRACK_ROOM = 1.7;
/** Beyond this, a tree is one ball. */
const DETAIL_METRES = 170;

const lighter = ([red, green, blue]: Rgb, factor: number): Rgb => [
  red * factor,
  green * factor,
  blue * factor,
];

function addTree(grounds: Grounds, foot: Vector3, height: number, isConifer: boolean): void {
  const { impostors } = grounds;
  const above = (part: number, aside = 0): Vector3 => {
    const bearing = grounds.between(0, 2 * Math.PI);
    return new Vector3(Math.cos(bearing) * aside, part, Math.sin(bearing) * aside)
      .multiplyScalar(height)
      .add(foot);
  };
  const isOnHill = foot.y > 0;
  if (!isOnHill)
    impostors.paint(BARK, Finish.matte, DETAIL_METRES).beam(foot, above(0.4), 0.028 * height);
  if (isConifer) {
    impostors.paint(grounds.pick(NEEDLES));
    impostors.ball(above(isOnHill ? 0.35 : 0.56), 0.17 * height, { stretch: 2.6, taper: 0.72 });
  } else {
    const color = grounds.pick(!isOnHill && grounds.random() < 0.14 ? BLOSSOM : LEAVES);
    if (!isOnHill) {
      impostors.paint(lighter(color, 0.9), Finish.matte, DETAIL_METRES);
      impostors.ball(above(0.44, 0.2), 0.18 * height, { stretch: 0.9 });
    }
    impostors
      .paint(color)
      .ball(above(isOnHill ? 0.24 : 0.62), 0.3 * height, { stretch: 1.12, taper: 0.14 });
  }
  impostors.endPiece(above(0.5), 0.6 * height, isOnHill ? Layer.air : Layer.both);
}

function addBush(grounds: Grounds, foot: Vector3): void {
  const radius = grounds.between(0.6, LARGEST_BUSH);
  const centre = foot.clone().setY(0.45 * radius);
  const color = grounds.pick(grounds.random() < 0.35 ? BLOSSOM : LEAVES);
  grounds.impostors
    .paint(color, Finish.matte, 120)
    .ball(centre, radius, { stretch: 0.8, taper: 0.2 });
  grounds.impostors.endPiece(centre, radius);
}

/** Groves in the park, woods on the hills, and trees close by the track, where they show its speed. */
export async function addWoods(grounds: Grounds): Promise<void> {
  const { landscape, bvh } = grounds;
  const plant = (foot: Vector3, height: number): void => {
    const isConifer = landscape.swell(foot.z, foot.x, 0.7) + grounds.between(-0.3, 0.3) > 0.58;
    if (landscape.isInSight(foot) && grounds.isFree(foot, 0.3 * height, 1.3 * height))
      addTree(grounds, foot, height * (isConifer ? 1.3 : 1), isConifer);
  };
  for (let tries = 0; tries < PARK_TRIES + HILL_TRIES; tries++) {
    const isPark = tries < PARK_TRIES;
    const foot = isPark ? grounds.spot(0, 1.75) : grounds.spot(1.8, 4);
    const wooded = landscape.swell(foot.x, foot.z, isPark ? 0.35 : 0.6);
    if (wooded > grounds.between(0.42, 0.62))
      plant(foot, grounds.between(7, 12) * (isPark ? 1 : 1.6));
    if (tries % 16 === 0) await yieldIfNeeded();
  }
  const pose = new Pose();
  for (let distance = 0; distance < bvh.track.length; distance += TRACKSIDE_METRES) {
    const { position } = bvh.track.poseAt(distance, pose);
    const near = (metres: number): Vector3 =>
      new Vector3(
        grounds.between(-1, 1) * metres,
        -position.y,
        grounds.between(-1, 1) * metres,
      ).add(position);
    plant(near(20), grounds.between(5, 9));
    const foot = near(12);
    if (grounds.isFree(foot, LARGEST_BUSH, -1, BUSH_TRACK_ROOM)) addBush(grounds, foot);
    await yieldIfNeeded();
  }
}
