/** An axis-aligned rectangle. y points down, as in CSS. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where the two do not overlap, its right or bottom edge lies before its left or top edge. */
export const intersection = (first: Bounds, second: Bounds): Bounds => ({
  left: Math.max(first.left, second.left),
  top: Math.max(first.top, second.top),
  right: Math.min(first.right, second.right),
  bottom: Math.min(first.bottom, second.bottom),
});
