import { Vector3 } from 'three';
import { outwards } from '../sim/orbit.js';
import type { Grounds } from './grounds.js';
import { Finish, Layer, Shape, type Rgb } from './impostors.js';
import { rgb } from './themes.js';

const FESTIVE = [0xff5a4a, 0xffc531, 0x2fc6c0, 0xff8fb8, 0x6f7dff].map(rgb);
const CREAM = rgb(0xfff8ec);
const SAND = rgb(0xdcb072);
const LAMPLIGHT = rgb(0xffd98a);
/** The shader takes what lies below the ground for a decal. */
const DECAL_HEIGHT = -0.01;
const WHEEL_RADIUS = 24;
const GONDOLAS = 16;

const raised = (point: Vector3, metres: number): Vector3 => point.clone().setY(metres);

function addPatch(
  { impostors }: Grounds,
  centre: Vector3,
  radius: number,
  color: Rgb,
  softness = 0,
): void {
  impostors.paint(color).ball(raised(centre, DECAL_HEIGHT), radius, { softness });
  impostors.endPiece(raised(centre, 0), radius, Layer.decal);
}

function addLake(grounds: Grounds, centre: Vector3, radius: number): void {
  const bays = [0, 2.2, 4.1].map((bearing) => ({
    middle: outwards(bearing, 0, new Vector3())
      .multiplyScalar(0.42 * radius)
      .add(centre),
    reach: radius * grounds.between(0.42, 0.56),
  }));
  for (const { middle, reach } of bays) addPatch(grounds, middle, reach + 2, SAND);
  for (const { middle, reach } of bays) addPatch(grounds, middle, reach, rgb(0x3db8ea));
  addPatch(grounds, centre, 0.62 * radius, rgb(0x2a9fe6), 0.7);
}

function addLamp(grounds: Grounds, foot: Vector3): void {
  const { impostors, isLit } = grounds;
  const head = raised(foot, 4.2);
  impostors.paint(rgb(0x33445c), Finish.matte, 140).beam(foot, head, 0.07);
  if (isLit)
    impostors.paint(LAMPLIGHT, Finish.light).ball(head, 1.9, { softness: 1, opacity: 0.8 });
  impostors.paint(CREAM, isLit ? Finish.light : Finish.matte).ball(head, 0.32);
  impostors.endPiece(head, 4.5, Layer.air);
  if (!isLit) return;
  impostors
    .paint(LAMPLIGHT, Finish.light)
    .ball(raised(foot, DECAL_HEIGHT), 6, { softness: 1, opacity: 0.3 });
  impostors.endPiece(foot, 6, Layer.decal);
}

/** A winding ring of path, with lamps. */
function addPromenade(grounds: Grounds, size: number): void {
  const { impostors, landscape } = grounds;
  const phase = grounds.between(0, 6);
  const pointAt = (part: number): Vector3 => {
    const bearing = 2 * Math.PI * part;
    const winding = 1 + 0.2 * Math.sin(3 * bearing + phase) + 0.08 * Math.sin(7 * bearing);
    return outwards(bearing, 0, new Vector3()).multiplyScalar(size * winding * landscape.radius);
  };
  const steps = 120;
  const rungAt = (step: number): number => {
    const axis = pointAt((step + 0.5) / steps).sub(pointAt((step - 0.5) / steps));
    return impostors
      .paint(SAND)
      .rung(raised(pointAt(step / steps), DECAL_HEIGHT), 2, axis, Shape.round);
  };
  for (let step = 0; step < steps; step++) {
    impostors.quad(rungAt(step), rungAt(step + 1));
    impostors.endPiece(pointAt(step / steps), 0.1 * landscape.radius + 2, Layer.decal);
  }
  const feet = Array.from({ length: steps / 3 }, (_, at) => pointAt((3 * at) / steps));
  for (const foot of feet) {
    const beside = foot.clone().setLength(foot.length() + 2.6);
    if (grounds.isFree(beside, -1, 4)) addLamp(grounds, beside);
  }
  for (let step = 0; step < steps; step++) grounds.claim(pointAt(step / steps), 1.5);
}

function addWheel({ impostors, isLit }: Grounds, foot: Vector3, bearing: number): void {
  const hub = raised(foot, WHEEL_RADIUS + 5);
  const across = outwards(bearing + Math.PI / 2, 0, new Vector3());
  const onWheel = (place: number, part = 1): Vector3 => {
    const angle = (2 * Math.PI * place) / GONDOLAS;
    const point = hub.clone().addScaledVector(across, Math.cos(angle) * WHEEL_RADIUS * part);
    return point.setY(hub.y + Math.sin(angle) * WHEEL_RADIUS * part);
  };
  const finish = isLit ? Finish.light : Finish.matte;
  for (let place = 0; place < GONDOLAS; place++) {
    impostors
      .paint(isLit ? FESTIVE[2 + (place % 2)] : CREAM, finish)
      .beam(hub, onWheel(place), 0.14);
    impostors.paint(isLit ? LAMPLIGHT : CREAM, finish);
    impostors.beam(onWheel(place, 0.62), onWheel(place + 1, 0.62), 0.16);
    for (const half of [0, 0.5])
      impostors.beam(onWheel(place + half), onWheel(place + half + 0.5), 0.3);
  }
  impostors.paint(CREAM);
  for (const side of [-11, 11])
    impostors.beam(foot.clone().addScaledVector(across, side), hub, 0.6);
  impostors.paint(FESTIVE[0], finish).ball(hub, 1.8);
  for (let place = 0; place < GONDOLAS; place++) {
    const pivot = onWheel(place);
    impostors
      .paint(FESTIVE[place % 4], finish)
      .ball(raised(pivot, pivot.y - 1.5), 1.7, { taper: 0.25 });
  }
  impostors.endPiece(hub, WHEEL_RADIUS + 8);
}

function addBalloon({ impostors, isLit }: Grounds, centre: Vector3, color: Rgb): void {
  const below = (metres: number): Vector3 => raised(centre, centre.y - metres);
  impostors.paint(rgb(0x8a6240)).beam(below(6), below(10), 0.08);
  impostors.ball(below(10), 0.95, { stretch: 0.85 });
  // Narrower balls of the same height make the gores.
  for (const [index, width] of [1, 0.68, 0.26].entries()) {
    impostors.paint(index === 1 ? CREAM : color, isLit ? Finish.glossy : Finish.matte);
    impostors.ball(centre, 6 * width, { stretch: 1.25 / width, taper: -0.36 });
  }
  impostors.endPiece(centre, 12, Layer.air);
}

/** What makes a field a theme park. The wheel stands where the ride's first view will find it. */
export function addLandmarks(grounds: Grounds, heading: number): void {
  const { radius } = grounds.landscape;
  const towards = (bearing: number, radii: number): Vector3 =>
    outwards(heading + bearing, 0, new Vector3()).multiplyScalar(radii * radius);
  const wheel = grounds.settle(towards(0.45, 1.05), WHEEL_RADIUS);
  addPromenade(grounds, 0.72);
  for (const [bearing, radii, metres] of [
    [0, 0.25, 30],
    [-2, 1.25, 42],
  ]) {
    const lake = grounds.settle(towards(bearing, radii), metres, -Infinity);
    if (lake) addLake(grounds, lake, metres);
  }
  if (wheel) addPatch(grounds, wheel, 17, SAND);
  if (wheel) addWheel(grounds, wheel, heading + 0.3);
  for (const [index, color] of FESTIVE.entries()) {
    const centre = towards(-0.45 + 1.3 * index, grounds.between(1.3, 1.7));
    addBalloon(grounds, raised(centre, grounds.between(58, 95)), color);
  }
}
