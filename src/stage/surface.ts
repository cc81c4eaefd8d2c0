import type { Protocol, View } from '../bridge/protocol.js';
import type { Cell } from './atlas.js';
import { Damage } from './damage.js';
import type { Effect, Moment } from './effect.js';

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
  readonly damage = new Damage();
  private rateFrames = 0;
  private rateSinceMs = 0;
  private framesPerSecond = 0;

  constructor(readonly canvas: OffscreenCanvas) {
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('the canvas has no 2D context');
    this.pen = pen;
  }

  /** Poses an effect, and returns the pixels that must be drawn anew. */
  patchFor(effect: Effect<Protocol>, moment: Moment, bleed: number): Cell {
    if (!this.fits(moment)) this.damage.isTotal = true;
    return this.damage.patchFor(effect, moment, bleed);
  }

  /** Resizing clears a canvas, so it happens only here, together with the new picture. */
  copy(snapshot: CanvasImageSource, cell: Cell, patch: Cell, moment: Moment): void {
    const { canvas, pen } = this;
    if (!this.fits(moment)) {
      canvas.width = moment.widthPixels;
      canvas.height = moment.heightPixels;
    }
    pen.save();
    if (patch.width < canvas.width || patch.height < canvas.height) {
      pen.beginPath();
      pen.rect(patch.x, patch.y, patch.width, patch.height);
      pen.clip();
    }
    pen.globalCompositeOperation = 'copy';
    // Without a GPU, the clip costs less than a source rectangle would.
    pen.drawImage(snapshot, patch.x - cell.x, patch.y - cell.y);
    pen.restore();
    this.damage.mend();
  }

  /** Runs `drawSkeleton` with the pen in CSS px, and writes the frame rate over it. */
  annotate(view: View, pixelRatio: number, drawSkeleton: () => void): void {
    const { pen } = this;
    this.damage.isTotal = true;
    pen.save();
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

  private fits({ widthPixels, heightPixels }: Moment): boolean {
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
