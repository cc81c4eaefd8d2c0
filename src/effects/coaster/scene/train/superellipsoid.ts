import { MathUtils, Vector3, type BufferGeometry } from 'three';
import { gridGeometry } from '../grid-geometry.js';
import type { Rgb } from '../impostors.js';

/** These numbers must match the train's shaders. `paint` is glossy, in the train's colour. */
export const Finish = { matte: 0, glossy: 1, paint: 2 } as const;

/** A colour and a `Finish`. */
export type VertexColor = readonly [...Rgb, number];

/** A convex solid along z. A roundness of 1 is an ellipse, which becomes a box towards 0. */
export interface Superellipsoid {
  centre: number[];
  /** Across, up and forwards; and backwards, if that differs. */
  radii: number[];
  /** Of the cross-section, the front half and the rear half. Up to 2, which is a cone. */
  roundness: number[];
  baseColor: VertexColor;
  sides: number;
  rings: number;
  /** How far its ends lie below its middle, as a share of its vertical radius. */
  droop?: number;
}

/** Radians between the samples from which a normal is found. */
const EPSILON = 0.02;

const signedPower = (value: number, power: number): number =>
  Math.sign(value) * Math.abs(value) ** power;

function pointOn(shape: Superellipsoid, around: number, along: number): Vector3 {
  const { radii, roundness, droop = 0 } = shape;
  const power = roundness[along < 0 ? 1 : 2];
  const girth = Math.abs(Math.cos(along)) ** power;
  return new Vector3(
    radii[0] * girth * signedPower(Math.sin(around), roundness[0]),
    radii[1] *
      (girth * signedPower(-Math.cos(around), roundness[0]) +
        droop * Math.min(1, power) * (girth - 1)),
    (along < 0 ? radii[2] : (radii[3] ?? radii[2])) * signedPower(Math.sin(along), power),
  );
}

/** Rings of `sides + 1` vertices, from the front. At `opacity` 0 they are the rim of its fringe. */
export function superellipsoidGeometry(
  shape: Superellipsoid,
  car: number,
  opacity: 0 | 1,
): BufferGeometry {
  const { centre, baseColor, sides, rings } = shape;
  const nearPole = Math.PI / 2 - 2 * EPSILON;
  return gridGeometry(sides, rings, (side, ring) => {
    const [around, along] = [(2 * Math.PI * (side + 0.5)) / sides, Math.PI * (ring / rings - 0.5)];
    const { x, y, z } = pointOn(shape, around, along);
    const offPole = MathUtils.clamp(along, -nearPole, nearPole);
    const tangent = (sideways: number, lengthways: number): Vector3 =>
      pointOn(shape, around + sideways, offPole + lengthways).sub(
        pointOn(shape, around - sideways, offPole - lengthways),
      );
    const normal = tangent(EPSILON, 0).cross(tangent(0, EPSILON)).normalize();
    return {
      position: [centre[0] + x, centre[1] + y, centre[2] + z, opacity],
      normalAndCar: [normal.x, normal.y, normal.z, car],
      baseColor,
    };
  });
}
