import { BufferAttribute, BufferGeometry, MathUtils, Vector3 } from 'three';
import type { Pause } from '../sim/layout.js';
import { gridGeometry } from './grid-geometry.js';
import type { Rgb } from './impostors.js';
import { rgb } from './themes.js';

/** A colour, and 1 where it shades the train's colour or 2 for a lamp. */
type Paint = readonly [...Rgb, number];

/** A superellipsoid: a ball at `roundness` 1, and ever more a box towards 0. */
interface Pebble {
  centre: number[];
  radii: number[];
  roundness: number;
  paint: Paint;
  sides: number;
  /** How far its top leans to the right, per metre of height. */
  lean?: number;
}

const BODY: Paint = [1, 1, 1, 1];
const DARK: Paint = [...rgb(0x2d3752), 0];
const TRIM: Paint = [...rgb(0xfffaf0), 0];
const TAIL_LIGHT: Paint = [...rgb(0xff4038), 2];
const SHIRTS = [0x3d8bff, 0xff5f7a, 0xffffff, 0x27c79a, 0x9b6bff, 0xff9d33].map(rgb);
const HAIR = [0x4a3426, 0xe8b54d, 0x8a5230, 0x2b2b36, 0xc9622e].map(rgb);
const SKIN = [0xf9cfa9, 0xc58a5e, 0xeab489, 0x96623f].map(rgb);

const pebble = (
  centre: number[],
  radii: number[],
  roundness: number,
  paint: Paint,
  sides: number,
): Pebble => ({ centre, radii, roundness, paint, sides });

function pebbleGeometry(
  { centre, radii, roundness, paint, sides, lean = 0 }: Pebble,
  car: number,
): BufferGeometry {
  const bend = (value: number, power: number): number =>
    Math.sign(value) * Math.abs(value) ** power;
  const rings = Math.max(3, Math.floor(sides / 2));
  return gridGeometry(sides, rings, (side, ring) => {
    const [around, above] = [(2 * Math.PI * (side + 0.5)) / sides, Math.PI * (ring / rings - 0.5)];
    const unit = [
      Math.sin(around) * Math.cos(above),
      Math.sin(above),
      Math.cos(around) * Math.cos(above),
    ];
    const [x, y, z] = unit.map((value, axis) => radii[axis] * bend(value, roundness));
    const normal = unit.map((value, axis) => bend(value, 2 - roundness) / radii[axis]);
    return {
      position: [centre[0] + x + lean * y, centre[1] + y, centre[2] + z],
      normalAndCar: [...new Vector3(...normal).normalize().toArray(), car],
      paint,
    };
  });
}

function merged(parts: BufferGeometry[]): BufferGeometry {
  const whole = new BufferGeometry();
  const count = parts.reduce((sum, part) => sum + part.getAttribute('position').count, 0);
  for (const [name, { itemSize }] of Object.entries(parts[0].attributes))
    whole.setAttribute(name, new BufferAttribute(new Float32Array(count * itemSize), itemSize));
  const indices: number[] = [];
  let first = 0;
  for (const part of parts) {
    for (const [name, { array, itemSize }] of Object.entries(part.attributes))
      whole.getAttribute(name).array.set(array, first * itemSize);
    for (const index of part.index?.array ?? []) indices.push(first + index);
    first += part.getAttribute('position').count;
  }
  return whole.setIndex(indices);
}

function rider(x: number, person: number, sides: number): Pebble[] {
  const choose = (colors: Rgb[]): Paint => [...colors[person % colors.length], 0];
  const arm = (side: number): Pebble => ({
    ...pebble([x + side * 0.23, 1.3, 0.04], [0.05, 0.3, 0.05], 0.35, choose(SKIN), 4),
    lean: side * 0.24,
  });
  return [
    pebble([x, 0.86, 0.1], [0.22, 0.3, 0.15], 0.65, choose(SHIRTS), 6),
    pebble([x, 1.27, 0.04], [0.135, 0.15, 0.135], 1, choose(SKIN), 6),
    pebble([x, 1.31, 0.09], [0.15, 0.145, 0.15], 1, choose(HAIR), sides),
    ...(person % 3 === 1 ? [] : [arm(-1), arm(1)]),
  ];
}

/** With x to the right, y up from the rails and z to the rear. The chase camera is nearest to the last. */
function car(index: number, isLast: boolean, gauge: number, half: number): Pebble[] {
  const sides = isLast ? 14 : 8;
  return [
    pebble([0, 0.42, -0.05], [half, 0.3, 1.15], 0.6, BODY, sides),
    pebble([0, 0.66, 0.62], [half * 0.9, 0.3, 0.36], 0.6, BODY, sides),
    pebble([0, 0.66, 0.62], [0.13, 0.315, 0.375], 0.6, TRIM, isLast ? sides : 6),
    pebble([0, 0.62, -0.62], [half * 0.8, 0.2, 0.44], 0.8, TRIM, 6),
    pebble([0, 0.12, 0], [gauge / 2 + 0.2, 0.12, 1.3], 0.25, DARK, 4),
    ...(isLast ? [-0.3, 0.3] : []).map((x) =>
      pebble([x, 0.46, 1.05], [0.13, 0.05, 0.06], 0.5, TAIL_LIGHT, 6),
    ),
    ...rider(-0.27, 2 * index, isLast ? 10 : 6),
    ...rider(0.27, 2 * index + 1, isLast ? 10 : 6),
  ];
}

/** All the cars in one mesh. An outline serves from afar, and as the shadow. */
export async function trainGeometry(
  cars: number,
  gauge: number,
  detail: 'full' | 'outline',
  pause: Pause,
): Promise<BufferGeometry> {
  const half = MathUtils.clamp(gauge / 2 + 0.14, 0.62, 2);
  const parts: BufferGeometry[] = [];
  for (let index = 0; index < cars; index++) {
    const pebbles =
      detail === 'full'
        ? car(index, index === cars - 1, gauge, half)
        : [pebble([0, 0.55, 0], [half, 0.45, 1.2], 0.55, BODY, 8)];
    parts.push(...pebbles.map((part) => pebbleGeometry(part, index)));
    await pause();
  }
  return merged(parts);
}
