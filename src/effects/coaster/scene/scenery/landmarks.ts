import { Vector3 } from 'three';
import { directionFromAngles } from '../../sim/angles.js';
import { Surface, Layer, Shape, type Rgb } from '../impostors.js';
import { rgb } from '../themes.js';
import type { SceneryPlacer } from './scenery-placer.js';

const ACCENT_COLORS = [0xff5a4a, 0xffc531, 0x2fc6c0, 0xff8fb8, 0x6f7dff].map(rgb);
const CREAM = rgb(0xfff8ec);
const SAND = rgb(0xdcb072);
const LAMPLIGHT = rgb(0xffd98a);
/** The shader treats anything below the ground as a decal. */
const DECAL_HEIGHT = -0.01;
const WHEEL_RADIUS = 24;
const GONDOLAS = 16;

const atHeight = (point: Vector3, metres: number): Vector3 => point.clone().setY(metres);

function addPatch(
  { impostors }: SceneryPlacer,
  centre: Vector3,
  radius: number,
  color: Rgb,
  softness = 0,
): void {
  impostors.setStyle(color).addSphere(atHeight(centre, DECAL_HEIGHT), radius, { softness });
  impostors.endCluster(atHeight(centre, 0), radius, Layer.decal);
}

function addLake(placer: SceneryPlacer, centre: Vector3, radius: number): void {
  const bays = [0, 2.2, 4.1].map((azimuth) => ({
    middle: directionFromAngles(azimuth, 0, new Vector3())
      .multiplyScalar(0.42 * radius)
      .add(centre),
    reach: radius * placer.between(0.42, 0.56),
  }));
  for (const { middle, reach } of bays) addPatch(placer, middle, reach + 2, SAND);
  for (const { middle, reach } of bays) addPatch(placer, middle, reach, rgb(0x3db8ea));
  addPatch(placer, centre, 0.62 * radius, rgb(0x2a9fe6), 0.7);
}

function addLamp(placer: SceneryPlacer, foot: Vector3): void {
  const { impostors, isLit } = placer;
  const head = atHeight(foot, 4.2);
  impostors.setStyle(rgb(0x33445c), Surface.matte, 140).addTube(foot, head, 0.07);
  if (isLit)
    impostors
      .setStyle(LAMPLIGHT, Surface.light)
      .addSphere(head, 1.9, { softness: 1, opacity: 0.8 });
  impostors.setStyle(CREAM, isLit ? Surface.light : Surface.matte).addSphere(head, 0.32);
  impostors.endCluster(head, 4.5, Layer.air);
  if (!isLit) return;
  impostors
    .setStyle(LAMPLIGHT, Surface.light)
    .addSphere(atHeight(foot, DECAL_HEIGHT), 6, { softness: 1, opacity: 0.3 });
  impostors.endCluster(foot, 6, Layer.decal);
}

/** A winding ring of path, with lamps. */
function addFootpath(placer: SceneryPlacer, size: number): void {
  const { impostors, terrain } = placer;
  const phase = placer.between(0, 6);
  const pointAt = (fraction: number): Vector3 => {
    const azimuth = 2 * Math.PI * fraction;
    const winding = 1 + 0.2 * Math.sin(3 * azimuth + phase) + 0.08 * Math.sin(7 * azimuth);
    return directionFromAngles(azimuth, 0, new Vector3()).multiplyScalar(
      size * winding * terrain.radius,
    );
  };
  const steps = 120;
  const pairAt = (step: number): number => {
    const axis = pointAt((step + 0.5) / steps).sub(pointAt((step - 0.5) / steps));
    return impostors
      .setStyle(SAND)
      .addVertexPair(atHeight(pointAt(step / steps), DECAL_HEIGHT), 2, axis, Shape.round);
  };
  for (let step = 0; step < steps; step++) {
    impostors.quad(pairAt(step), pairAt(step + 1));
    impostors.endCluster(pointAt(step / steps), 0.1 * terrain.radius + 2, Layer.decal);
  }
  const feet = Array.from({ length: steps / 3 }, (_, at) => pointAt((3 * at) / steps));
  for (const foot of feet) {
    const beside = foot.clone().setLength(foot.length() + 2.6);
    if (placer.isFree(beside, -1, 4)) addLamp(placer, beside);
  }
  for (let step = 0; step < steps; step++) placer.reserve(pointAt(step / steps), 1.5);
}

function addFerrisWheel({ impostors, isLit }: SceneryPlacer, foot: Vector3, azimuth: number): void {
  const hub = atHeight(foot, WHEEL_RADIUS + 5);
  const across = directionFromAngles(azimuth + Math.PI / 2, 0, new Vector3());
  const onWheel = (gondola: number, fraction = 1): Vector3 => {
    const angle = (2 * Math.PI * gondola) / GONDOLAS;
    const point = hub.clone().addScaledVector(across, Math.cos(angle) * WHEEL_RADIUS * fraction);
    return point.setY(hub.y + Math.sin(angle) * WHEEL_RADIUS * fraction);
  };
  const surfaceType = isLit ? Surface.light : Surface.matte;
  for (let gondola = 0; gondola < GONDOLAS; gondola++) {
    impostors
      .setStyle(isLit ? ACCENT_COLORS[2 + (gondola % 2)] : CREAM, surfaceType)
      .addTube(hub, onWheel(gondola), 0.14);
    impostors.setStyle(isLit ? LAMPLIGHT : CREAM, surfaceType);
    impostors.addTube(onWheel(gondola, 0.62), onWheel(gondola + 1, 0.62), 0.16);
    for (const half of [0, 0.5])
      impostors.addTube(onWheel(gondola + half), onWheel(gondola + half + 0.5), 0.3);
  }
  impostors.setStyle(CREAM);
  for (const side of [-11, 11])
    impostors.addTube(foot.clone().addScaledVector(across, side), hub, 0.6);
  impostors.setStyle(ACCENT_COLORS[0], surfaceType).addSphere(hub, 1.8);
  for (let gondola = 0; gondola < GONDOLAS; gondola++) {
    const pivot = onWheel(gondola);
    impostors
      .setStyle(ACCENT_COLORS[gondola % 4], surfaceType)
      .addSphere(atHeight(pivot, pivot.y - 1.5), 1.7, { taper: 0.25 });
  }
  impostors.endCluster(hub, WHEEL_RADIUS + 8);
}

function addBalloon({ impostors, isLit }: SceneryPlacer, centre: Vector3, color: Rgb): void {
  const below = (metres: number): Vector3 => atHeight(centre, centre.y - metres);
  impostors.setStyle(rgb(0x8a6240)).addTube(below(6), below(10), 0.08);
  impostors.addSphere(below(10), 0.95, { stretch: 0.85 });
  // Narrower spheres of the same height make the stripes.
  for (const [index, width] of [1, 0.68, 0.26].entries()) {
    impostors.setStyle(index === 1 ? CREAM : color, isLit ? Surface.glossy : Surface.matte);
    impostors.addSphere(centre, 6 * width, { stretch: 1.25 / width, taper: -0.36 });
  }
  impostors.endCluster(centre, 12, Layer.air);
}

/** A Ferris wheel, a footpath, lakes and balloons. The wheel is placed within the ride's first view. */
export function addLandmarks(placer: SceneryPlacer, heading: number): void {
  const { radius } = placer.terrain;
  const towards = (azimuth: number, radii: number): Vector3 =>
    directionFromAngles(heading + azimuth, 0, new Vector3()).multiplyScalar(radii * radius);
  const wheel = placer.reserveNear(towards(0.45, 1.05), WHEEL_RADIUS);
  addFootpath(placer, 0.72);
  for (const [azimuth, radii, metres] of [
    [0, 0.25, 30],
    [-2, 1.25, 42],
  ]) {
    const lake = placer.reserveNear(towards(azimuth, radii), metres, -Infinity);
    if (lake) addLake(placer, lake, metres);
  }
  if (wheel) addPatch(placer, wheel, 17, SAND);
  if (wheel) addFerrisWheel(placer, wheel, heading + 0.3);
  for (const [index, color] of ACCENT_COLORS.entries()) {
    const centre = towards(-0.45 + 1.3 * index, placer.between(1.3, 1.7));
    addBalloon(placer, atHeight(centre, placer.between(58, 95)), color);
  }
}
