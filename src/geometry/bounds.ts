/** An axis-aligned rectangle. y points down, as in CSS. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
