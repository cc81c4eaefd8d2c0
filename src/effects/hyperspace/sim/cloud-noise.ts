import { seededRandom } from '../../../geometry/random.js';

export const NOISE_SIZE = 512;
const COARSEST_SIDE = 4;
/** The finest detail spans two texels, so that the shader need not interpolate. */
const FINEST_SIDE = NOISE_SIZE / 2;
/** Each octave's amplitude, as a fraction of the previous one's. */
const OCTAVE_GAIN = 0.66;
/** Domain warping: texels by which the noise displaces itself, which stretches blobs into wisps. */
const DOMAIN_WARP = 16;
/** Of 255, for one standard deviation. */
const CONTRAST = 40;

/** Doubles a tiling square's side, along a quadratic B-spline. */
function upsample(coarse: Float32Array, side: number): Float32Array {
  const fine = new Float32Array(4 * side * side);
  const wrap = side - 1;
  for (let y = 0, at = 0; y < 2 * side; y++) {
    const nearRow = (y >> 1) * side;
    const farRow = (((y >> 1) + (y & 1 ? 1 : -1)) & wrap) * side;
    for (let x = 0; x < 2 * side; x++) {
      const near = x >> 1;
      const far = (near + (x & 1 ? 1 : -1)) & wrap;
      const sides = coarse[nearRow + far] + coarse[farRow + near];
      fine[at++] = (9 * coarse[nearRow + near] + 3 * sides + coarse[farRow + far]) / 16;
    }
  }
  return fine;
}

/** Fractal noise with a mean of 0 and a standard deviation of 1. */
function fractalNoise(): Float32Array {
  const random = seededRandom(7);
  let field: Float32Array = new Float32Array(COARSEST_SIDE ** 2);
  for (let side = COARSEST_SIDE, strength = 1; side <= FINEST_SIDE; side *= 2) {
    for (let at = 0; at < field.length; at++) field[at] += strength * (random() - 0.5);
    // The coarsest octave is no stronger than the next, or whole quarters of the sky would be bare.
    if (side > COARSEST_SIDE) strength *= OCTAVE_GAIN;
    field = upsample(field, side);
  }
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < field.length; at++) {
    sum += field[at];
    squares += field[at] * field[at];
  }
  const mean = sum / field.length;
  const deviation = Math.sqrt(squares / field.length - mean * mean);
  for (let at = 0; at < field.length; at++) field[at] = (field[at] - mean) / deviation;
  return field;
}

/** Averages each texel with its two neighbours, which lie `step` away on lines `lineStep` apart. */
function smooth(tile: Float32Array, step: number, lineStep: number): void {
  for (let line = 0; line < NOISE_SIZE; line++) {
    const start = line * lineStep;
    const end = start + (NOISE_SIZE - 1) * step;
    const first = tile[start];
    let before = tile[end];
    for (let at = start; at <= end; at += step) {
      const own = tile[at];
      tile[at] = (before + own + (at === end ? first : tile[at + step])) / 3;
      before = own;
    }
  }
}

let clouds: Uint8ClampedArray | undefined;

/** A tileable square of cloud noise with a mean of 128. All tags share it; a seed picks a part of it. */
export function cloudNoise(): Uint8ClampedArray {
  if (clouds) return clouds;
  const field = fractalNoise();
  const wrap = NOISE_SIZE - 1;
  const sample = (x: number, y: number): number => field[(y & wrap) * NOISE_SIZE + (x & wrap)];
  const wisps = new Float32Array(field.length);
  for (let y = 0, at = 0; y < NOISE_SIZE; y++) {
    for (let x = 0; x < NOISE_SIZE; x++) {
      // The offsets only pick unrelated parts of the field.
      const displaced = sample(
        x + DOMAIN_WARP * sample(x + 170, y + 60),
        y + DOMAIN_WARP * sample(x + 90, y + 290),
      );
      wisps[at++] = 128 + CONTRAST * displaced;
    }
  }
  // The shader dithers between neighbouring texels, and a steep step would show as a pattern.
  smooth(wisps, 1, NOISE_SIZE);
  smooth(wisps, NOISE_SIZE, 1);
  return (clouds = new Uint8ClampedArray(wisps));
}

/** Each texel of the clouds, with the value 3.5 texels to its right, so that one read gives both. */
export function cloudPairs(): Uint8ClampedArray {
  const texels = cloudNoise();
  const pairs = new Uint8ClampedArray(2 * texels.length);
  for (let at = 0; at < texels.length; at++) {
    const row = at - (at % NOISE_SIZE);
    pairs[2 * at] = texels[at];
    pairs[2 * at + 1] =
      (texels[row + ((at + 3) % NOISE_SIZE)] + texels[row + ((at + 4) % NOISE_SIZE)]) / 2;
  }
  return pairs;
}
