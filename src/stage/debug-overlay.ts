import type { Context2D } from '../bridge/context-2d.js';

const RATE_WINDOW_MS = 500;

/** What `debug` draws over a picture: the effect's construction lines and the frame rate. */
export class DebugOverlay {
  private frames = 0;
  private sinceMs = 0;
  private framesPerSecond = 0;

  /** `drawLines` gets the context in CSS px from the box's top-left corner. */
  draw(context: Context2D, bleed: number, pixelRatio: number, drawLines: () => void): void {
    context.save();
    context.scale(pixelRatio, pixelRatio);
    context.translate(bleed, bleed);
    context.save();
    context.strokeStyle = context.fillStyle = '#00c2a8';
    context.beginPath();
    drawLines();
    context.restore();
    context.fillStyle = '#000b';
    context.fillRect(0, 0, 112, 20);
    context.fillStyle = '#fff';
    context.font = '12px monospace';
    context.fillText(`${this.countFrame()} fps ×${pixelRatio.toFixed(2)}`, 5, 14);
    context.restore();
  }

  private countFrame(): number {
    const nowMs = performance.now();
    this.frames++;
    if (nowMs - this.sinceMs >= RATE_WINDOW_MS) {
      this.framesPerSecond = Math.round((1000 * this.frames) / (nowMs - this.sinceMs));
      this.frames = 0;
      this.sinceMs = nowMs;
    }
    return this.framesPerSecond;
  }
}
