import { Vector3 } from 'three';
import type { Random } from '../../../../geometry/random.js';
import { directionFromAngles } from '../../sim/angles.js';
import { Surface, Layer, type Impostors } from '../impostors.js';
import { rgb, type Scenery } from '../themes.js';

const SKY_METRES = 60_000;
const STARS = 420;

/** The sun, or the moon and stars. */
export function addSkyObjects(
  impostors: Impostors,
  scenery: Scenery,
  toSun: Vector3,
  random: Random,
): void {
  const point = toSun.clone().multiplyScalar(SKY_METRES);
  const radius = SKY_METRES * (scenery === 'sunset' ? 0.042 : 0.028);
  const color = rgb(scenery === 'night' ? 0xe9efff : 0xfffbe6);
  impostors
    .setStyle(color, Surface.light)
    .addSphere(point, 4 * radius, { softness: 1, opacity: scenery === 'night' ? 0.45 : 0.85 });
  impostors.addSphere(point, radius, { softness: scenery === 'day' ? 0.4 : 0.05 });
  impostors.endCluster(point, 4 * radius, Layer.air);

  for (let star = 0; scenery === 'night' && star < STARS; star++) {
    directionFromAngles(random() * 2 * Math.PI, Math.asin(0.16 + 0.84 * random()), point);
    point.multiplyScalar(3 * SKY_METRES);
    const size = 3 * SKY_METRES * (0.001 + 0.0018 * random() ** 3);
    impostors.addSphere(point, size, { opacity: 0.45 + 0.55 * random() });
    impostors.endCluster(point, size, Layer.air);
  }
}
