import { Extent } from '../../../../geometry/extent.js';

/** In place of a colour: the star takes one of `colors`. */
export const TINTED = -1;
/** Each star has x, y, colour and brightness. */
export const FLOATS_PER_STAR = 4;
/** Stars are stored in whole rows of this many, so that they can be a texture. */
export const STARS_PER_ROW = 512;

/** The places of the stars that form one shape. Neighbours in the list lie close together. */
export class StarShape {
  /** x and y run from -0.5 to 0.5 over the shape's rectangle. A colour is 0xRRGGBB. */
  readonly stars: Float32Array;
  readonly extent = new Extent();
  count = 0;
  /** Multiplies the bloom at a place: below 1 behind dust, and above 1 in bright gas. */
  transmittance?: (x: number, y: number) => number;

  constructor(
    capacity: number,
    /** The mean distance between stars, as a fraction of the width. */
    readonly spacing: number,
    readonly aspectRatio: number,
  ) {
    const rows = Math.max(1, Math.ceil(capacity / STARS_PER_ROW));
    this.stars = new Float32Array(rows * STARS_PER_ROW * FLOATS_PER_STAR);
  }

  add(x: number, y: number, color: number, brightness: number): void {
    const { stars } = this;
    const at = FLOATS_PER_STAR * this.count++;
    this.extent.addPoint(x, y);
    stars[at] = x;
    stars[at + 1] = y;
    stars[at + 2] = color;
    stars[at + 3] = brightness;
  }
}

export const packColor = (red: number, green: number, blue: number): number =>
  (red << 16) | (green << 8) | blue;
