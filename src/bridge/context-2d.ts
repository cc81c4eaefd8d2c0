export type Context2D = OffscreenCanvasRenderingContext2D;

/** A blank canvas that is drawn in memory, so that reading it never waits for the GPU. */
export function createContext2D(width: number, height: number): Context2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`the browser has no canvas of ${width}×${height} pixels to spare`);
  return context;
}
