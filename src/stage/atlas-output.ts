import type { WebGLRenderer } from 'three';
import { createContext2D, type Context2D } from '../bridge/context-2d.js';
import type { StageCanvas } from '../bridge/messages.js';
import type { PixelRect } from './atlas-packing.js';
import type { AtlasRenderer } from './atlas-renderer.js';
import type { RenderJob } from './render-job.js';

/** Draws a tag in the shared atlas, and copies the result to the tag's 2D canvas. */
export class AtlasOutput {
  readonly kind = 'atlas';
  readonly context: Context2D;
  /** Called when the browser has cleared the canvas, after it lost the GPU. */
  onInvalidated?: () => void;

  constructor(
    readonly canvas: StageCanvas,
    private readonly atlas: AtlasRenderer,
  ) {
    const context = canvas.getContext('2d') as Context2D | null;
    if (!context) throw new Error('the canvas has no 2D context');
    this.context = context;
    canvas.addEventListener('contextrestored', () => this.onInvalidated?.());
  }

  get renderer(): WebGLRenderer | undefined {
    return this.atlas.renderer;
  }

  /** The job is drawn at the atlas's next `flush()`. */
  render(job: RenderJob): void {
    this.atlas.add(job, (snapshot, cell) => this.copy(snapshot, cell, job));
  }

  toBlob(options?: ImageEncodeOptions): Promise<Blob> {
    const { canvas } = this.context;
    if (canvas instanceof OffscreenCanvas) return canvas.convertToBlob(options);
    const copy = createContext2D(this.canvas.width, this.canvas.height);
    copy.drawImage(canvas, 0, 0);
    return copy.canvas.convertToBlob(options);
  }

  dispose(): void {
    this.onInvalidated = undefined;
  }

  /** Resizing clears a canvas, so it happens only here, together with the new picture. */
  private copy(snapshot: CanvasImageSource, cell: PixelRect, { region, frame }: RenderJob): void {
    const { canvas, context } = this;
    if (canvas.width !== frame.widthPixels || canvas.height !== frame.heightPixels) {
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
  }
}
