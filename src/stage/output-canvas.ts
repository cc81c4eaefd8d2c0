import { createContext2D, type Context2D } from '../bridge/context-2d.js';
import type { StageCanvas } from '../bridge/messages.js';
import type { Protocol, View } from '../bridge/protocol.js';
import type { PixelRect } from './atlas-packing.js';
import { DirtyRegion } from './dirty-region.js';
import type { Effect, FrameInfo } from './effect.js';

/** A 4K screen's worth. */
const MAX_PIXELS = 3840 * 2160;

/** The highest pixel ratio at which a view fits the GPU's surface and the pixel budget. */
export function maxPixelRatio(view: View, maxSide: number): number {
  const width = view.width + 2 * view.bleed;
  const height = view.height + 2 * view.bleed;
  return Math.min(
    view.pixelRatio,
    maxSide / width,
    maxSide / height,
    Math.sqrt(MAX_PIXELS / width / height),
  );
}

/** The canvas that shows a tag on the page. */
export class OutputCanvas {
  /** Called when the browser has cleared the canvas, after it lost the GPU. */
  onRestored?: () => void;
  private readonly context: Context2D;
  readonly dirtyRegion = new DirtyRegion();
  private rateFrames = 0;
  private rateSinceMs = 0;
  private framesPerSecond = 0;

  constructor(private readonly canvas: StageCanvas) {
    const context = canvas.getContext('2d') as Context2D | null;
    if (!context) throw new Error('the canvas has no 2D context');
    this.context = context;
    canvas.addEventListener('contextrestored', () => this.onRestored?.());
  }

  toBlob(options?: ImageEncodeOptions): Promise<Blob> {
    const { canvas } = this.context;
    if (canvas instanceof OffscreenCanvas) return canvas.convertToBlob(options);
    const copy = createContext2D(this.canvas.width, this.canvas.height);
    copy.drawImage(canvas, 0, 0);
    return copy.canvas.convertToBlob(options);
  }

  /** Has an effect prepare its frame, and returns the pixels that must be redrawn. */
  regionToDraw(effect: Effect<Protocol>, frame: FrameInfo, bleed: number): PixelRect {
    if (!this.fits(frame)) this.dirtyRegion.invalidate();
    return this.dirtyRegion.regionToDraw(effect, frame, bleed);
  }

  /** Resizing clears a canvas, so it happens only here, together with the new picture. */
  copy(snapshot: CanvasImageSource, cell: PixelRect, region: PixelRect, frame: FrameInfo): void {
    const { canvas, context } = this;
    if (!this.fits(frame)) {
      canvas.width = frame.widthPixels;
      canvas.height = frame.heightPixels;
    }
    context.save();
    if (region.width < canvas.width || region.height < canvas.height) {
      context.beginPath();
      context.rect(region.x, region.y, region.width, region.height);
      context.clip();
    }
    context.globalCompositeOperation = 'copy';
    // Without a GPU, the clip costs less than a source rectangle would.
    context.drawImage(snapshot, region.x - cell.x, region.y - cell.y);
    context.restore();
    this.dirtyRegion.markClean();
  }

  /** Runs `draw` with the context in CSS px, and writes the frame rate over it. */
  drawDebugOverlay(view: View, pixelRatio: number, draw: (context: Context2D) => void): void {
    const { context } = this;
    this.dirtyRegion.invalidate();
    context.save();
    context.scale(pixelRatio, pixelRatio);
    context.translate(view.bleed, view.bleed);
    context.save();
    context.strokeStyle = context.fillStyle = '#00c2a8';
    context.beginPath();
    draw(context);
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
