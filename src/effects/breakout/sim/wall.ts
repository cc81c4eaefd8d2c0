import type { BrickKind } from './brick-kinds.js';
import type { Level } from './level.js';
import type { EmitSimEvent } from './sim-events.js';
import type { SweptCircle } from './swept-circle.js';

export interface WallCallbacks {
  emit: EmitSimEvent;
  /** A brick must not grow over a ball. */
  isVacant(cell: number): boolean;
  onDestroyed(cell: number): void;
}

/** The bricks in play: a grid on the table, or the words of a page. A cell is an index of `bricks`. */
export interface Wall {
  readonly level: Partial<Level>;
  readonly bricks: readonly (BrickKind | undefined)[];
  /** Breakable bricks at the start, and now. */
  readonly total: number;
  readonly remaining: number;
  /** Counts hits that do permanent damage. */
  readonly progress: number;
  /** No brick nearer than this z stops a ball. */
  readonly near: number;
  /** The radius of a ball that suits these bricks. */
  readonly ballRadius: number;
  /** A hit also breaks the bricks within this distance. */
  readonly blastRadius: number;
  /** Multiplies the speed of the balls. */
  readonly speedFactor: number;
  x(cell: number): number;
  z(cell: number): number;
  sizeOf(cell: number): { readonly halfWidth: number; readonly halfDepth: number };
  /** Keeps a logo or text in shape after a resize. Returns whether the bricks have moved. */
  refit?(foreshortening: number): boolean;
  step(): void;
  /** The cell that the sweep hits before any contact that it already has, or -1. */
  firstHit(sweep: SweptCircle): number;
  /** The breakable brick nearest to a place, or -1. */
  nearest(x: number, z: number): number;
  /** Deals one hit to a brick, and to every brick whose centre is within `radius` of it. */
  hit(cell: number, radius: number): void;
  destroy(cell: number): void;
}

/** A level that is no grid, and so brings its own kind of wall. */
export interface FreeFormLevel {
  createWall(callbacks: WallCallbacks): Wall;
}
