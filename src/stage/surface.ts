import type { View } from '../bridge/protocol.js';
import type { Cell } from './atlas.js';

/** A 4K screen's worth. */
const MAX_PIXELS = 3840 * 2160;

/** The highest pixel ratio at which a view fits the GPU's surface and the pixel budget. */
export function affordableRatio(view: View, maxSide: number): number {
  const width = view.width + 2 * view.bleed;
  const height = view.height + 2 * view.bleed;
  return Math.min(
    view.pixelRatio,
    maxSide / width,
    maxSide / height,
    Math.sqrt(MAX_PIXELS / width / height),
  );
}

/** A tag's own canvas. */
export class Surface {
  readonly pen: OffscreenCanvasRenderingContext2D;
  private rateFrames = 0;
  private rateSinceMs = 0;
  private framesPerSecond = 0;

  constructor(readonly canvas: OffscreenCanvas) {
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('the canvas has no 2D context');
    this.pen = pen;
  }

  /** Resizing clears a canvas, so it happens only here, together with the new picture. */
  copy(snapshot: CanvasImageSource, { x, y, width, height }: Cell): void {
    const { canvas, pen } = this;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    pen.globalCompositeOperation = 'copy';
    pen.drawImage(snapshot, x, y, width, height, 0, 0, width, height);
  }

  /** Runs `drawSkeleton` with the pen in CSS px, and writes the frame rate over it. */
  annotate(view: View, pixelRatio: number, drawSkeleton: () => void): void {
    const { pen } = this;
    pen.save();
    pen.globalCompositeOperation = 'source-over';
    pen.scale(pixelRatio, pixelRatio);
    pen.translate(view.bleed, view.bleed);
    pen.save();
    pen.strokeStyle = pen.fillStyle = '#00c2a8';
    pen.beginPath();
    drawSkeleton();
    pen.restore();
    pen.fillStyle = '#000b';
    pen.fillRect(0, 0, 112, 20);
    pen.fillStyle = '#fff';
    pen.font = '12px monospace';
    pen.fillText(`${this.countFrame()} fps ×${pixelRatio.toFixed(2)}`, 5, 14);
    pen.restore();
  }

  private countFrame(): number {
    const nowMs = performance.now();
    this.rateFrames++;
    if (nowMs - this.rateSinceMs >= 500) {
      this.framesPerSecond = Math.round((1000 * this.rateFrames) / (nowMs - this.rateSinceMs));
      this.rateFrames = 0;
      this.rateSinceMs = nowMs;
    }
    return this.framesPerSecond;
  }
}
