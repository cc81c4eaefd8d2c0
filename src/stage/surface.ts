import type { Protocol, View } from '../bridge/protocol.js';
import type { Cell } from './atlas.js';
import { Damage } from './damage.js';
import type { Effect, FrameInfo } from './effect.js';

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
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly damage = new Damage();
  private rateFrames = 0;
  private rateSinceMs = 0;
  private framesPerSecond = 0;

  constructor(readonly canvas: OffscreenCanvas) {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('the canvas has no 2D context');
    this.context = context;
  }

  /** Poses an effect, and returns the pixels that must be drawn anew. */
  patchFor(effect: Effect<Protocol>, frame: FrameInfo, bleed: number): Cell {
    if (!this.fits(frame)) this.damage.isTotal = true;
    return this.damage.patchFor(effect, frame, bleed);
  }

  /** Resizing clears a canvas, so it happens only here, together with the new picture. */
  copy(snapshot: CanvasImageSource, cell: Cell, patch: Cell, frame: FrameInfo): void {
    const { canvas, context } = this;
    if (!this.fits(frame)) {
      canvas.width = frame.widthPixels;
      canvas.height = frame.heightPixels;
    }
    context.save();
    if (patch.width < canvas.width || patch.height < canvas.height) {
      context.beginPath();
      context.rect(patch.x, patch.y, patch.width, patch.height);
      context.clip();
    }
    context.globalCompositeOperation = 'copy';
    // Without a GPU, the clip costs less than a source rectangle would.
    context.drawImage(snapshot, patch.x - cell.x, patch.y - cell.y);
    context.restore();
    this.damage.mend();
  }

  /** Runs `drawDebugOverlay` with the context in CSS px, and writes the frame rate over it. */
  annotate(view: View, pixelRatio: number, drawDebugOverlay: () => void): void {
    const { context } = this;
    this.damage.isTotal = true;
    context.save();
    context.scale(pixelRatio, pixelRatio);
    context.translate(view.bleed, view.bleed);
    context.save();
    context.strokeStyle = context.fillStyle = '#00c2a8';
    context.beginPath();
    drawDebugOverlay();
    context.restore();
    context.fillStyle = '#000b';
    context.fillRect(0, 0, 112, 20);
    context.fillStyle = '#fff';
    context.font = '12px monospace';
    context.fillText(`${this.countFrame()} fps ×${pixelRatio.toFixed(2)}`, 5, 14);
    context.restore();
  }

  private fits({ widthPixels, heightPixels }: FrameInfo): boolean {
    return this.canvas.width === widthPixels && this.canvas.height === heightPixels;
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
