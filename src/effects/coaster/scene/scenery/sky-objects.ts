import { Vector3 } from 'three';
import type { Random } from '../../../../geometry/random.js';
import { directionFromAngles } from '../../sim/angles.js';
import { Surface, Layer, type Impostors } from '../impostors.js';
import { rgb, type Scenery } from '../themes.js';

const SKY_METRES = 60_000;
const CLOUD_METRES = 25_000;
const CLOUDS = 15;
const STARS = 420;
/** Each puff's sideways offset and radius, relative to the cloud's size. */
const PUFFS = [
  [0.1, 0.66],
  [-0.62, 0.46],
  [0.85, 0.4],
  [-1.2, 0.26],
  [1.35, 0.22],
];

/** The sun or the moon, and clouds or stars. */
export function addSkyObjects(
  impostors: Impostors,
  scenery: Scenery,
  toSun: Vector3,
  random: Random,
): void {
  const point = toSun.clone().multiplyScalar(SKY_METRES);
  const radius = SKY_METRES * (scenery === 'sunset' ? 0.05 : 0.032);
  const color = rgb(scenery === 'night' ? 0xe9efff : 0xfffbe6);
  impostors
    .setStyle(color, Surface.light)
    .addSphere(point, 2.4 * radius, { softness: 1, opacity: 0.75 });
  impostors.addSphere(point, radius);
  impostors.endCluster(point, 3 * radius, Layer.air);

  for (let star = 0; scenery === 'night' && star < STARS; star++) {
    directionFromAngles(random() * 2 * Math.PI, Math.asin(0.13 + 0.87 * random()), point);
    point.multiplyScalar(3 * SKY_METRES);
    const size = 3 * SKY_METRES * (0.001 + 0.0018 * random() ** 3);
    impostors.addSphere(point, size, { opacity: 0.45 + 0.55 * random() });
    impostors.endCluster(point, size, Layer.air);
  }

  for (let cloud = 0; scenery !== 'night' && cloud < CLOUDS; cloud++) {
    const azimuth = ((cloud + 0.7 * random()) * 2 * Math.PI) / CLOUDS;
    const elevation = 0.13 + 0.42 * ((cloud * 0.618) % 1) ** 2;
    const size = CLOUD_METRES * (0.035 + 0.05 * elevation + 0.025 * random());
    const centre = directionFromAngles(azimuth, elevation, new Vector3()).multiplyScalar(
      CLOUD_METRES,
    );
    const across = directionFromAngles(
      azimuth + (cloud % 2 ? 1 : -1) * (Math.PI / 2),
      0,
      new Vector3(),
    );
    const squash = scenery === 'sunset' ? 0.5 : 0.9;
    // For a cloud, the red channel holds the amount of fog.
    impostors.setStyle([Math.max(0, 0.4 - 1.5 * elevation), 0, 0], Surface.cloud);
    for (const [sideways, puff] of PUFFS) {
      const metres = puff * size * (0.88 + 0.24 * random());
      // The puffs rest on one level, which gives the cloud its flat base.
      point.copy(centre).addScaledVector(across, sideways * size).y += metres * squash * 0.8;
      impostors.addSphere(point, metres, {
        stretch: squash,
        softness: 0.04,
        brightness: 0.45 + 0.7 * puff,
      });
    }
    impostors.addSphere(centre, 1.9 * size, {
      stretch: 0.1 * squash,
      softness: 0.1,
      brightness: 0.3,
    });
    impostors.endCluster(centre, 2 * size, Layer.air);
  }
}
