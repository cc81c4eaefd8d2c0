import type { Protocol } from '../bridge/protocol.js';
import { Extent } from '../geometry/extent.js';
import type { PixelRect } from './atlas-packing.js';
import type { Effect, FrameInfo } from './effect.js';

/** Pixels. Coarse, so that the atlas need not change its size on every frame. */
const GRID = 32;

/** The whole grid squares that cover `from` to `to`, within `length`, and at least one pixel. */
function span(from: number, to: number, length: number): [start: number, size: number] {
  // The extra pixel is for the rounding of the picture's size, and of a triangle's edge.
  const start = Math.min(length - 1, Math.max(0, GRID * Math.floor((from - 1) / GRID)));
  const end = Math.min(length, GRID * Math.ceil((to + 1) / GRID));
  return [start, Math.max(1, end - start)];
}

/** The part of a tag's canvas that is out of date: where things move, and where they last were. */
export class DirtyRegion {
  /** No part of the canvas may be kept. */
  isFull = true;
  /** In CSS px from the box's top-left corner. */
  private readonly outdated = new Extent();
  private readonly moving = new Extent();

  /** Has an effect prepare its frame, and returns the pixels of its picture that must be drawn. */
  regionToDraw(
    effect: Pick<Effect<Protocol>, 'prepareFrame'>,
    frame: FrameInfo,
    bleed: number,
  ): PixelRect {
    effect.prepareFrame?.(frame, this.moving.clear());
    if (this.isFull || !effect.prepareFrame)
      return { x: 0, y: 0, width: frame.widthPixels, height: frame.heightPixels };
    const { left, top, right, bottom } = this.outdated.add(this.moving);
    const pixels = (place: number): number => (place + bleed) * frame.pixelRatio;
    const [x, width] = span(pixels(left), pixels(right), frame.widthPixels);
    const [y, height] = span(pixels(top), pixels(bottom), frame.heightPixels);
    return { x, y, width, height };
  }

  invalidate(): void {
    this.isFull = true;
  }

  /** The last region has reached the canvas. */
  markClean(): void {
    this.isFull = false;
    this.outdated.clear().add(this.moving);
  }
}
