import type { Rgba } from '../../../params/param.js';
import { QuadBatch } from './quad-batch.js';

/** A quad batch in which each new quad takes the current colour. */
export class ColoredQuadBatch extends QuadBatch {
  /** Premultiplied. */
  protected readonly vertexColor = new Float32Array(4);

  /** `additive` goes from normal alpha blending at 0 to additive blending at 1. */
  setColor(color: Rgba, opacity = 1, additive = 0): this {
    const { vertexColor } = this;
    const alpha = color[3] * opacity;
    vertexColor[0] = color[0] * alpha;
    vertexColor[1] = color[1] * alpha;
    vertexColor[2] = color[2] * alpha;
    vertexColor[3] = alpha * (1 - additive);
    return this;
  }
}
