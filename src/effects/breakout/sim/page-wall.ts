import { MathUtils } from 'three';
import type { PageBrick, PageLayout } from '../messages.js';
import { PLAIN_BRICK, type BrickKind } from './brick-kinds.js';
import { HALF_FIELD, STEP_SECONDS } from './constants.js';
import type { SweptCircle } from './swept-circle.js';
import type { Wall, WallCallbacks } from './wall.js';

const POINTS = 10;
/** A page's text runs down to the paddle. A bounce off a nearer brick would leave no time to react. */
const BOUNCE_Z = 1;
/** Nearer bricks are beside or behind the paddle, out of a ball's reach. The first hit brings them down. */
const LANE_Z = 11.3;
/** A power-up from a nearer brick would arrive too soon to be chosen or avoided. */
const DROP_Z = 5;
const COLLAPSE_UNITS_PER_SECOND = 26;
/** The blast radius is chosen so that about this many hits clear the page. */
const HITS_PER_PAGE = 300;
/** A word with the space around it, over its own area. */
const SPACING_FACTOR = 1.6;
/** The visitor has only just found the paddle, so the ball starts slowly. */
const FIRST_SPEED_FACTOR = 0.5;
const FULL_SPEED_FACTOR = 0.85;
const SPEED_UP_SECONDS = 8;

interface Box {
  x: number;
  z: number;
  halfWidth: number;
  halfDepth: number;
}

/** The words and pictures of a page as bricks. The field is stretched over the tag's whole box. */
export class PageWall implements Wall {
  readonly level = {};
  readonly near = BOUNCE_Z;
  readonly ballRadius = 0.25;
  layout!: PageLayout;
  bricks: (BrickKind | undefined)[] = [];
  total = 0;
  remaining = 0;
  progress = 0;
  blastRadius = 0;
  private boxes: Box[] = [];
  /** The cells in the paddle's lane that still stand. */
  private lane: number[] = [];
  private readonly brokenIds = new Set<number>();
  private collapse?: { x: number; reach: number };
  private seconds = 0;

  constructor(
    layout: PageLayout,
    private readonly callbacks: WallCallbacks,
  ) {
    this.layOut(layout);
  }

  get speedFactor(): number {
    const fraction = Math.min(1, this.seconds / SPEED_UP_SECONDS);
    return MathUtils.lerp(FIRST_SPEED_FACTOR, FULL_SPEED_FACTOR, fraction);
  }

  /** Takes up the page's new layout. What was broken stays broken. */
  layOut(layout: PageLayout): void {
    const { bricks, width, height } = (this.layout = layout);
    this.boxes = bricks.map(({ left, top, right, bottom }) => ({
      x: HALF_FIELD * ((left + right) / width - 1),
      z: HALF_FIELD * ((top + bottom) / height - 1),
      halfWidth: (HALF_FIELD * (right - left)) / width,
      halfDepth: (HALF_FIELD * (bottom - top)) / height,
    }));
    this.bricks = bricks.map(({ id }) => (this.brokenIds.has(id) ? undefined : PLAIN_BRICK));
    this.lane = [...bricks.keys()].filter((cell) => this.z(cell) > LANE_Z);
    this.total = bricks.length;
    this.remaining = this.bricks.filter(Boolean).length;
    this.blastRadius = (blastRadiusPixels(bricks) * 2 * HALF_FIELD) / width;
  }

  x(cell: number): number {
    return this.boxes[cell].x;
  }

  z(cell: number): number {
    return this.boxes[cell].z;
  }

  sizeOf(cell: number): Box {
    return this.boxes[cell];
  }

  step(): void {
    const { collapse, lane } = this;
    this.seconds += STEP_SECONDS;
    if (!collapse) return;
    collapse.reach += COLLAPSE_UNITS_PER_SECOND * STEP_SECONDS;
    for (let index = lane.length - 1; index >= 0; index--) {
      if (Math.abs(this.x(lane[index]) - collapse.x) <= collapse.reach)
        this.destroy(lane.splice(index, 1)[0]);
    }
  }

  firstHit(sweep: SweptCircle): number {
    const reach = Math.abs(sweep.moveZ) + sweep.radius;
    let hitCell = -1;
    for (let cell = 0; cell < this.total; cell++) {
      if (!this.bricks[cell]) continue;
      const { x, z, halfWidth, halfDepth } = this.boxes[cell];
      if (Math.abs(z - sweep.z) > halfDepth + reach) continue;
      if (sweep.intersectBox(x, z, halfWidth, halfDepth)) hitCell = cell;
    }
    return hitCell;
  }

  nearest(x: number, z: number): number {
    let [nearest, minDistance] = [-1, Infinity];
    for (let cell = 0; cell < this.total; cell++) {
      const distance = this.bricks[cell]
        ? Math.hypot(this.x(cell) - x, this.z(cell) - z)
        : Infinity;
      if (distance < minDistance) [nearest, minDistance] = [cell, distance];
    }
    return nearest;
  }

  hit(cell: number, radius: number): void {
    const { x, z } = this.boxes[cell];
    // The blast is round on the screen, and not on the stretched field.
    const stretch = this.layout.height / this.layout.width;
    this.boxes.forEach((box, other) => {
      if (this.bricks[other] && Math.hypot(box.x - x, (box.z - z) * stretch) <= radius)
        this.destroy(other);
    });
  }

  destroy(cell: number): void {
    if (!this.bricks[cell]) return;
    const { callbacks, layout } = this;
    const { x, z } = this.boxes[cell];
    const { id } = layout.bricks[cell];
    this.collapse ??= { x, reach: 0 };
    this.bricks[cell] = undefined;
    this.brokenIds.add(id);
    this.remaining--;
    this.progress++;
    callbacks.emit('break', x, z, cell);
    callbacks.emit('points', x, z, POINTS);
    if (z <= DROP_Z) callbacks.onDestroyed(cell);
    // The halves of a word that is split over two lines go together.
    for (const other of [cell - 1, cell + 1])
      if (this.bricks[other] && layout.bricks[other].id === id) this.destroy(other);
  }
}

function blastRadiusPixels(bricks: readonly PageBrick[]): number {
  if (bricks.length <= HITS_PER_PAGE) return 0;
  const areas = bricks.map(({ left, top, right, bottom }) => (right - left) * (bottom - top));
  const areaPerHit = (SPACING_FACTOR * areas.reduce((sum, area) => sum + area)) / HITS_PER_PAGE;
  // A hit comes from outside, so about half of its disc holds bricks.
  return Math.sqrt((2 * areaPerHit) / Math.PI);
}
