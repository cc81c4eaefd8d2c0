import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
} from 'three';
import { seededRandom } from '../../../geometry/random.js';

const SIZE = 256;
/** The lattice of each octave, in cells across the tile. */
const OCTAVE_CELLS = [6, 13, 27, 59];
const GRADIENT_GAIN = 7;

let texels: Uint8Array | undefined;

/** Fractal value noise that tiles, with a mean of 0. */
function fractalNoise(): Float32Array {
  const random = seededRandom(7);
  const heights = new Float32Array(SIZE * SIZE);
  for (const [octave, cells] of OCTAVE_CELLS.entries()) {
    const lattice = Float32Array.from(
      { length: cells * cells },
      () => (random() - 0.5) * 0.62 * 0.5 ** octave,
    );
    const cellOf = Uint8Array.from({ length: SIZE }, (_, at) => (at * cells) / SIZE);
    const weights = Float32Array.from(cellOf, (cell, at) =>
      MathUtils.smoothstep((at * cells) / SIZE - cell, 0, 1),
    );
    const line = new Float32Array(cells + 1);
    for (let y = 0; y < SIZE; y++) {
      const [above, below] = [cellOf[y] * cells, ((cellOf[y] + 1) % cells) * cells];
      for (let cell = 0; cell <= cells; cell++)
        line[cell] = MathUtils.lerp(
          lattice[above + (cell % cells)],
          lattice[below + (cell % cells)],
          weights[y],
        );
      for (let x = 0; x < SIZE; x++)
        heights[y * SIZE + x] +=
          line[cellOf[x]] + (line[cellOf[x] + 1] - line[cellOf[x]]) * weights[x];
    }
  }
  return heights;
}

function noiseTexels(): Uint8Array {
  const heights = fractalNoise();
  const bytes = new Uint8ClampedArray(4 * SIZE * SIZE);
  const heightAt = (x: number, y: number): number =>
    heights[(y & (SIZE - 1)) * SIZE + (x & (SIZE - 1))];
  for (let y = 0, at = 0; y < SIZE; y++)
    for (let x = 0; x < SIZE; x++) {
      bytes[at++] = 127.5 + 255 * heightAt(x, y);
      bytes[at++] = 127.5 + (255 * GRADIENT_GAIN * (heightAt(x + 1, y) - heightAt(x - 1, y))) / 2;
      bytes[at++] = 127.5 + (255 * GRADIENT_GAIN * (heightAt(x, y + 1) - heightAt(x, y - 1))) / 2;
      bytes[at++] = 127.5 + 255 * heightAt(2 * y + 91, 2 * x + 37);
    }
  return new Uint8Array(bytes.buffer);
}

/** Noise in r, its gradient in g and b, and finer noise in a. Each is centred on 0.5. */
export function createNoiseTexture(): DataTexture {
  const texture = new DataTexture((texels ??= noiseTexels()), SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}
