import { Box2, Vector2, type WebGLRenderer } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import type { Frame } from '../../../stage/effect.js';
import { KeptPicture } from '../../../stage/kept-picture.js';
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
  private readonly picture = new KeptPicture();
  private readonly table: Table;
  private readonly batches: BrickBatches;
  /** Out of date, in CSS px. */
  private readonly patches: Box2[] = [];
  private painted?: Brickwork;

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

  draw(frame: Frame, brickwork: Brickwork): void {
    const { picture, patches } = this;
    const { width, height } = this.lens.framing;
    if (!picture.fit(frame) || brickwork !== this.painted) {
      patches.splice(0, Infinity, new Box2(new Vector2(), new Vector2(width, height)));
      this.painted = brickwork;
    }
    for (const patch of patches) this.repaint(frame.renderer, patch, brickwork);
    patches.length = 0;
    picture.show(frame.renderer);
  }

  dispose(): void {
    this.picture.dispose();
    this.table.dispose();
    const { pools, slabs, sprites } = this.batches;
    for (const batch of [pools, slabs, sprites]) batch.dispose();
  }

  private repaint(renderer: WebGLRenderer, patch: Box2, brickwork: Brickwork): void {
    const { width, height } = this.lens.framing;
    const { min, max } = patch;
    const [left, right] = [min.x / width, max.x / width];
    const [top, bottom] = [min.y / height, max.y / height];
    this.picture.repaint(renderer, { left, top, right, bottom }, () => {
      this.table.draw(renderer, brickwork.theme);
      brickwork.draw(renderer, this.cellsShowingIn(patch, brickwork), this.batches);
    });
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
