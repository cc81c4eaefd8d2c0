import { Vector3 } from 'three';
import { directionFromAngles } from '../../sim/angles.js';
import { Surface, Layer } from '../impostors.js';
import { rgb } from '../themes.js';
import type { SceneryPlacer } from './scenery-placer.js';

const CREAM = rgb(0xfff8ec);
const LAMPLIGHT = rgb(0xffd08a);
/** The shader treats anything below the ground as a decal. */
const DECAL_HEIGHT = -0.01;
const WHEEL_RADIUS = 24;
const GONDOLAS = 16;
const LAMPS = 72;
const BALLOONS = 3;

const atHeight = (point: Vector3, metres: number): Vector3 => point.clone().setY(metres);

function addLamp({ impostors }: SceneryPlacer, foot: Vector3): void {
  const head = atHeight(foot, 4.2);
  impostors.setStyle(rgb(0x33445c), Surface.matte, 140).addTube(foot, head, 0.07);
  impostors.setStyle(LAMPLIGHT, Surface.light).addSphere(head, 2.4, { softness: 1, opacity: 0.85 });
  impostors.setStyle(CREAM, Surface.light).addSphere(head, 0.32);
  impostors.endCluster(head, 4.5, Layer.air);
  impostors
    .setStyle(LAMPLIGHT, Surface.light)
    .addSphere(atHeight(foot, DECAL_HEIGHT), 8, { softness: 1, opacity: 0.36 });
  impostors.endCluster(foot, 8, Layer.decal);
}

function addFerrisWheel({ impostors, isLit }: SceneryPlacer, foot: Vector3, azimuth: number): void {
  const hub = atHeight(foot, foot.y + WHEEL_RADIUS + 5);
  const across = directionFromAngles(azimuth + Math.PI / 2, 0, new Vector3());
  const onWheel = (gondola: number, fraction = 1): Vector3 => {
    const angle = (2 * Math.PI * gondola) / GONDOLAS;
    const point = hub.clone().addScaledVector(across, Math.cos(angle) * WHEEL_RADIUS * fraction);
    return point.setY(hub.y + Math.sin(angle) * WHEEL_RADIUS * fraction);
  };
  const surfaceType = isLit ? Surface.light : Surface.matte;
  for (let gondola = 0; gondola < GONDOLAS; gondola++) {
    impostors.setStyle(isLit ? LAMPLIGHT : CREAM, surfaceType).addTube(hub, onWheel(gondola), 0.1);
    impostors.addTube(onWheel(gondola, 0.62), onWheel(gondola + 1, 0.62), 0.16);
    for (const half of [0, 0.5])
      impostors.addTube(onWheel(gondola + half), onWheel(gondola + half + 0.5), 0.3);
  }
  impostors.setStyle(CREAM);
  for (const side of [-11, 11])
    impostors.addTube(foot.clone().addScaledVector(across, side), hub, 0.6);
  impostors.addSphere(hub, 1.3);
  impostors.setStyle(CREAM, isLit ? Surface.light : Surface.track);
  for (let gondola = 0; gondola < GONDOLAS; gondola++) {
    const pivot = onWheel(gondola);
    impostors.addSphere(atHeight(pivot, pivot.y - 1), 1, { taper: 0.25 });
  }
  impostors.endCluster(hub, WHEEL_RADIUS + 8, Layer.air);
}

function addBalloon({ impostors }: SceneryPlacer, centre: Vector3): void {
  const below = (metres: number): Vector3 => atHeight(centre, centre.y - metres);
  impostors.setStyle(rgb(0x6a5240)).addTube(below(6), below(9), 0.06);
  impostors.addSphere(below(9), 0.7, { stretch: 0.85 });
  // Narrower spheres of the same height make the stripes.
  for (const [index, width] of [1, 0.72, 0.28].entries()) {
    impostors.setStyle(CREAM, index === 1 ? Surface.matte : Surface.track);
    impostors.addSphere(centre, 5.5 * width, { stretch: 1.25 / width, taper: -0.36 });
  }
  impostors.endCluster(centre, 12, Layer.air);
}

/** A Ferris wheel within the ride's first view, balloons, and lamps along the shore. */
export function addLandmarks(placer: SceneryPlacer, heading: number): void {
  const { terrain, isLit } = placer;
  const towards = (azimuth: number, metres: number): Vector3 =>
    directionFromAngles(heading + azimuth, 0, new Vector3()).multiplyScalar(metres);
  const onShore = (azimuth: number, inland: number): Vector3 =>
    towards(azimuth, terrain.shoreAt(heading + azimuth) + inland);
  const wheel = onShore(0.5, 0.45 * terrain.radius);
  wheel.y = terrain.heightAt(wheel.x, wheel.z);
  if (placer.isFree(wheel, WHEEL_RADIUS)) addFerrisWheel(placer, wheel, heading + 0.5);
  placer.reserve(wheel, WHEEL_RADIUS);
  for (let lamp = 0; isLit && lamp < LAMPS; lamp++) {
    const foot = onShore((2 * Math.PI * lamp) / LAMPS, 7);
    if (terrain.heightAt(foot.x, foot.z) < 1 && placer.isFree(foot, 0, 4)) addLamp(placer, foot);
  }
  for (let balloon = 0; !isLit && balloon < BALLOONS; balloon++) {
    const centre = towards(1.5 * balloon - 0.25, placer.between(2.6, 3.2) * terrain.radius);
    addBalloon(placer, atHeight(centre, placer.between(0.75, 1) * terrain.radius));
  }
}
