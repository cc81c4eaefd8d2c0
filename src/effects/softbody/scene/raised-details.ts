import { MathUtils } from 'three';
import type { ScalarField } from '../sim/scalar-field.js';

/** Channel values, out of 255. A larger step between two cells is an edge, and no gradient. */
const MAX_GRADIENT_STEP = 8;
const MIN_ALPHA = 128;
/** Of all visible cells: the least that the base covers, and the least that the details do. */
const MIN_BASE_SHARE = 0.5;
const MIN_DETAIL_SHARE = 0.005;
/** Regions for each visible cell. A photo breaks up into more than this. */
const MAX_REGION_SHARE = 0.07;

function colorDistance(pixels: Uint8ClampedArray, first: number, second: number): number {
  let largest = 0;
  for (let channel = 0; channel < 3; channel++) {
    const step = pixels[4 * first + channel] - pixels[4 * second + channel];
    largest = Math.max(largest, Math.abs(step));
  }
  return largest;
}

/** The visible cells, grouped by flood fill into regions with no edge inside them. */
function findRegions(pixels: Uint8ClampedArray, columns: number): number[][] {
  const isOpen = new Uint8Array(pixels.length / 4).map((_, i) => +(pixels[4 * i + 3] >= MIN_ALPHA));
  const steps = [-1, 1, -columns, columns];
  const regions: number[][] = [];
  for (let start = 0; start < isOpen.length; start++) {
    if (!isOpen[start]) continue;
    isOpen[start] = 0;
    const region = [start];
    for (const cell of region) {
      for (const step of steps) {
        const next = cell + step;
        if (!isOpen[next] || colorDistance(pixels, cell, next) > MAX_GRADIENT_STEP) continue;
        isOpen[next] = 0;
        region.push(next);
      }
    }
    regions.push(region);
  }
  return regions;
}

/**
 * The coverage of what lies on a logo's base colour, such as the symbol on an app icon. `pixels` has
 * one for each cell of `grid`. Returns `undefined` for a photo, and for a logo with no such base.
 */
export function detailCoverage(
  pixels: Uint8ClampedArray,
  grid: ScalarField,
): ScalarField | undefined {
  const { columns } = grid;
  const regions = findRegions(pixels, columns);
  const visible = regions.reduce((sum, { length }) => sum + length, 0);
  const base = regions.reduce((most, each) => (each.length > most.length ? each : most), []);
  if (base.length < MIN_BASE_SHARE * visible || regions.length > MAX_REGION_SHARE * visible)
    return undefined;

  // The base also shows through the holes in a detail, where it is known by its colour.
  const binOf = (cell: number): number =>
    ((pixels[4 * cell] >> 4) << 8) | (pixels[4 * cell + 1] & 0xf0) | (pixels[4 * cell + 2] >> 4);
  const baseBins = new Set(base.map(binOf));
  const isBase = new Uint8Array(grid.values.length);
  for (const region of regions)
    if (baseBins.has(binOf(region[region.length >> 1]))) for (const i of region) isBase[i] = 1;

  const around = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1]);
  let area = 0;
  const coverage = grid.map((_, cell) => {
    if (isBase[cell] || !pixels[4 * cell + 3]) return 0;
    const opaque = around.map((step) => cell + step).filter((i) => pixels[4 * i + 3] >= MIN_ALPHA);
    const beside = opaque.find((i) => isBase[i]);
    let share = Number(opaque.length > 0);
    // A cell on the edge is a mix of the base and the detail.
    if (beside !== undefined) {
      const contrast = Math.max(...opaque.map((i) => colorDistance(pixels, beside, i)));
      share = colorDistance(pixels, beside, cell) / Math.max(contrast, 4 * MAX_GRADIENT_STEP);
    }
    const value = (MathUtils.clamp(share, 0, 1) * pixels[4 * cell + 3]) / 255;
    area += value;
    return value;
  });
  return area > MIN_DETAIL_SHARE * visible ? coverage : undefined;
}
