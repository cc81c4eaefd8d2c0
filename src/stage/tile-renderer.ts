import type { CanvasTile, StageCanvas } from '../bridge/messages.js';
import type { DetailLevel, EffectRenderer } from './effect-renderer.js';
import type { Output } from './output-factory.js';

/** One tile that is out of view is redrawn in this many frames, so that none scrolls in far out of date. */
const REFRESH_INTERVAL_FRAMES = 12;
/** The tag's own canvas is cleared by drawing it as a tile that holds nothing. */
const EMPTY_TILE = { top: -1e6, height: 2 };

/** Draws a tall picture on the tiles that the page keeps around the viewport. */
export class TileRenderer {
  /** By canvas, with the least recently drawn first. */
  private readonly renderers = new Map<StageCanvas, EffectRenderer>();

  constructor(
    private readonly main: EffectRenderer,
    private readonly createOutput: (canvas: StageCanvas) => Output,
    private readonly onInvalidated: () => void,
  ) {}

  /** As `EffectRenderer.render()`. */
  render(
    tiles: readonly CanvasTile[],
    level: DetailLevel,
    maxSide: number,
  ): Promise<void> | undefined {
    const { main, renderers } = this;
    const byCanvas = new Map<StageCanvas | undefined, CanvasTile>(
      tiles.map((tile) => [tile.canvas, tile]),
    );
    for (const canvas of renderers.keys()) if (!byCanvas.has(canvas)) this.remove(canvas);
    for (const { canvas } of tiles) if (canvas && !renderers.has(canvas)) this.add(canvas);

    const isFull = main.dirtyRegion.isFull;
    let refreshes = Number(main.frames % REFRESH_INTERVAL_FRAMES === 0);
    let isReduced = false;
    for (const [canvas, renderer] of [...renderers]) {
      const tile = byCanvas.get(canvas) as CanvasTile;
      if (isFull) renderer.dirtyRegion.invalidate();
      if (!(tile.isVisible || renderer.dirtyRegion.isFull || refreshes-- > 0)) continue;
      // The tiles share their shaders, so one compile pass serves them all.
      renderer.needsCompile = main.needsCompile;
      main.needsCompile = false;
      const compiling = renderer.render(level, maxSide, tile);
      if (compiling) return compiling;
      renderers.delete(canvas);
      renderers.set(canvas, renderer);
      main.lastFrame = renderer.lastFrame ?? main.lastFrame;
      isReduced ||= renderer.isReducedAt(level, maxSide, tile);
    }
    if (isFull) return main.render(level, maxSide, EMPTY_TILE);
    main.frames++;
    main.isReduced = isReduced;
    return undefined;
  }

  dispose(): void {
    for (const canvas of this.renderers.keys()) this.remove(canvas);
  }

  private add(canvas: StageCanvas): void {
    const output = this.createOutput(canvas);
    output.onInvalidated = this.onInvalidated;
    this.renderers.set(canvas, this.main.withOutput(output));
  }

  private remove(canvas: StageCanvas): void {
    this.renderers.get(canvas)?.output.dispose();
    this.renderers.delete(canvas);
    // Frees the pixels now, and not at the next garbage collection.
    canvas.width = canvas.height = 1;
  }
}
