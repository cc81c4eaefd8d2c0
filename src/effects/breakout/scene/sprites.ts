import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { Brush } from './brush.js';
import type { Lens } from './lens.js';
import pictureShader from './picture.vert.glsl';
import {
  borrowSheet,
  CELL_REACH,
  returnSheet,
  SHEET_COLUMNS,
  SHEET_ROWS,
  SPRITES,
} from './sprite-sheet.js';
import fragmentShader from './sprite.frag.glsl';
import vertexShader from './sprite.vert.glsl';

/** A quad is this much larger than its shape, to leave room for the smoothed edge. */
const EDGE_ROOM = 1.12;
/** These have faded to nothing by this share of their radius, so their quads can end there. */
const FADED_AT = { [SPRITES.glow]: 0.88, [SPRITES.blur]: 0.96 };

/** Flat shapes in CSS px: glows, shards, glyphs and the ball. */
export class Sprites extends Brush {
  constructor(lens: Lens, firstCapacity?: number) {
    const uniforms = { ...lens.uniforms, sheet: { value: borrowSheet() } };
    super(
      new ShaderMesh(pictureShader + vertexShader, fragmentShader, uniforms),
      { sheetPlace: 2, paint: 4 },
      firstCapacity,
    );
  }

  put(
    sprite: number,
    x: number,
    y: number,
    halfWidth: number,
    halfHeight = halfWidth,
    radians = 0,
  ): void {
    const start = this.add();
    const cosine = Math.cos(radians);
    const sine = Math.sin(radians);
    const reach = sprite in FADED_AT ? FADED_AT[sprite] : EDGE_ROOM;
    for (let corner = 0; corner < 4; corner++) {
      const u = corner & 1 ? reach : -reach;
      const v = corner & 2 ? reach : -reach;
      const right = u * halfWidth;
      const down = v * halfHeight;
      this.setCorner(
        start,
        corner,
        x + right * cosine - down * sine,
        y + right * sine + down * cosine,
      );
      this.setShape(start, corner, sprite, u, v);
    }
  }

  /** A soft line whose half-width runs from `fromHalf` to `toHalf`. */
  line(
    fromX: number,
    fromY: number,
    fromHalf: number,
    toX: number,
    toY: number,
    toHalf: number,
  ): void {
    const length = Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2);
    if (length < 1e-3) return;
    const start = this.add();
    for (let corner = 0; corner < 4; corner++) {
      const side = corner & 2 ? 1 : -1;
      const offset = (side * (corner & 1 ? toHalf : fromHalf)) / length;
      const x = (corner & 1 ? toX : fromX) - (toY - fromY) * offset;
      const y = (corner & 1 ? toY : fromY) + (toX - fromX) * offset;
      this.setCorner(start, corner, x, y);
      this.setShape(start, corner, SPRITES.beam, 0, side);
    }
  }

  override dispose(): void {
    super.dispose();
    returnSheet();
  }

  private setCorner(start: number, corner: number, x: number, y: number): void {
    const at = start + corner * this.stride;
    this.corners[at] = x;
    this.corners[at + 1] = y;
    this.corners.set(this.paint, at + 4);
  }

  private setShape(start: number, corner: number, sprite: number, u: number, v: number): void {
    const at = start + corner * this.stride;
    const row = Math.floor(sprite / SHEET_COLUMNS);
    this.corners[at + 2] = ((sprite % SHEET_COLUMNS) + 0.5 + u / 2 / CELL_REACH) / SHEET_COLUMNS;
    this.corners[at + 3] = (row + 0.5 + v / 2 / CELL_REACH) / SHEET_ROWS;
  }
}
