import type { Rgb } from '../impostors.js';
import { rgb } from '../themes.js';
import { carHalfWidth } from './car-width.js';
import { Finish, type VertexColor, type Superellipsoid } from './superellipsoid.js';

const BODY: VertexColor = [1, 1, 1, Finish.paint];
const DARK: VertexColor = [...rgb(0x1a2033), Finish.glossy];
const STEEL: VertexColor = [...rgb(0xd5dbe6), Finish.glossy];
const TAIL_LIGHT: VertexColor = [...rgb(0xff4038), Finish.lamp];
const HEADLIGHT: VertexColor = [...rgb(0xfff6dc), Finish.lamp];
const SHIRTS = [0xf4f1ea, 0x39476b, 0xd9dde8, 0x2a3045, 0xf4f1ea].map(rgb);
const HAIR = [0x3a2a20, 0xb98f4d, 0x6a4228, 0x22222c].map(rgb);
const SKIN = [0xf0c4a0, 0xb9805a, 0xe2ab84, 0x8d5c3c].map(rgb);

/** `fine` is for high quality, `coarse` for low, and `distant` for both where a car is a few pixels. */
export type CarDetail = 'fine' | 'coarse' | 'distant';

const superellipsoid = (
  centre: number[],
  radii: number[],
  roundness: number,
  baseColor: VertexColor,
  sides: number,
): Superellipsoid => ({ centre, radii, roundness, baseColor, sides });

function rider(x: number, person: number, sides: number): Superellipsoid[] {
  const choose = (colors: Rgb[]): VertexColor => [...colors[person % colors.length], Finish.matte];
  const arm = (side: number): Superellipsoid => ({
    ...superellipsoid([x + side * 0.22, 1.24, 0.06], [0.04, 0.29, 0.04], 0.6, choose(SKIN), 4),
    lean: side * 0.24,
  });
  return [
    superellipsoid([x, 0.82, 0.12], [0.2, 0.28, 0.13], 0.7, choose(SHIRTS), sides),
    superellipsoid([x, 1.2, 0.06], [0.105, 0.125, 0.11], 1, choose(SKIN), sides),
    superellipsoid([x, 1.23, 0.1], [0.118, 0.12, 0.118], 1, choose(HAIR), sides),
    ...(person % 3 ? [] : [arm(-1), arm(1)]),
  ];
}

/** One car, with x to the right, y up from the rails and z to the rear. */
export function carShapes(
  index: number,
  cars: number,
  gauge: number,
  detail: CarDetail,
): Superellipsoid[] {
  const half = carHalfWidth(gauge);
  if (detail === 'distant') return [superellipsoid([0, 0.55, 0], [half, 0.45, 1.2], 0.55, BODY, 8)];
  const [isFirst, isLast] = [index === 0, index === cars - 1];
  // The chase camera is nearest to the last car.
  const [large, small] = detail === 'fine' ? [20, 8] : isLast ? [12, 6] : [8, 6];
  const pair = (shapesAt: (side: number) => Superellipsoid[]): Superellipsoid[] =>
    [-1, 1].flatMap(shapesAt);
  const wheels = (side: number): Superellipsoid[] =>
    [-0.75, 0.75].flatMap((z) => [
      superellipsoid(
        [side * (half - 0.02), 0.2, z],
        [0.07, 0.21, 0.21],
        0.9,
        DARK,
        detail === 'fine' ? 12 : 4,
      ),
      ...(detail === 'fine'
        ? [superellipsoid([side * (half + 0.03), 0.2, z], [0.035, 0.11, 0.11], 1, STEEL, 8)]
        : []),
    ]);
  return [
    superellipsoid([0, 0.48, 0], [half, 0.29, 1.17], 0.55, BODY, large),
    superellipsoid([0, 0.68, 0.74], [half * 0.86, 0.3, 0.41], 0.62, BODY, large),
    superellipsoid(
      [0, 0.7, -0.08],
      [half * 0.8, 0.13, 0.72],
      0.55,
      DARK,
      detail === 'fine' ? 14 : 6,
    ),
    superellipsoid([0, 0.17, 0], [0.2, 0.08, 1.34], 0.3, DARK, 4),
    ...(isFirst
      ? [
          superellipsoid([0, 0.47, -0.85], [half * 0.9, 0.29, 1.15], 0.95, BODY, large),
          ...pair((side) => [
            superellipsoid([side * 0.24, 0.5, -1.78], [0.1, 0.045, 0.13], 1, HEADLIGHT, 6),
          ]),
        ]
      : []),
    ...(isLast
      ? [superellipsoid([0, 0.44, 1.12], [half * 0.6, 0.03, 0.07], 0.4, TAIL_LIGHT, 8)]
      : []),
    ...pair(wheels),
    ...pair((side) => [
      ...(detail === 'fine'
        ? [superellipsoid([side * 0.27, 0.93, 0.32], [0.18, 0.26, 0.07], 0.55, DARK, 10)]
        : []),
      ...rider(side * 0.27, 2 * index + (side + 1) / 2, small),
    ]),
  ];
}
