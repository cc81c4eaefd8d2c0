import { BufferAttribute, BufferGeometry, MathUtils, Vector3 } from 'three';
import { gridGeometry } from './grid-geometry.js';
import type { Rgb } from './impostors.js';
import { rgb } from './themes.js';

/** A colour, and 1 where it shades the train's colour or 2 for a lamp. */
type Paint = readonly [...Rgb, number];

const BODY: Paint = [1, 1, 1, 1];
const DARK: Paint = [...rgb(0x232b3d), 0];
const STRIPE: Paint = [...rgb(0xfffaf0), 0];
const TAIL_LIGHT: Paint = [...rgb(0xff4038), 2];
const SHIRTS = [0x3d8bff, 0xff5f7a, 0xffffff, 0x27c79a, 0x9b6bff, 0xff9d33].map(rgb);
const HAIR = [0x2d2019, 0xd9a441, 0x6b3f22, 0x1b1b22, 0xa8502a].map(rgb);
const SKIN = [0xf4c6a0, 0xb87b52, 0xe3a97e, 0x7d4e32].map(rgb);

/** A superellipsoid: a ball at `roundness` 1, and ever more a box towards 0. Its poles lie along z. */
function pebble(
  centre: number[],
  radii: number[],
  roundness: number,
  paint: Paint,
  sides: number,
): BufferGeometry {
  const bend = (value: number, power: number): number =>
    Math.sign(value) * Math.abs(value) ** power;
  const rings = Math.ceil(sides * 0.6);
  return gridGeometry(sides, rings, (side, ring) => {
    const [around, along] = [(2 * Math.PI * side) / sides, Math.PI * (ring / rings - 0.5)];
    const unit = [
      Math.cos(around) * Math.cos(along),
      Math.sin(around) * Math.cos(along),
      Math.sin(along),
    ];
    const normal = unit.map((value, axis) => bend(value, 2 - roundness) / radii[axis]);
    return {
      position: unit.map((value, axis) => centre[axis] + radii[axis] * bend(value, roundness)),
      normal: new Vector3(...normal).normalize().toArray(),
      paint,
    };
  });
}

function merged(parts: BufferGeometry[]): BufferGeometry {
  const whole = new BufferGeometry();
  for (const [name, { itemSize }] of Object.entries(parts[0].attributes)) {
    const values = parts.flatMap((part) => [...part.getAttribute(name).array]);
    whole.setAttribute(name, new BufferAttribute(new Float32Array(values), itemSize));
  }
  let first = 0;
  return whole.setIndex(
    parts.flatMap((part) => {
      const indices = Array.from(part.index?.array ?? [], (index) => index + first);
      first += part.getAttribute('position').count;
      return indices;
    }),
  );
}

function rider(x: number, person: number): BufferGeometry[] {
  const choose = (colors: Rgb[]): Paint => [...colors[person % colors.length], 0];
  const arms = person % 3 === 1 ? [] : [-0.2, 0.2];
  return [
    pebble([x, 0.85, 0.12], [0.21, 0.3, 0.15], 0.8, choose(SHIRTS), 6),
    pebble([x, 1.27, 0.07], [0.125, 0.14, 0.125], 1, choose(SKIN), 6),
    pebble([x, 1.31, 0.11], [0.14, 0.135, 0.135], 1, choose(HAIR), 8),
    ...arms.map((aside) =>
      pebble([x + aside, 1.32, 0.02], [0.05, 0.36, 0.05], 0.7, choose(SKIN), 4),
    ),
  ];
}

/** One car, with x to the right, y up from the rails and z to the rear. */
export function carGeometry(gauge: number, riders: 'none' | number): BufferGeometry {
  const half = MathUtils.clamp(gauge / 2 + 0.14, 0.62, 2);
  const hull = [
    pebble([0, 0.42, 0], [half, 0.3, 1.16], 0.55, BODY, 14),
    pebble([0, 0.14, 0], [gauge / 2 + 0.12, 0.11, 1.3], 0.3, DARK, 8),
  ];
  if (riders === 'none') return merged([hull[0]]);
  return merged([
    ...hull,
    pebble([0, 0.62, -0.62], [half * 0.82, 0.22, 0.46], 0.8, STRIPE, 10),
    pebble([0, 0.78, 0.4], [half * 0.84, 0.3, 0.13], 0.45, DARK, 8),
    pebble([0, 0.5, 1.13], [half * 0.5, 0.045, 0.04], 0.5, TAIL_LIGHT, 4),
    ...rider(-0.27, 2 * riders),
    ...rider(0.27, 2 * riders + 1),
  ]);
}

/** What the front seat sees of its own car: finely divided, since it fills the picture's foot. */
export function noseGeometry(): BufferGeometry {
  return merged([
    pebble([0, 0.36, -0.55], [0.5, 0.25, 0.95], 0.85, BODY, 36),
    pebble([0, 0.375, -0.55], [0.11, 0.245, 0.955], 0.85, STRIPE, 28),
  ]);
}
