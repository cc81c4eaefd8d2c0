import type { WebGLRenderer } from 'three';
import type { StageCanvas } from '../bridge/messages.js';
import { AtlasSize, packAtlas, type AtlasPage, type PixelRect } from './atlas-packing.js';
import { canvasOf, createRenderer, isLost, rendererName } from './gl-context.js';
import type { RenderJob } from './render-job.js';

/** Gets a canvas's WebGL context. Without a canvas, it makes one for the atlas. */
export type ContextFactory = (canvas?: StageCanvas) => WebGL2RenderingContext | null;

/** A job's place in the atlas. */
interface Cell extends PixelRect {
  readonly job: RenderJob;
  copyFrom(snapshot: CanvasImageSource, cell: PixelRect): void;
}

const MAX_SIDE = 8192;
const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 30_000;

/** Draws many tags into one atlas on one WebGL context, and has each copy its cell. */
export class AtlasRenderer {
  renderer?: WebGLRenderer;
  rendererName = '';
  /** The longest side of any picture, in pixels. */
  maxSide = MAX_SIDE;
  /** Called when drawing is possible again after a lost context. */
  onRestored?: () => void;
  private atlasSize = new AtlasSize();
  private cells: Cell[] = [];

  constructor(private readonly createContext: ContextFactory) {
    this.openContext();
  }

  get isAvailable(): boolean {
    return !!this.renderer && !isLost(this.renderer.getContext());
  }

  add(job: RenderJob, copyFrom: Cell['copyFrom']): void {
    this.cells.push({ ...job.region, job, copyFrom });
  }

  /** Draws the jobs that were added since the last call. */
  flush(): void {
    for (const page of packAtlas(this.cells.splice(0), this.maxSide)) {
      try {
        if (this.renderer) this.renderPage(this.renderer, page);
      } catch (error) {
        // A lost context is not the tags' fault. They are redrawn when it has been replaced.
        if (this.isAvailable) for (const { job } of page.cells) job.fail(error);
      }
    }
  }

  /** Frees the atlas's memory. */
  shrink(): void {
    this.atlasSize = new AtlasSize();
    this.renderer?.setSize(1, 1, false);
  }

  private renderPage(renderer: WebGLRenderer, page: AtlasPage<Cell>): void {
    const atlas = canvasOf(renderer.getContext());
    const { width, height } = this.atlasSize.fit(page);
    if (width !== atlas.width || height !== atlas.height) renderer.setSize(width, height, false);
    renderer.setScissorTest(false);
    renderer.clear(true, true, false);
    renderer.setScissorTest(true);
    for (const { x, y, job } of page.cells) {
      const { region, frame } = job;
      const pictureBottom = atlas.height - (y - region.y) - frame.heightPixels;
      renderer.setViewport(x - region.x, pictureBottom, frame.widthPixels, frame.heightPixels);
      renderer.setScissor(x, atlas.height - y - region.height, region.width, region.height);
      job.render(renderer);
    }
    if (!this.isAvailable) return;
    // One snapshot for all: each copy from the live canvas would wait for the GPU.
    const snapshot = atlas instanceof OffscreenCanvas ? atlas.transferToImageBitmap() : undefined;
    // A context that was lost just now gives a blank snapshot; the last picture is better.
    for (const cell of (this.isAvailable as boolean) ? page.cells : []) {
      try {
        cell.copyFrom(snapshot ?? atlas, cell);
        cell.job.presented();
      } catch (error) {
        cell.job.fail(error);
      }
    }
    snapshot?.close();
  }

  private openContext(): boolean {
    const gl = this.createContext();
    if (!gl) return false;
    const renderer = (this.renderer = createRenderer(gl));
    this.rendererName = rendererName(gl);
    this.maxSide = Math.min(MAX_SIDE, gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) as number);
    // Browsers do not always restore a context, so a new one takes its place. Three.js uploads
    // geometries and textures to it from the copies that it keeps.
    const replace = (): void => {
      this.renderer = undefined;
      renderer.dispose();
      this.reopenAfter(FIRST_RETRY_MS);
    };
    canvasOf(gl).addEventListener('webglcontextlost', replace, { once: true });
    return true;
  }

  private reopenAfter(delayMs: number): void {
    setTimeout(() => {
      if (this.openContext()) this.onRestored?.();
      else this.reopenAfter(Math.min(delayMs * 2, MAX_RETRY_MS));
    }, delayMs);
  }
}
