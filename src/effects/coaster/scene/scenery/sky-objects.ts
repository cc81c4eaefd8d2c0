import { Vector3 } from 'three';
import type { Random } from '../../../../geometry/random.js';
import { directionFromAngles } from '../../sim/angles.js';
import { Surface, Layer, type Impostors } from '../impostors.js';
import { rgb, THEMES, type Scenery } from '../themes.js';

const SKY_METRES = 60_000;
const STARS = 420;

/** Its angles are in radians, and it stands `right` of the light's direction and `up` from it. */
interface Disc {
  readonly radius: number;
  readonly color: number;
  /** The opacity of the glow around it. */
  readonly glow: number;
  readonly opacity?: number;
  readonly right?: number;
  readonly up?: number;
}

const DAY_SUN: Disc = { radius: 0.04, color: 0xfffbea, glow: 0.7 };
/** Further discs give the view a focus when the light is behind. */
const DISCS: Partial<Record<Scenery, Disc[]>> = {
  sunset: [
    { radius: 0.055, color: 0xfff4cf, glow: 0.6 },
    { radius: 0.026, color: 0xffeee6, glow: 0.3, right: 2.2, up: 0.15 },
  ],
  night: [{ radius: 0.03, color: 0xf1f3ff, glow: 0.35 }],
  studio: [
    { radius: 0.1, color: 0xffffff, glow: 0.3, opacity: 0.9 },
    { radius: 0.12, color: 0xffffff, glow: 0.3, opacity: 0.85, right: 2.1, up: -0.01 },
    { radius: 0.07, color: 0xffffff, glow: 0.3, opacity: 0.85, right: -2.1, up: 0.03 },
  ],
};

/** The sun, the moon and the stars. `heading` is the azimuth in which the ride starts. */
export function addSkyObjects(
  impostors: Impostors,
  scenery: Scenery,
  heading: number,
  random: Random,
): void {
  const point = new Vector3();
  const [elevation, azimuth] = THEMES[scenery].sun;
  for (const { radius, color, glow, opacity, right = 0, up = 0 } of DISCS[scenery] ?? [DAY_SUN]) {
    directionFromAngles(heading + azimuth + right, elevation + up, point).multiplyScalar(
      SKY_METRES,
    );
    const metres = SKY_METRES * radius;
    impostors.setStyle(rgb(color), Surface.light);
    impostors.addSphere(point, 4 * metres, { softness: 1, opacity: glow });
    impostors.addSphere(point, metres, { softness: 0.015, opacity });
    impostors.endCluster(point, 4 * metres, Layer.sky);
  }

  for (let star = 0; scenery === 'night' && star < STARS; star++) {
    directionFromAngles(random() * 2 * Math.PI, Math.asin(0.16 + 0.84 * random()), point);
    point.multiplyScalar(3 * SKY_METRES);
    const size = 3 * SKY_METRES * (0.001 + 0.0018 * random() ** 3);
    impostors.addSphere(point, size, { opacity: 0.45 + 0.55 * random() });
    impostors.endCluster(point, size, Layer.sky);
  }
}
