import type { WebGLRenderer } from 'three';
import type { Bounds } from '../../../geometry/bounds.js';
import { Extent } from '../../../geometry/extent.js';
import type { Frame } from '../../../stage/effect.js';
import { CachedLayer } from '../../../stage/cached-layer.js';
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
  private readonly picture = new CachedLayer();
  private readonly table: Table;
  private readonly batches: BrickBatches;
  /** Out of date, in CSS px. */
  private readonly patches: Extent[] = [];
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
    const patch = new Extent();
    for (let corner = 0; corner < 4; corner++) {
      const point = framing.project(corner & 1 ? toX : fromX, corner & 2 ? shape.top : 0, z);
      const reachX = REACH_MARGIN * point.scale * glowWidth;
      const reachY = REACH_MARGIN * point.scale * glowDepth;
      patch.addPoint(point.x - reachX, point.y - reachY);
      patch.addPoint(point.x + reachX, point.y + reachY);
    }
    const neighbour =
      this.patches.find((other) => other.touches(patch)) ?? this.patches.at(MOST_PATCHES - 1);
    if (neighbour) neighbour.add(patch);
    else this.patches.push(patch);
  }

  /** Adds where the next `draw` will differ from the last. */
  addChanges(extent: Extent, brickwork: Brickwork): void {
    if (brickwork !== this.painted) extent.addPoint(0, 0, Infinity);
    for (const patch of this.patches) extent.add(patch);
  }

  draw(frame: Frame, brickwork: Brickwork): void {
    const { picture, patches } = this;
    const { width, height } = this.lens.framing;
    if (!picture.fit(frame) || brickwork !== this.painted) {
      patches.splice(
        0,
        Infinity,
        new Extent().add({ left: 0, top: 0, right: width, bottom: height }),
      );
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

  private repaint(renderer: WebGLRenderer, patch: Bounds, brickwork: Brickwork): void {
    const { width, height } = this.lens.framing;
    const [left, right] = [patch.left / width, patch.right / width];
    const [top, bottom] = [patch.top / height, patch.bottom / height];
    this.picture.repaint(renderer, { left, top, right, bottom }, () => {
      this.table.draw(renderer, brickwork.theme);
      brickwork.draw(renderer, this.cellsShowingIn(patch, brickwork), this.batches);
    });
  }

  private cellsShowingIn({ left, top, right, bottom }: Bounds, brickwork: Brickwork): CellRange {
    const { framing } = this.lens;
    const { grid } = brickwork.wall;
    const reachX = REACH_MARGIN * brickwork.glowWidth + brickwork.shape.top / 2;
    const reachZ = (REACH_MARGIN * brickwork.glowDepth + brickwork.shape.top) / framing.stretch;
    const far = framing.zAt(top, 0);
    const near = framing.zAt(bottom, 0);
    return {
      firstColumn: grid.columnAt(
        Math.min(framing.xAt(left, far), framing.xAt(left, near)) - reachX,
      ),
      lastColumn: grid.columnAt(
        Math.max(framing.xAt(right, far), framing.xAt(right, near)) + reachX,
      ),
      firstRow: grid.rowAt(far - reachZ),
      lastRow: grid.rowAt(near + reachZ),
    };
  }
}
