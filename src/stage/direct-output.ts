import type { WebGLRenderer } from 'three';
import { canvasOf, createRenderer, isLost } from './gl-context.js';
import type { RenderJob } from './render-job.js';

/** Draws a tag on its canvas's own WebGL context, which saves a snapshot and a copy per frame. */
export class DirectOutput {
  readonly kind = 'direct';
  readonly renderer: WebGLRenderer;
  /** Called when the context is lost. The canvas is then of no more use. */
  onInvalidated?: () => void;
  readonly canvas: OffscreenCanvas;

  constructor(
    private readonly context: WebGL2RenderingContext,
    private readonly onDispose: () => void,
  ) {
    this.renderer = createRenderer(context);
    this.canvas = canvasOf(context);
    this.canvas.addEventListener('webglcontextlost', () => this.onInvalidated?.());
  }

  get isLost(): boolean {
    return isLost(this.context);
  }

  /** The whole picture is drawn: keeping the drawing buffer would cost a copy of it. */
  render(job: RenderJob): void {
    const { renderer, canvas } = this;
    const { widthPixels: width, heightPixels: height } = job.frame;
    try {
      if (canvas.width !== width || canvas.height !== height)
        renderer.setSize(width, height, false);
      renderer.setViewport(0, 0, width, height);
      renderer.setScissor(0, 0, width, height);
      renderer.clear(true, true, false);
      job.render(renderer);
      if (!this.isLost) job.presented();
    } catch (error) {
      job.fail(error);
    }
  }

  /** Call it in the task that drew the picture: the drawing buffer is cleared afterwards. */
  toBlob(options?: ImageEncodeOptions): Promise<Blob> {
    return this.canvas.convertToBlob(options);
  }

  /** Browsers allow few contexts, so this one is given up without waiting for garbage collection. */
  dispose(): void {
    this.onInvalidated = undefined;
    this.renderer.dispose();
    if (!this.isLost) this.context.getExtension('WEBGL_lose_context')?.loseContext();
    this.onDispose();
  }
}
