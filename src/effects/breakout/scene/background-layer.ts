import type { Bounds } from '../../../geometry/bounds.js';
import { Extent } from '../../../geometry/extent.js';
import type { Frame } from '../../../stage/effect.js';
import { CachedLayer } from '../../../stage/cached-layer.js';
import type { BrickBatches, BrickRenderer, CellRange } from './brick-renderer.js';
import type { CameraUniforms } from './camera-uniforms.js';
import { FloorGlowBatch } from './floor-glow-batch.js';
import { RoundedBoxBatch } from './rounded-box-batch.js';
import { SpriteBatch } from './sprite-batch.js';
import { TableRenderer } from './table-renderer.js';

const MAX_DIRTY_RECTS = 4;
/** Enlarges a dirty rectangle to cover antialiased edges, and the perspective across a glow. */
const EXTENT_MARGIN = 1.2;

/**
 * The table and the bricks, cached in a render target that is redrawn only where a brick changes. A
 * frame then costs the same with one brick or thousands.
 */
export class BackgroundLayer {
  private readonly cache = new CachedLayer();
  private readonly table: TableRenderer;
  private readonly batches: BrickBatches;
  /** The areas to redraw, in CSS px. */
  private readonly dirtyRects: Extent[] = [];
  private drawnBricks?: BrickRenderer;

  constructor(private readonly cameraUniforms: CameraUniforms) {
    this.batches = {
      glows: new FloorGlowBatch(cameraUniforms),
      boxes: new RoundedBoxBatch(cameraUniforms),
      sprites: new SpriteBatch(cameraUniforms),
    };
    this.table = new TableRenderer(cameraUniforms);
  }

  /** Marks the bricks of one row as changed, from one x to another. */
  invalidate(z: number, fromX: number, toX = fromX): void {
    if (!this.drawnBricks) return;
    const { camera } = this.cameraUniforms;
    const { glowWidth, reachDepth, shape } = this.drawnBricks;
    const rect = new Extent();
    for (let corner = 0; corner < 4; corner++) {
      const point = camera.project(corner & 1 ? toX : fromX, corner & 2 ? shape.top : 0, z);
      const reachX = EXTENT_MARGIN * point.scale * glowWidth;
      const reachY = EXTENT_MARGIN * point.scale * reachDepth;
      rect.addPoint(point.x - reachX, point.y - reachY);
      rect.addPoint(point.x + reachX, point.y + reachY);
    }
    const neighbor =
      this.dirtyRects.find((other) => other.touches(rect)) ??
      this.dirtyRects.at(MAX_DIRTY_RECTS - 1);
    if (neighbor) neighbor.add(rect);
    else this.dirtyRects.push(rect);
  }

  /** Adds the areas in which the next `draw()` will differ from the last. */
  addDirtyRects(extent: Extent, brickRenderer: BrickRenderer): void {
    if (brickRenderer !== this.drawnBricks) extent.addPoint(0, 0, Infinity);
    for (const rect of this.dirtyRects) extent.add(rect);
  }

  draw(frame: Frame, brickRenderer: BrickRenderer): void {
    const { cache, dirtyRects } = this;
    const { width, height } = this.cameraUniforms.camera;
    this.table.setQuality(frame.quality);
    this.batches.boxes.setQuality(frame.quality);
    if (!cache.fit(frame) || brickRenderer !== this.drawnBricks) {
      dirtyRects.splice(
        0,
        Infinity,
        new Extent().add({ left: 0, top: 0, right: width, bottom: height }),
      );
      this.drawnBricks = brickRenderer;
    }
    for (const rect of dirtyRects) this.repaint(frame, rect, brickRenderer);
    dirtyRects.length = 0;
    cache.show(frame.renderer);
  }

  dispose(): void {
    this.cache.dispose();
    this.table.dispose();
    const { glows, boxes, sprites } = this.batches;
    for (const batch of [glows, boxes, sprites]) batch.dispose();
  }

  private repaint(frame: Frame, rect: Bounds, brickRenderer: BrickRenderer): void {
    const { renderer } = frame;
    const { width, height } = this.cameraUniforms.camera;
    const [left, right] = [rect.left / width, rect.right / width];
    const [top, bottom] = [rect.top / height, rect.bottom / height];
    this.cache.repaint(renderer, { left, top, right, bottom }, () => {
      this.table.draw(renderer, brickRenderer.theme);
      brickRenderer.draw(frame, this.cellsVisibleIn(rect, brickRenderer), this.batches);
    });
  }

  private cellsVisibleIn(
    { left, top, right, bottom }: Bounds,
    brickRenderer: BrickRenderer,
  ): CellRange {
    const { camera } = this.cameraUniforms;
    const { grid } = brickRenderer.wall;
    const reachX = EXTENT_MARGIN * brickRenderer.glowWidth + brickRenderer.shape.top / 2;
    const reachZ =
      (EXTENT_MARGIN * brickRenderer.reachDepth + brickRenderer.shape.top) / camera.stretch;
    const far = camera.zAt(top, 0);
    const near = camera.zAt(bottom, 0);
    return {
      firstColumn: grid.columnAt(Math.min(camera.xAt(left, far), camera.xAt(left, near)) - reachX),
      lastColumn: grid.columnAt(Math.max(camera.xAt(right, far), camera.xAt(right, near)) + reachX),
      firstRow: grid.rowAt(far - reachZ),
      lastRow: grid.rowAt(near + reachZ),
    };
  }
}
