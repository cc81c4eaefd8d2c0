import { Vector3 } from 'three';
import type { Random } from '../../../../geometry/random.js';
import { directionFromAngles } from '../../sim/angles.js';
import { Layer, Surface, type Impostors } from '../impostors.js';
import { rgb } from '../themes.js';

const [GLOW, FLAME] = [rgb(0xffa860), rgb(0xffedc4)];
const [GROUPS, LANTERNS_PER_GROUP] = [18, 6];

/** Lanterns that float on the lake in groups, between the ride and the islands. */
export function addLanterns(impostors: Impostors, parkMetres: number, random: Random): void {
  const point = new Vector3();
  for (let group = 0; group < GROUPS; group++) {
    const radii = 1.25 + 0.65 * random();
    for (let lantern = 0; lantern < LANTERNS_PER_GROUP; lantern++) {
      directionFromAngles(2.4 * group + 0.4 * random(), 0, point);
      point.multiplyScalar(parkMetres * (radii + 0.5 * random())).setY(0.6);
      impostors.setStyle(GLOW, Surface.light).addSphere(point, 1.9, { softness: 1, opacity: 0.6 });
      impostors.setStyle(FLAME, Surface.light).addSphere(point, 0.3);
      impostors.endCluster(point, 2, Layer.air);
    }
  }
}
