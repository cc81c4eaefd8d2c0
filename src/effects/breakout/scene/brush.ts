import type { Rgba } from '../../../params/param.js';
import { QuadBatch } from './quad-batch.js';

/** Quads that take the colour in which it was last dipped. */
export class Brush extends QuadBatch {
  /** Premultiplied. */
  protected readonly paint = new Float32Array(4);

  /** With `shine` at 1 the colour adds light, and covers nothing. */
  dip(color: Rgba, opacity = 1, shine = 0): this {
    const { paint } = this;
    const alpha = color[3] * opacity;
    paint[0] = color[0] * alpha;
    paint[1] = color[1] * alpha;
    paint[2] = color[2] * alpha;
    paint[3] = alpha * (1 - shine);
    return this;
  }
}
