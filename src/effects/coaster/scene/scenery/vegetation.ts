import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { Pose } from '../../sim/track.js';
import { Surface, Layer, type Rgb } from '../impostors.js';
import { rgb } from '../themes.js';
import type { SceneryPlacer } from './scenery-placer.js';

const LEAVES = [0x3fa648, 0x58b946, 0x7cc744, 0x2f9a55, 0x49b04e, 0x9ccf45].map(rgb);
const NEEDLES = [0x1f9a6c, 0x2aa470, 0x1c9478].map(rgb);
const BLOSSOM = [0xffa9c6, 0xffc53f, 0xff9440].map(rgb);
const BARK = rgb(0x7b563d);
const PARK_TRIES = 620;
const HILL_TRIES = 760;
const TRACKSIDE_METRES = 9;
/** Metres: its radius, and the room that it leaves beside a low track. */
const LARGEST_BUSH = 1.3;
const BUSH_TRACK_CLEARANCE = 1.7;
/** Beyond this, a tree is one sphere. */
const DETAIL_METRES = 170;

const scaleColor = ([red, green, blue]: Rgb, factor: number): Rgb => [
  red * factor,
  green * factor,
  blue * factor,
];

function addTree(placer: SceneryPlacer, foot: Vector3, height: number, isConifer: boolean): void {
  const { impostors } = placer;
  const above = (fraction: number, sideways = 0): Vector3 => {
    const azimuth = placer.between(0, 2 * Math.PI);
    return new Vector3(Math.cos(azimuth) * sideways, fraction, Math.sin(azimuth) * sideways)
      .multiplyScalar(height)
      .add(foot);
  };
  const isOnHill = foot.y > 0;
  if (!isOnHill)
    impostors
      .setStyle(BARK, Surface.matte, DETAIL_METRES)
      .addTube(foot, above(0.4), 0.028 * height);
  if (isConifer) {
    impostors.setStyle(placer.pick(NEEDLES));
    impostors.addSphere(above(isOnHill ? 0.35 : 0.56), 0.17 * height, {
      stretch: 2.6,
      taper: 0.72,
    });
  } else {
    const color = placer.pick(!isOnHill && placer.random() < 0.14 ? BLOSSOM : LEAVES);
    if (!isOnHill) {
      impostors.setStyle(scaleColor(color, 0.9), Surface.matte, DETAIL_METRES);
      impostors.addSphere(above(0.44, 0.2), 0.18 * height, { stretch: 0.9 });
    }
    impostors
      .setStyle(color)
      .addSphere(above(isOnHill ? 0.24 : 0.62), 0.3 * height, { stretch: 1.12, taper: 0.14 });
  }
  impostors.endCluster(above(0.5), 0.6 * height, isOnHill ? Layer.air : Layer.both);
}

function addBush(placer: SceneryPlacer, foot: Vector3): void {
  const radius = placer.between(0.6, LARGEST_BUSH);
  const centre = foot.clone().setY(0.45 * radius);
  const color = placer.pick(placer.random() < 0.35 ? BLOSSOM : LEAVES);
  placer.impostors
    .setStyle(color, Surface.matte, 120)
    .addSphere(centre, radius, { stretch: 0.8, taper: 0.2 });
  placer.impostors.endCluster(centre, radius);
}

/** Groves in the park, woods on the hills, and trees close by the track, where they show its speed. */
export async function addVegetation(placer: SceneryPlacer): Promise<void> {
  const { terrain, bvh } = placer;
  const plant = (foot: Vector3, height: number): void => {
    const isConifer = terrain.noiseAt(foot.z, foot.x, 0.7) + placer.between(-0.3, 0.3) > 0.58;
    if (terrain.isVisibleFromPark(foot) && placer.isFree(foot, 0.3 * height, 1.3 * height))
      addTree(placer, foot, height * (isConifer ? 1.3 : 1), isConifer);
  };
  for (let tries = 0; tries < PARK_TRIES + HILL_TRIES; tries++) {
    const isPark = tries < PARK_TRIES;
    const foot = isPark ? placer.randomPoint(0, 1.75) : placer.randomPoint(1.8, 4);
    const wooded = terrain.noiseAt(foot.x, foot.z, isPark ? 0.35 : 0.6);
    if (wooded > placer.between(0.42, 0.62))
      plant(foot, placer.between(7, 12) * (isPark ? 1 : 1.6));
    if (tries % 16 === 0) await yieldIfNeeded();
  }
  const pose = new Pose();
  for (let distance = 0; distance < bvh.track.length; distance += TRACKSIDE_METRES) {
    const { position } = bvh.track.poseAt(distance, pose);
    const near = (metres: number): Vector3 =>
      new Vector3(placer.between(-1, 1) * metres, -position.y, placer.between(-1, 1) * metres).add(
        position,
      );
    plant(near(20), placer.between(5, 9));
    const foot = near(12);
    if (placer.isFree(foot, LARGEST_BUSH, -1, BUSH_TRACK_CLEARANCE)) addBush(placer, foot);
    await yieldIfNeeded();
  }
}
