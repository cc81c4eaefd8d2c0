import { seededRandom } from '../../../../geometry/random.js';
import { packColor, StarShape, TINTED } from './star-shape.js';

/** Radians that an arm winds while its radius grows by a factor of e. */
const WINDING = 3.3;
const BULGE_SHARE = 0.1;
const DISC_SHARE = 0.2;
/** Stars are born in clusters, and some of those glow pink with hydrogen. */
const CLUSTERS = 5000;
const HYDROGEN_SHARE = 0.1;
const HYDROGEN = packColor(255, 130, 190);

/** The built-in shape: a spiral galaxy, seen from above. */
export function createGalaxy(count: number): StarShape {
  const shape = new StarShape(count, 0.15 / Math.sqrt(count), 1);
  const random = seededRandom(3);
  const normal = (): number =>
    1.4 * (random() + random() + random() + random() + random() + random() - 3);
  while (shape.count < count) {
    const kind = random();
    const isArm = kind > BULGE_SHARE + DISC_SHARE;
    const radius = kind < BULGE_SHARE ? 0.09 * random() ** 1.5 : 0.05 + 0.39 * random();
    // Two strong arms, with two weaker ones between them.
    const arm = Math.floor(2 * random()) + (random() < 0.25 ? 0.5 : 0);
    const angle = isArm
      ? Math.PI * arm + WINDING * Math.log(radius) + 0.13 * normal()
      : 2 * Math.PI * random();
    const isHydrogen = isArm && radius > 0.13 && random() < HYDROGEN_SHARE;
    const spread = isHydrogen ? 0.003 : 0.008 + 0.014 * random();
    for (let star = 0; star < count / CLUSTERS && shape.count < count; star++) {
      // The old, yellow stars are near the middle.
      const isOld = radius < 0.04 + 0.1 * random();
      const old = packColor(255, 215 - 380 * radius, 165 - 560 * radius);
      shape.add(
        radius * Math.cos(angle) + spread * normal(),
        radius * Math.sin(angle) + spread * normal(),
        isHydrogen ? HYDROGEN : isOld ? old : TINTED,
        (isOld ? 0.6 : isArm ? 1 : 0.6) * (1 - radius),
      );
    }
  }
  return shape;
}
