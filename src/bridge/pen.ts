export type Pen = OffscreenCanvasRenderingContext2D;

/** A blank canvas that is drawn in memory, so that reading it never waits for the GPU. */
export function createPen(width: number, height: number): Pen {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error(`the browser has no canvas of ${width}×${height} pixels to spare`);
  return pen;
}
