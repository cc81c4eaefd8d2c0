import type { Bounds } from '../geometry/bounds.js';
import { BoxMapping } from '../session/box-mapping.js';

/** CSS px. Scrolling by a fraction of a pixel moves client rectangles by less than this. */
const TOLERANCE = 0.05;

export const isClose = (first: number, second: number): boolean =>
  Math.abs(first - second) < TOLERANCE;

export const isSameBounds = (first: Bounds, second: Bounds): boolean =>
  (['left', 'top', 'right', 'bottom'] as const).every((side) => isClose(first[side], second[side]));

export const overlaps = (first: Bounds, second: Bounds): boolean =>
  first.left <= second.right &&
  first.right >= second.left &&
  first.top <= second.bottom &&
  first.bottom >= second.top;

/** Converts client rectangles to CSS px of a tag's box, through any transform of the tag. */
export class LocalSpace {
  /** The box itself. */
  bounds: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  private readonly mapping: BoxMapping;
  private toFractions?: (clientX: number, clientY: number) => [number, number];

  constructor(
    private readonly box: HTMLElement,
    signal: AbortSignal,
  ) {
    this.mapping = new BoxMapping(box, signal);
  }

  /** Call it in each task that converts rectangles, because the page may have scrolled. */
  measure(): void {
    const { width, height } = getComputedStyle(this.box);
    this.bounds = { left: 0, top: 0, right: parseFloat(width), bottom: parseFloat(height) };
    this.toFractions = this.mapping.measure();
  }

  /** `undefined` while the tag's box has no area. */
  convert({ left, top, right, bottom }: Bounds): Bounds | undefined {
    const corners = [left, right].flatMap((x) =>
      [top, bottom].map((y) => this.toFractions?.(x, y) ?? [NaN, NaN]),
    );
    const xs = corners.map(([across]) => across * this.bounds.right);
    const ys = corners.map(([, down]) => down * this.bounds.bottom);
    if (![...xs, ...ys].every(Number.isFinite)) return undefined;
    return {
      left: Math.min(...xs),
      top: Math.min(...ys),
      right: Math.max(...xs),
      bottom: Math.max(...ys),
    };
  }
}
