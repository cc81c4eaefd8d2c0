import { MathUtils } from 'three';
import type { Rgb } from '../impostors.js';
import { rgb } from '../themes.js';
import type { VertexColor, Superellipsoid } from './superellipsoid.js';

const BODY: VertexColor = [1, 1, 1, 1];
const DARK: VertexColor = [...rgb(0x2d3752), 0];
const TRIM: VertexColor = [...rgb(0xfffaf0), 0];
const TAIL_LIGHT: VertexColor = [...rgb(0xff4038), 2];
const SHIRTS = [0x3d8bff, 0xff5f7a, 0xffffff, 0x27c79a, 0x9b6bff, 0xff9d33].map(rgb);
const HAIR = [0x4a3426, 0xe8b54d, 0x8a5230, 0x2b2b36, 0xc9622e].map(rgb);
const SKIN = [0xf9cfa9, 0xc58a5e, 0xeab489, 0x96623f].map(rgb);

const superellipsoid = (
  centre: number[],
  radii: number[],
  roundness: number,
  baseColor: VertexColor,
  sides: number,
): Superellipsoid => ({ centre, radii, roundness, baseColor, sides });

function rider(x: number, person: number, sides: number): Superellipsoid[] {
  const choose = (colors: Rgb[]): VertexColor => [...colors[person % colors.length], 0];
  const arm = (side: number): Superellipsoid => ({
    ...superellipsoid([x + side * 0.23, 1.3, 0.04], [0.05, 0.3, 0.05], 0.35, choose(SKIN), 4),
    lean: side * 0.24,
  });
  return [
    superellipsoid([x, 0.86, 0.1], [0.22, 0.3, 0.15], 0.65, choose(SHIRTS), 6),
    superellipsoid([x, 1.27, 0.04], [0.135, 0.15, 0.135], 1, choose(SKIN), 6),
    superellipsoid([x, 1.31, 0.09], [0.15, 0.145, 0.15], 1, choose(HAIR), sides),
    ...(person % 3 === 1 ? [] : [arm(-1), arm(1)]),
  ];
}

/** With x to the right, y up from the rails and z to the rear. The chase camera is nearest to the last. */
function car(index: number, isLast: boolean, gauge: number, half: number): Superellipsoid[] {
  const sides = isLast ? 14 : 8;
  return [
    superellipsoid([0, 0.42, -0.05], [half, 0.3, 1.15], 0.6, BODY, sides),
    superellipsoid([0, 0.66, 0.62], [half * 0.9, 0.3, 0.36], 0.6, BODY, sides),
    superellipsoid([0, 0.66, 0.62], [0.13, 0.315, 0.375], 0.6, TRIM, isLast ? sides : 6),
    superellipsoid([0, 0.62, -0.62], [half * 0.8, 0.2, 0.44], 0.8, TRIM, 6),
    superellipsoid([0, 0.12, 0], [gauge / 2 + 0.2, 0.12, 1.3], 0.25, DARK, 4),
    ...(isLast ? [-0.3, 0.3] : []).map((x) =>
      superellipsoid([x, 0.46, 1.05], [0.13, 0.05, 0.06], 0.5, TAIL_LIGHT, 6),
    ),
    ...rider(-0.27, 2 * index, isLast ? 10 : 6),
    ...rider(0.27, 2 * index + 1, isLast ? 10 : 6),
  ];
}

export const carHalfWidth = (gauge: number): number => MathUtils.clamp(gauge / 2 + 0.14, 0.62, 2);

/** One car at two levels of detail. */
export function carShapes(
  index: number,
  isLast: boolean,
  gauge: number,
): Record<'full' | 'lowDetail', Superellipsoid[]> {
  const half = carHalfWidth(gauge);
  return {
    full: car(index, isLast, gauge, half),
    lowDetail: [superellipsoid([0, 0.55, 0], [half, 0.45, 1.2], 0.55, BODY, 8)],
  };
}
