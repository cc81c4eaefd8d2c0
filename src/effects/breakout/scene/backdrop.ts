import { Box2, Vector2, Vector4, WebGLRenderTarget, type WebGLRenderer } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import type { Frame } from '../../../stage/effect.js';
import type { BrickBatches, Brickwork, CellRange } from './brickwork.js';
import type { Lens } from './lens.js';
import { Pools } from './pools.js';
import { Slabs } from './slabs.js';
import { Sprites } from './sprites.js';
import { Table } from './table.js';

const MOST_PATCHES = 4;
/** Covers a sprite's smoothed edge, and perspective across a glow. */
const REACH_MARGIN = 1.2;

/**
 * The table and the bricks, kept as a picture that is patched where a brick changes. So a frame
 * costs the same with one brick or thousands, and the shading can be rich.
 */
export class Backdrop {
  private readonly canvas = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private framebuffer: WebGLFramebuffer | null = null;
  private readonly viewport = new Vector4();
  private readonly scissor = new Vector4();
  private readonly table: Table;
  private readonly batches: BrickBatches;
  /** Out of date, in CSS px. */
  private readonly patches: Box2[] = [];
  private painted?: Brickwork;
  /** A new renderer means that the context was lost, and the picture with it. */
  private paintedBy?: WebGLRenderer;

  constructor(private readonly lens: Lens) {
    this.batches = { pools: new Pools(lens), slabs: new Slabs(lens), sprites: new Sprites(lens) };
    this.table = new Table(lens);
  }

  /** Notes that the bricks of one row have changed, from one x to another. */
  touch(z: number, fromX: number, toX = fromX): void {
    if (!this.painted) return;
    const { framing } = this.lens;
    const { glowWidth, glowDepth, shape } = this.painted;
    const patch = new Box2();
    for (let corner = 0; corner < 4; corner++) {
      const point = framing.project(corner & 1 ? toX : fromX, corner & 2 ? shape.top : 0, z);
      const size = new Vector2(glowWidth, glowDepth).multiplyScalar(2 * REACH_MARGIN * point.scale);
      patch.union(new Box2().setFromCenterAndSize(new Vector2(point.x, point.y), size));
    }
    const neighbour =
      this.patches.find((other) => other.intersectsBox(patch)) ?? this.patches.at(MOST_PATCHES - 1);
    if (neighbour) neighbour.union(patch);
    else this.patches.push(patch);
  }

  /** Adds where the next `draw` will differ from the last. */
  addChanges(extent: Extent, brickwork: Brickwork): void {
    if (brickwork !== this.painted) extent.addPoint(0, 0, Infinity);
    for (const { min, max } of this.patches) {
      extent.addPoint(min.x, min.y);
      extent.addPoint(max.x, max.y);
    }
  }

  draw({ renderer, widthPixels, heightPixels }: Frame, brickwork: Brickwork): void {
    const { canvas, patches } = this;
    const { width, height } = this.lens.framing;
    const isSameSize = canvas.width === widthPixels && canvas.height === heightPixels;
    if (!isSameSize || brickwork !== this.painted || renderer !== this.paintedBy) {
      canvas.setSize(widthPixels, heightPixels);
      patches.splice(0, Infinity, new Box2(new Vector2(), new Vector2(width, height)));
      this.painted = brickwork;
      this.paintedBy = renderer;
    }
    if (patches.length) {
      for (const patch of patches.splice(0)) this.repaint(renderer, patch, brickwork);
      const gl = renderer.getContext();
      this.framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer;
      renderer.setRenderTarget(null);
    }
    this.copy(renderer);
  }

  dispose(): void {
    this.canvas.dispose();
    this.table.dispose();
    const { pools, slabs, sprites } = this.batches;
    for (const batch of [pools, slabs, sprites]) batch.dispose();
  }

  /** Without a GPU, a blit costs a fifth of what a textured quad does, unless the scissor cuts it. */
  private copy(renderer: WebGLRenderer): void {
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const picture = renderer.getViewport(this.viewport);
    const { x, y, width, height } = renderer.getScissor(this.scissor);
    const left = x - picture.x;
    const bottom = y - picture.y;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
    // prettier-ignore
    gl.blitFramebuffer(
      left, bottom, left + width, bottom + height,
      x, y, x + width, y + height,
      gl.COLOR_BUFFER_BIT, gl.NEAREST,
    );
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }

  private repaint(renderer: WebGLRenderer, patch: Box2, brickwork: Brickwork): void {
    const { canvas } = this;
    const { width, height } = this.lens.framing;
    const left = Math.floor((patch.min.x / width) * canvas.width);
    const right = Math.ceil((patch.max.x / width) * canvas.width);
    const top = Math.floor((patch.min.y / height) * canvas.height);
    const bottom = Math.ceil((patch.max.y / height) * canvas.height);
    canvas.scissor.set(left, canvas.height - bottom, right - left, bottom - top);
    canvas.scissorTest = true;
    renderer.setRenderTarget(canvas);
    this.table.draw(renderer, brickwork.theme);
    brickwork.draw(renderer, this.cellsShowingIn(patch, brickwork), this.batches);
  }

  private cellsShowingIn({ min, max }: Box2, brickwork: Brickwork): CellRange {
    const { framing } = this.lens;
    const { grid } = brickwork.wall;
    const reachX = REACH_MARGIN * brickwork.glowWidth + brickwork.shape.top / 2;
    const reachZ = (REACH_MARGIN * brickwork.glowDepth + brickwork.shape.top) / framing.stretch;
    const far = framing.zAt(min.y, 0);
    const near = framing.zAt(max.y, 0);
    return {
      firstColumn: grid.columnAt(
        Math.min(framing.xAt(min.x, far), framing.xAt(min.x, near)) - reachX,
      ),
      lastColumn: grid.columnAt(
        Math.max(framing.xAt(max.x, far), framing.xAt(max.x, near)) + reachX,
      ),
      firstRow: grid.rowAt(far - reachZ),
      lastRow: grid.rowAt(near + reachZ),
    };
  }
}
