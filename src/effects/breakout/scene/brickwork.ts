import type { WebGLRenderer } from 'three';
import type { Rgba } from '../../../params/param.js';
import type { BrickKind } from '../sim/bricks.js';
import type { Wall } from '../sim/wall.js';
import type { Framing } from './framing.js';
import type { Pools } from './pools.js';
import type { SlabShape, Slabs } from './slabs.js';
import { SPRITES } from './sprite-sheet.js';
import type { Sprites } from './sprites.js';
import { BLACK, blend, FLAME, inkOn, STEEL, WHITE, type Theme } from './theme.js';

const GAP = 0.1;

const STONE: Rgba = [0.33, 0.35, 0.43, 1];
const EMBER: Rgba = [0.2, 0.12, 0.16, 1];
/** A brick that is this close to the floor's colour is lit from behind. */
const LEAST_CONTRAST = 0.22;

/** A block of cells. The last column and row belong to it. */
export interface CellRange {
  firstColumn: number;
  lastColumn: number;
  firstRow: number;
  lastRow: number;
}

export interface BrickBatches {
  pools: Pools;
  slabs: Slabs;
  sprites: Sprites;
}

/** How the bricks of one level look. */
export class Brickwork {
  readonly shape: SlabShape;
  /** How far a brick's light falls on the floor, from its middle, in world units. */
  readonly glowWidth: number;
  readonly glowDepth: number;
  /** A new wall is laid row by row, from the far end. */
  laidRows = Infinity;

  constructor(
    readonly wall: Wall,
    readonly theme: Theme,
    private readonly framing: Framing,
  ) {
    const { cellWidth } = wall.grid;
    const cellDepth = wall.grid.cellDepth * framing.stretch;
    const side = Math.min(cellWidth, cellDepth);
    const gap = Math.min(GAP, side * Math.min(0.11, 0.16 * side));
    this.shape = {
      halfWidth: (cellWidth - gap) / 2,
      halfDepth: (cellDepth - gap) / 2,
      base: 0,
      // Tall sides would fill the gaps in a letter.
      top: Math.min(1, (wall.level.mosaic ? 0.75 : 1.25) * side),
      cornerRadius: Math.min(0.2, 0.17 * side),
      bevel: Math.min(0.17, 0.19 * side),
    };
    const spill = Math.min(1.3, 1.1 * side);
    this.glowWidth = cellWidth + spill;
    this.glowDepth = cellDepth + spill;
  }

  colorOf(cell: number): Rgba {
    const { wall, theme } = this;
    const { grid, level } = wall;
    const brick = wall.bricks[cell];
    const row = grid.rowOf(cell);
    if (brick?.hits === Infinity) return brick.trait === 'indestructible' ? STEEL : STONE;
    if (brick?.trait === 'explosive') return theme.ground === 'dark' ? WHITE : EMBER;
    if (level.mosaic) {
      const { pixels, text } = level.mosaic;
      const own: Rgba = [
        pixels[4 * cell] / 255,
        pixels[4 * cell + 1] / 255,
        pixels[4 * cell + 2] / 255,
        1,
      ];
      if (text === undefined || Math.min(...own) < 0.95) return own;
    }
    if (level.form === 'wall') return theme.bricks[row % theme.bricks.length];
    const color = theme.gradient(brick?.tone ?? row / Math.max(1, grid.rows - 1));
    if (brick?.isPale) return blend(color, WHITE, 0.45);
    return blend(color, BLACK, 0.13 * Math.max(0, wall.hitsLeft[cell] - 1));
  }

  draw(renderer: WebGLRenderer, range: CellRange, { pools, slabs, sprites }: BrickBatches): void {
    const { grid } = this.wall;
    const cells = this.cellsInDrawingOrder(range);
    const colors = cells.map((cell) => this.colorOf(cell));
    cells.forEach((cell, at) => this.putGlow(pools, cell, colors[at]));
    pools.flush(renderer);
    cells.forEach((cell, at) => slabs.put(grid.x(cell), grid.z(cell), this.shape, colors[at]));
    slabs.flush(renderer);
    cells.forEach((cell, at) => this.putMarks(sprites, cell, colors[at]));
    sprites.flush(renderer);
  }

  /** With no depth buffer, whatever lies further from the spot under the eye must come first. */
  private cellsInDrawingOrder({ firstColumn, lastColumn, firstRow, lastRow }: CellRange): number[] {
    const { grid, bricks } = this.wall;
    const inwards = (first: number, last: number, middle: number): number[] =>
      Array.from({ length: last - first + 1 }, (_, at) => first + at).sort(
        (one, other) => Math.abs(other - middle) - Math.abs(one - middle),
      );
    const columns = inwards(firstColumn, lastColumn, (grid.columns - 1) / 2);
    return inwards(firstRow, lastRow, grid.rowAt(this.framing.eyeZ))
      .flatMap((row) => columns.map((column) => row * grid.columns + column))
      .filter((cell) => bricks[cell] && grid.rowOf(cell) < this.laidRows);
  }

  /** Light on a dark floor, and a tinted shadow on a light one. */
  private putGlow(pools: Pools, cell: number, color: Rgba): void {
    const { theme, framing } = this;
    const { grid } = this.wall;
    if (theme.ground === 'page') return;
    const { x, y, scale } = framing.project(grid.x(cell), 0, grid.z(cell));
    const crowding =
      (grid.cellWidth * grid.cellDepth * framing.stretch) / (this.glowWidth * this.glowDepth);
    const isHidden = color.every(
      (channel, at) => at === 3 || Math.abs(channel - theme.floor[at]) < LEAST_CONTRAST,
    );
    if (isHidden) pools.dip(theme.ink, 2.4 * crowding);
    else if (theme.ground === 'dark')
      pools.dip(this.wall.bricks[cell]?.trait === 'explosive' ? FLAME : color, 0.85 * crowding);
    else pools.dip(blend(color, BLACK, 0.55), 0.5 * crowding);
    pools.put(x, y, this.glowWidth * scale, this.glowDepth * scale * framing.sine);
  }

  /** A glyph for a trait, and a dot for each hit that a tough brick can still take. */
  private putMarks(sprites: Sprites, cell: number, color: Rgba): void {
    const { wall, shape, framing } = this;
    const { trait, hits } = wall.bricks[cell] as BrickKind;
    const dots = hits > 1 && hits < Infinity ? wall.hitsLeft[cell] : 0;
    const marks = trait === 'healing' ? Math.max(1, dots) : trait ? 1 : dots;
    const { x, y, scale } = framing.project(wall.grid.x(cell), shape.top, wall.grid.z(cell));
    const room =
      Math.min(0.8 * shape.halfDepth * framing.sine, (0.8 * shape.halfWidth) / marks, 0.5) * scale;
    const size = trait ? room : Math.min(0.62 * room, 0.15 * scale + 0.5);
    sprites.dip(trait === 'explosive' ? FLAME : inkOn(color), trait === 'explosive' ? 1 : 0.72);
    for (let mark = 0; mark < marks; mark++) {
      const offset = (mark - (marks - 1) / 2) * size * (trait ? 2 : 3);
      sprites.put(SPRITES[trait ?? 'disc'], x + offset, y, size);
    }
  }
}
