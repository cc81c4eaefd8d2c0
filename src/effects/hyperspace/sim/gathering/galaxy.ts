import { MathUtils } from 'three';
import { seededRandom } from '../../../../geometry/random.js';
import { cloudNoise, NOISE_SIZE } from '../cloud-noise.js';
import { packColor, StarShape, TINTED } from './star-shape.js';

const { smoothstep } = MathUtils;

/** Radians that an arm winds while its radius grows by a factor of e. */
const WINDING = 3.3;
const BULGE_SHARE = 0.07;
const DISC_SHARE = 0.3;
/** Stars are born in clusters, and some of those glow pink with hydrogen. */
const CLUSTERS = 5000;
const HYDROGEN_SHARE = 0.05;
const HYDROGEN = packColor(255, 130, 190);
const YOUNG = packColor(120, 170, 255);

/** Lanes of dust along the arms, and ragged clouds that the rotation has sheared. */
function createTransmittance(): (x: number, y: number) => number {
  const texels = cloudNoise();
  const wrap = (tiles: number): number => Math.floor(tiles * NOISE_SIZE) & (NOISE_SIZE - 1);
  // With a mean of 0 and a standard deviation of 1.
  const noise = (u: number, v: number): number => texels[wrap(v) * NOISE_SIZE + wrap(u)] / 40 - 3.2;
  return (x, y) => {
    const radius = Math.hypot(x, y) + 1e-4;
    const fromArm = Math.atan2(y, x) - WINDING * Math.log(radius);
    const sheared = noise(fromArm / (2 * Math.PI), 0.9 * Math.log(radius));
    const fine = noise(3 * x, 3 * y) - noise(3 * x + 0.02, 3 * y + 0.02);
    const lane = Math.cos(2 * fromArm - 0.9 + 0.4 * sheared + 0.25 * fine);
    const dust = 1.5 * smoothstep(lane, 0.6, 1) + 0.5 * sheared + 0.4 * fine;
    return Math.exp(0.45 - dust * smoothstep(radius, 0.015, 0.11));
  };
}

/** The built-in shape: a spiral galaxy, seen from above. */
export function createGalaxy(count: number): StarShape {
  const shape = new StarShape(count, 0.15 / Math.sqrt(count), 1);
  const transmittance = (shape.transmittance = createTransmittance());
  const random = seededRandom(3);
  const normal = (): number =>
    1.4 * (random() + random() + random() + random() + random() + random() - 3);
  while (shape.count < count) {
    const kind = random();
    const isArm = kind > BULGE_SHARE + DISC_SHARE;
    const radius = kind < BULGE_SHARE ? 0.08 * random() ** 1.5 : 0.05 + 0.39 * random() ** 1.15;
    // Two strong arms, with two weaker ones between them.
    const arm = Math.floor(2 * random()) + (random() < 0.3 ? 0.5 : 0);
    const angle = isArm
      ? Math.PI * arm + WINDING * Math.log(radius) + 0.24 * normal()
      : 2 * Math.PI * random();
    const isHydrogen = isArm && radius > 0.13 && random() < HYDROGEN_SHARE;
    const spread = isHydrogen ? 0.002 : 0.003 + 0.02 * random();
    for (let star = 0; star < count / CLUSTERS && shape.count < count; star++) {
      // The old, yellow stars are near the middle.
      const isOld = radius < 0.04 + 0.14 * random();
      const old = packColor(255, 218 - 300 * radius, 175 - 450 * radius);
      const x = radius * Math.cos(angle) + spread * normal();
      const y = radius * Math.sin(angle) + spread * normal();
      const color = isHydrogen ? HYDROGEN : isOld ? old : random() < 0.4 ? YOUNG : TINTED;
      const brightness = (isArm && !isOld ? 0.8 : 0.45) * (1 - radius);
      shape.add(x, y, color, brightness * Math.min(1, 0.2 + transmittance(x, y)));
    }
  }
  return shape;
}
