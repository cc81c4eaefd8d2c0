import { MathUtils } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { Extent } from '../../../../geometry/extent.js';
import { FLOATS_PER_STAR, TINTED, type StarShape } from './star-shape.js';

const { lerp } = MathUtils;

/** Texels along the shape's longer side, and around it. */
const LONG_SIDE = 112;
const MARGIN = 12;
const BLUR_PASSES = 3;
const BLUR_RADIUS = 2;
/** More stars would not change so soft a picture. */
const MAX_SAMPLES = 40_000;
/** How far the bloom shows beyond the stars, as a fraction of the shape's longer side. */
export const GLOW_REACH = (BLUR_PASSES * BLUR_RADIUS) / LONG_SIDE;
/** The share of the full range that an evenly filled shape takes. Denser places may be brighter. */
const FILLED_LEVEL = 0.25;
/** Dust has this many texels along each one of the bloom. */
const DUST_DETAIL = 5;

export interface ShapeGlow {
  /** The light of the stars that have their own colour, and in alpha that of the tinted ones. */
  texels: Uint8ClampedArray;
  width: number;
  height: number;
  /** Its width and height over the shape's. */
  scale: [number, number];
  /** Left, top, right and bottom of the texels that have light, from 0 to 1. */
  litArea: number[];
}

function litAreaOf(texels: Uint8ClampedArray, width: number, height: number): number[] {
  const lit = new Extent();
  texels.forEach((value, at) => {
    // A filtered texel reaches the middles of its neighbours.
    if (value) lit.addPoint(((at >> 2) % width) + 0.5, Math.floor(at / 4 / width) + 0.5, 1);
  });
  return [lit.left / width, lit.top / height, lit.right / width, lit.bottom / height].map((edge) =>
    MathUtils.clamp(edge, 0, 1),
  );
}

/** A box blur between values that lie `step` apart. The margin keeps rows from mixing. */
function blur(values: Float32Array, step: number): Float32Array {
  const reach = BLUR_RADIUS * step;
  const blurred = new Float32Array(values.length);
  for (let at = reach; at < values.length - reach; at++) {
    let sum = 0;
    for (let offset = -reach; offset <= reach; offset += step) sum += values[at + offset];
    blurred[at] = sum / (2 * BLUR_RADIUS + 1);
  }
  return blurred;
}

/** Enlarges the bloom, and dims it where there is dust. */
async function withDust(
  { texels, width, height, scale, litArea }: ShapeGlow,
  transmittance: (x: number, y: number) => number,
): Promise<ShapeGlow> {
  const [columns, rows] = [width, height].map((side) => DUST_DETAIL * (side - 1));
  const dusty = new Uint8ClampedArray(4 * columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [column / DUST_DETAIL, row / DUST_DETAIL];
      const from = 4 * (Math.floor(y) * width + Math.floor(x));
      const passed = transmittance(
        (column / columns - 0.5) * scale[0],
        (row / rows - 0.5) * scale[1],
      );
      for (let channel = 0; channel < 4; channel++) {
        const [above, below] = [from + channel, from + channel + 4 * width];
        const top = lerp(texels[above], texels[above + 4], x % 1);
        const bottom = lerp(texels[below], texels[below + 4], x % 1);
        // Dust takes blue before red. The texels are square roots.
        const dimming = channel ? Math.sqrt(passed) : Math.cbrt(passed);
        dusty[4 * (row * columns + column) + channel] = lerp(top, bottom, y % 1) * dimming;
      }
    }
    await yieldIfNeeded();
  }
  return { texels: dusty, width: columns, height: rows, scale, litArea };
}

/** A small, blurred picture of a shape, for the bloom behind its stars. */
export async function glowOf({
  stars,
  count,
  spacing,
  aspectRatio,
  transmittance,
}: StarShape): Promise<ShapeGlow> {
  const columns = LONG_SIDE * Math.min(1, aspectRatio);
  const rows = columns / aspectRatio;
  const [width, height] = [columns, rows].map((side) => Math.ceil(side) + 2 * MARGIN);
  let light: Float32Array = new Float32Array(4 * width * height);
  const stride = Math.ceil(count / MAX_SAMPLES);
  const weight = 255 * FILLED_LEVEL * stride * (spacing * columns) ** 2;
  for (let star = 0; star < count; star += stride) {
    const at = FLOATS_PER_STAR * star;
    const texel =
      4 *
      (Math.floor(stars[at + 1] * rows + height / 2) * width +
        Math.floor(stars[at] * columns + width / 2));
    const color = stars[at + 2];
    const amount = weight * stars[at + 3];
    if (color === TINTED) light[texel + 3] += amount;
    else
      for (let channel = 0; channel < 3; channel++)
        light[texel + channel] += (amount * ((color >> (16 - 8 * channel)) & 255)) / 255;
  }
  for (let pass = 0; pass < BLUR_PASSES; pass++) {
    await yieldIfNeeded();
    light = blur(blur(light, 4), 4 * width);
  }
  // Stored as square roots, or the faint edge would have visible steps.
  const texels = new Uint8ClampedArray(light.map((value) => Math.sqrt(255 * value)));
  const glow: ShapeGlow = {
    texels,
    width,
    height,
    scale: [width / columns, height / rows],
    litArea: litAreaOf(texels, width, height),
  };
  return transmittance ? withDust(glow, transmittance) : glow;
}
