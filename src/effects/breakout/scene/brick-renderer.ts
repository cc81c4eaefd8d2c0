import type { Rgba } from '../../../params/param.js';
import type { Frame } from '../../../stage/effect.js';
import type { BrickKind } from '../sim/brick-kinds.js';
import type { BrickWall } from '../sim/brick-wall.js';
import type { TableCamera } from './table-camera.js';
import type { FloorGlowBatch } from './floor-glow-batch.js';
import type { BoxShape, RoundedBoxBatch } from './rounded-box-batch.js';
import { addReflection } from './reflection.js';
import { SPRITES } from './sprite-sheet.js';
import type { SpriteBatch } from './sprite-batch.js';
import { BLACK, mixColors, FLAME, contrastColorOn, STEEL, WHITE, type Theme } from './theme.js';

const GAP = 0.2;
/** In units. A rough floor stretches a reflection towards the viewer; less so where it would blur a letter. */
const REFLECTION_DEPTH = 7.7;
const MOSAIC_REFLECTION_DEPTH = 2.5;

/** A broken brick of a text or a picture leaves an imprint, so that the whole can still be read. */
const IMPRINT_OPACITY = 0.36;

const STONE: Rgba = [0.33, 0.35, 0.43, 1];
const EMBER: Rgba = [0.2, 0.12, 0.16, 1];
/** A brick whose colour is closer than this to the floor's gets a contrasting glow. */
const MIN_CONTRAST = 0.22;

/** A rectangle of cells. The last column and row are included. */
export interface CellRange {
  firstColumn: number;
  lastColumn: number;
  firstRow: number;
  lastRow: number;
}

export interface BrickBatches {
  glows: FloorGlowBatch;
  boxes: RoundedBoxBatch;
  sprites: SpriteBatch;
}

/** Draws the bricks of one level. */
export class BrickRenderer {
  readonly shape: BoxShape;
  /** The half-size of a brick's glow on the floor, in world units. */
  readonly glowWidth: number;
  readonly glowDepth: number;
  /** How far from its centre a brick changes the picture, along z. */
  readonly reachDepth: number;
  /** How deep below the floor a brick's reflection fades out. */
  private readonly reflectionDepth: number;
  /** A new wall appears row by row, from the far end. */
  revealedRows = Infinity;

  constructor(
    readonly wall: BrickWall,
    readonly theme: Theme,
    private readonly camera: TableCamera,
  ) {
    const { cellWidth } = wall.grid;
    const cellDepth = wall.grid.cellDepth * camera.stretch;
    const side = Math.min(cellWidth, cellDepth);
    const gap = Math.min(GAP, side * Math.min(0.2, 0.2 * side));
    this.shape = {
      halfWidth: (cellWidth - gap) / 2,
      // A brick's front hides part of the gap before it.
      halfDepth: (cellDepth - gap * (wall.level.mosaic ? 1 : 1 + 0.9 * camera.cosine)) / 2,
      base: 0,
      // Tall sides would fill the gaps in a letter. From above, they would make all gaps uneven.
      top: camera.isOverhead
        ? 0.1
        : Math.min(theme.maxBrickHeight, (wall.level.mosaic ? 0.6 : 1) * side),
      cornerRadius: Math.min(0.2, 0.22 * side),
      bevel: Math.min(0.17, 0.19 * side),
    };
    const spill = Math.min(1.3, 1.1 * side);
    this.glowWidth = cellWidth + spill;
    this.glowDepth = cellDepth + spill;
    this.reflectionDepth = wall.level.mosaic ? MOSAIC_REFLECTION_DEPTH : REFLECTION_DEPTH;
    this.reachDepth = Math.max(
      this.glowDepth,
      cellDepth / 2 + this.reflectionDepth * camera.cosine,
    );
  }

  colorOf(cell: number): Rgba {
    const { wall, theme } = this;
    const { grid, level } = wall;
    const brick = wall.bricks[cell];
    const row = grid.rowOf(cell);
    if (brick?.hits === Infinity) return brick.trait === 'indestructible' ? STEEL : STONE;
    if (brick?.trait === 'explosive') return theme.floorTone === 'dark' ? WHITE : EMBER;
    if (level.mosaic && !level.mosaic.isMask) {
      const { pixels, text } = level.mosaic;
      const own: Rgba = [
        pixels[4 * cell] / 255,
        pixels[4 * cell + 1] / 255,
        pixels[4 * cell + 2] / 255,
        1,
      ];
      if (text === undefined || Math.min(...own) < 0.95) return own;
    }
    if (level.form === 'wall' && !theme.isGradient) return theme.bricks[row % theme.bricks.length];
    const color = theme.gradient(brick?.tone ?? row / Math.max(1, grid.rows - 1));
    if (brick?.isPale) return mixColors(color, WHITE, 0.45);
    return mixColors(color, BLACK, 0.13 * Math.max(0, wall.hitsLeft[cell] - 1));
  }

  draw(
    { renderer, quality }: Frame,
    range: CellRange,
    { glows, boxes, sprites }: BrickBatches,
  ): void {
    const { grid } = this.wall;
    const inRange = this.cellsInDrawingOrder(range);
    const cells = inRange.filter((cell) => this.wall.bricks[cell]);
    const colors = cells.map((cell) => this.colorOf(cell));
    cells.forEach((cell, index) => this.addGlow(glows, cell, colors[index], quality === 'high'));
    glows.flush(renderer);
    cells.forEach((cell, index) => {
      if (!this.wall.bricks[cell + grid.columns])
        addReflection(
          sprites,
          this.camera,
          this.theme,
          grid.x(cell),
          grid.z(cell),
          this.shape,
          this.reflectionDepth,
          colors[index],
        );
    });
    if (this.wall.level.mosaic)
      for (const cell of inRange) if (!this.wall.bricks[cell]) this.addImprint(sprites, cell);
    sprites.flush(renderer);
    cells.forEach((cell, index) =>
      boxes.add(grid.x(cell), grid.z(cell), this.shape, colors[index]),
    );
    boxes.flush(renderer);
    cells.forEach((cell, index) => this.addMarks(sprites, cell, colors[index]));
    sprites.flush(renderer);
  }

  /**
   * Painter's algorithm: with no depth test, bricks further from the point below the camera are
   * drawn first.
   */
  private cellsInDrawingOrder({ firstColumn, lastColumn, firstRow, lastRow }: CellRange): number[] {
    const { grid } = this.wall;
    const inwards = (first: number, last: number, center: number): number[] =>
      Array.from({ length: last - first + 1 }, (_, index) => first + index).sort(
        (one, other) => Math.abs(other - center) - Math.abs(one - center),
      );
    const columns = inwards(firstColumn, lastColumn, (grid.columns - 1) / 2);
    return inwards(firstRow, lastRow, grid.rowAt(this.camera.eyeZ))
      .flatMap((row) => columns.map((column) => row * grid.columns + column))
      .filter((cell) => grid.rowOf(cell) < this.revealedRows);
  }

  private addImprint(sprites: SpriteBatch, cell: number): void {
    const { camera, shape } = this;
    const { grid, level } = this.wall;
    if (!level.bricks[cell]) return;
    const { x, y, scale } = camera.project(grid.x(cell), 0, grid.z(cell));
    sprites.setColor(this.colorOf(cell), IMPRINT_OPACITY);
    sprites.add(SPRITES.tile, x, y, shape.halfWidth * scale, shape.halfDepth * scale * camera.sine);
  }

  /** Light on a dark floor, and a tinted shadow on a light one. At low quality, only a brick that needs it has one. */
  private addGlow(glows: FloorGlowBatch, cell: number, color: Rgba, isDetailed: boolean): void {
    const { theme, camera } = this;
    const { grid } = this.wall;
    if (theme.floorTone === 'page') return;
    const { x, y, scale } = camera.project(grid.x(cell), 0, grid.z(cell));
    const crowding =
      (grid.cellWidth * grid.cellDepth * camera.stretch) / (this.glowWidth * this.glowDepth);
    const isHidden = color.every(
      (channel, index) => index === 3 || Math.abs(channel - theme.floor[index]) < MIN_CONTRAST,
    );
    if (!isHidden && !isDetailed) return;
    if (isHidden) glows.setColor(theme.contrastColor, 2.4 * crowding);
    else if (theme.floorTone === 'dark')
      glows.setColor(
        this.wall.bricks[cell]?.trait === 'explosive' ? FLAME : color,
        (camera.isOverhead ? 0.16 : 0.3) * crowding,
      );
    else glows.setColor(mixColors(color, BLACK, 0.1), 0.22 * crowding);
    glows.add(x, y, this.glowWidth * scale, this.glowDepth * scale * camera.sine);
  }

  /** An icon for a special brick, and a dot for each hit that a multi-hit brick can still take. */
  private addMarks(sprites: SpriteBatch, cell: number, color: Rgba): void {
    const { wall, shape, camera } = this;
    const { trait, hits } = wall.bricks[cell] as BrickKind;
    const dots = hits > 1 && hits < Infinity ? wall.hitsLeft[cell] : 0;
    const marks = trait === 'healing' ? Math.max(1, dots) : trait ? 1 : dots;
    const { x, y, scale } = camera.project(wall.grid.x(cell), shape.top, wall.grid.z(cell));
    const room =
      Math.min(0.8 * shape.halfDepth * camera.sine, (0.8 * shape.halfWidth) / marks, 0.5) * scale;
    const size = trait ? room : Math.min(0.62 * room, 0.15 * scale + 0.5);
    sprites.setColor(
      trait === 'explosive' ? FLAME : contrastColorOn(color),
      trait === 'explosive' ? 1 : 0.72,
    );
    for (let mark = 0; mark < marks; mark++) {
      const offset = (mark - (marks - 1) / 2) * size * (trait ? 2 : 3);
      sprites.add(SPRITES[trait ?? 'disc'], x + offset, y, size);
    }
  }
}
