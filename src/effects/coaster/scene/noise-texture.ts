import { DataTexture, LinearFilter, MathUtils, RepeatWrapping } from 'three';
import { seededRandom } from '../../../geometry/random.js';

const SIZE = 256;
/** The lattice of each octave, in cells across the tile. */
const OCTAVE_CELLS = [6, 13, 27, 59, 113];
const GRADIENT_GAIN = 3.5;

let texels: Uint8Array | undefined;

// The work is split by rows because the engine optimises a small function after a few calls, and
// one long loop much later.

/** Adds `cells` values, smoothly interpolated and wrapped, to every texel of a row. */
function addRow(row: Float32Array, values: Float32Array, cells: number): void {
  for (let x = 0; x < SIZE; x++) {
    const cell = Math.floor((x * cells) / SIZE);
    const share = (x * cells) / SIZE - cell;
    const rise = values[(cell + 1) % cells] - values[cell];
    row[x] += values[cell] + rise * share * share * (3 - 2 * share);
  }
}

function blendRows(row: Float32Array, from: Float32Array, to: Float32Array, share: number): void {
  for (let x = 0; x < SIZE; x++) row[x] += from[x] + (to[x] - from[x]) * share;
}

function packRow(bytes: Uint8ClampedArray, rows: Float32Array[], y: number): void {
  const [above, row, below] = [SIZE - 1, 0, 1].map((step) => rows[(y + step) % SIZE]);
  for (let x = 0, at = 4 * SIZE * y; x < SIZE; x++, at += 4) {
    bytes[at] = 128 + row[x];
    bytes[at + 1] = 128 + GRADIENT_GAIN * (row[(x + 1) % SIZE] - row[(x + SIZE - 1) % SIZE]);
    bytes[at + 2] = 128 + GRADIENT_GAIN * (below[x] - above[x]);
  }
}

/** Fractal value noise that tiles. */
function noiseTexels(): Uint8Array {
  const random = seededRandom(7);
  const emptyRows = (length: number): Float32Array[] =>
    Array.from({ length }, () => new Float32Array(SIZE));
  const rows = emptyRows(SIZE);
  for (const [octave, cells] of OCTAVE_CELLS.entries()) {
    const amplitude = 158 * 0.48 ** octave;
    const lattice = emptyRows(cells);
    const randomValue = (): number => (random() - 0.5) * amplitude;
    for (const row of lattice) addRow(row, new Float32Array(cells).map(randomValue), cells);
    for (const [y, row] of rows.entries()) {
      const cell = Math.floor((y * cells) / SIZE);
      const share = MathUtils.smoothstep((y * cells) / SIZE - cell, 0, 1);
      blendRows(row, lattice[cell], lattice[(cell + 1) % cells], share);
    }
  }
  const bytes = new Uint8ClampedArray(4 * SIZE * SIZE);
  for (let y = 0; y < SIZE; y++) packRow(bytes, rows, y);
  return new Uint8Array(bytes.buffer);
}

/**
 * Noise in r, and its gradient in g and b, each centred on 0.5. It has no mipmaps, which are slow
 * to read without a GPU: the shaders fade it out at a distance instead.
 */
export function createNoiseTexture(): DataTexture {
  const texture = new DataTexture((texels ??= noiseTexels()), SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
