import { Vector3, type BufferGeometry } from 'three';
import { gridGeometry } from './grid-geometry.js';
import type { Rgb } from './impostors.js';

/** A colour, and 1 where it shades the train's colour or 2 for a lamp. */
export type Paint = readonly [...Rgb, number];

/** A superellipsoid: a ball at `roundness` 1, and ever more a box towards 0. */
export interface Pebble {
  centre: number[];
  radii: number[];
  roundness: number;
  paint: Paint;
  sides: number;
  /** How far its top leans to the right, per metre of height. */
  lean?: number;
}

export const ringsOf = ({ sides }: Pebble): number => Math.max(3, Math.floor(sides / 2));

const bend = (value: number, power: number): number => Math.sign(value) * Math.abs(value) ** power;

/** Rings of `sides + 1` vertices, from the bottom up. At `solidity` 0 they are the rim of its fringe. */
export function pebbleGeometry(pebble: Pebble, car: number, solidity: 0 | 1): BufferGeometry {
  const { centre, radii, roundness, paint, sides, lean = 0 } = pebble;
  const rings = ringsOf(pebble);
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
      position: [centre[0] + x + lean * y, centre[1] + y, centre[2] + z, solidity],
      normalAndCar: [...new Vector3(...normal).normalize().toArray(), car],
      paint,
    };
  });
}
