import { Vector3, type BufferGeometry } from 'three';
import { gridGeometry } from '../grid-geometry.js';
import type { Rgb } from '../impostors.js';

/** These numbers must match the train's shaders. `paint` is glossy, in the train's colour. */
export const Finish = { matte: 0, glossy: 1, paint: 2, lamp: 3 } as const;

/** A colour and a `Finish`. */
export type VertexColor = readonly [...Rgb, number];

/** A sphere at `roundness` 1, which becomes a box towards 0. */
export interface Superellipsoid {
  centre: number[];
  radii: number[];
  roundness: number;
  baseColor: VertexColor;
  sides: number;
  /** How far its top leans to the right, per metre of height. */
  lean?: number;
}

export const ringCount = ({ sides }: Superellipsoid): number => Math.max(3, Math.floor(sides / 2));

const signedPower = (value: number, power: number): number =>
  Math.sign(value) * Math.abs(value) ** power;

/** Rings of `sides + 1` vertices, from the bottom up. At `opacity` 0 they are the rim of its fringe. */
export function superellipsoidGeometry(
  shape: Superellipsoid,
  car: number,
  opacity: 0 | 1,
): BufferGeometry {
  const { centre, radii, roundness, baseColor, sides, lean = 0 } = shape;
  const rings = ringCount(shape);
  return gridGeometry(sides, rings, (side, ring) => {
    const [around, above] = [(2 * Math.PI * (side + 0.5)) / sides, Math.PI * (ring / rings - 0.5)];
    const unit = [
      Math.sin(around) * Math.cos(above),
      Math.sin(above),
      Math.cos(around) * Math.cos(above),
    ];
    const [x, y, z] = unit.map((value, axis) => radii[axis] * signedPower(value, roundness));
    const normal = unit.map((value, axis) => signedPower(value, 2 - roundness) / radii[axis]);
    return {
      position: [centre[0] + x + lean * y, centre[1] + y, centre[2] + z, opacity],
      normalAndCar: [...new Vector3(...normal).normalize().toArray(), car],
      baseColor,
    };
  });
}
