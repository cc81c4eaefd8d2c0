import { WebGLRenderer } from 'three';
import type { StageCanvas } from '../bridge/messages.js';
import { AtlasSize, packAtlas, type PixelRect, type AtlasPage } from './atlas-packing.js';
import type { FrameInfo } from './effect.js';

/** One tag's part in a frame. Its own `x` and `y` are its cell in the atlas. No method may throw. */
export interface RenderJob extends PixelRect {
  readonly frame: FrameInfo;
  /** The part of the picture that the cell holds. */
  readonly region: PixelRect;
  render(renderer: WebGLRenderer): void;
  /** Copies the cell from a snapshot of the atlas. */
  present(snapshot: CanvasImageSource, cell: PixelRect): void;
  fail(error: unknown): void;
}

const MAX_SIDE = 8192;
const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 30_000;

function createRenderer(canvas: StageCanvas | undefined): WebGLRenderer | undefined {
  const context = canvas?.getContext('webgl2', { antialias: false, powerPreference: 'low-power' });
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas: canvas as OffscreenCanvas, context });
  renderer.autoClear = false;
  renderer.state.buffers.color.setClear(0, 0, 0, 0, true);
  // Without this, a failed shader draws garbage and says nothing.
  renderer.debug.onShaderError = (gl, program, vertex, fragment) => {
    if (gl.isContextLost()) return;
    const logs = [
      gl.getShaderInfoLog(vertex),
      gl.getShaderInfoLog(fragment),
      gl.getProgramInfoLog(program),
    ];
    throw new Error(`a shader did not compile: ${logs.join(' ').trim()}`);
  };
  return renderer;
}

/** Three.js types its canvas as the page's kind, whichever it was given. */
function atlasOf(renderer: WebGLRenderer): OffscreenCanvas {
  return renderer.domElement as unknown as OffscreenCanvas;
}

/** Draws all tags into one atlas on the one WebGL context, and hands each its part. */
export class AtlasRenderer {
  maxSide = MAX_SIDE;
  /** Called when drawing is possible again after a lost context. */
  onRestored?: () => void;
  private renderer?: WebGLRenderer;
  private atlasSize = new AtlasSize();

  constructor(private readonly createPageCanvas?: () => StageCanvas) {
    this.openContext();
  }

  get isAvailable(): boolean {
    return this.renderer?.getContext().isContextLost() === false;
  }

  render(jobs: RenderJob[]): void {
    for (const page of packAtlas(jobs, this.maxSide)) {
      try {
        if (this.renderer) this.renderPage(this.renderer, page);
      } catch (error) {
        for (const job of page.cells) job.fail(error);
      }
    }
  }

  /** Gives back the atlas's memory. */
  shrink(): void {
    this.atlasSize = new AtlasSize();
    this.renderer?.setSize(1, 1, false);
  }

  private renderPage(renderer: WebGLRenderer, page: AtlasPage<RenderJob>): void {
    const atlas = atlasOf(renderer);
    const { width, height } = this.atlasSize.fit(page);
    if (width !== atlas.width || height !== atlas.height) renderer.setSize(width, height, false);
    renderer.setScissorTest(false);
    renderer.clear(true, true, false);
    renderer.setScissorTest(true);
    for (const cell of page.cells) {
      const { x, y, region, frame } = cell;
      const pictureBottom = atlas.height - (y - region.y) - frame.heightPixels;
      renderer.setViewport(x - region.x, pictureBottom, frame.widthPixels, frame.heightPixels);
      renderer.setScissor(x, atlas.height - y - region.height, region.width, region.height);
      cell.render(renderer);
    }
    if (!this.isAvailable) return;
    // One snapshot for all: each copy from the live canvas would wait for the GPU.
    const snapshot = atlas instanceof OffscreenCanvas ? atlas.transferToImageBitmap() : undefined;
    // A context that was lost just now gives a blank snapshot; the last picture is better.
    if (this.isAvailable) for (const cell of page.cells) cell.present(snapshot ?? atlas, cell);
    snapshot?.close();
  }

  private openContext(): boolean {
    const renderer = (this.renderer =
      createRenderer(new OffscreenCanvas(1, 1)) ?? createRenderer(this.createPageCanvas?.()));
    if (!renderer) return false;
    const gl = renderer.getContext();
    this.maxSide = Math.min(MAX_SIDE, gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) as number);
    // Browsers do not always restore a context, so a new one takes its place. Three.js uploads
    // geometries and textures to it from the copies that it keeps.
    const replace = (): void => {
      this.renderer = undefined;
      renderer.dispose();
      this.reopenAfter(FIRST_RETRY_MS);
    };
    atlasOf(renderer).addEventListener('webglcontextlost', replace, { once: true });
    return true;
  }

  private reopenAfter(delayMs: number): void {
    setTimeout(() => {
      if (this.openContext()) this.onRestored?.();
      else this.reopenAfter(Math.min(delayMs * 2, MAX_RETRY_MS));
    }, delayMs);
  }
}
