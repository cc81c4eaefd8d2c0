import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { ColoredQuadBatch } from './colored-quad-batch.js';
import type { CameraUniforms } from './camera-uniforms.js';
import screenSpaceShader from './screen-space.vert.glsl';
import {
  acquireSpriteSheet,
  CELL_HALF_SIZE,
  releaseSpriteSheet,
  SHEET_COLUMNS,
  SHEET_ROWS,
  SPRITES,
} from './sprite-sheet.js';
import fragmentShader from './sprite.frag.glsl';
import vertexShader from './sprite.vert.glsl';

/** A quad is this many times the size of its shape, to leave room for antialiasing. */
const ANTIALIAS_MARGIN = 1.12;
/**
 * These sprites are fully transparent beyond this fraction of their radius, so their quads end
 * there.
 */
const FADED_AT = { [SPRITES.glow]: 0.88, [SPRITES.blur]: 0.96 };

/** 2D sprites in CSS px: glows, shards, icons and the ball. */
export class SpriteBatch extends ColoredQuadBatch {
  constructor(cameraUniforms: CameraUniforms, initialCapacity?: number) {
    const uniforms = { ...cameraUniforms.uniforms, sheet: { value: acquireSpriteSheet() } };
    super(
      new ShaderMesh(screenSpaceShader + vertexShader, fragmentShader, uniforms),
      { uv: 2, vertexColor: 4 },
      initialCapacity,
    );
  }

  add(
    sprite: number,
    x: number,
    y: number,
    halfWidth: number,
    halfHeight = halfWidth,
    radians = 0,
  ): void {
    const start = this.addQuad();
    const cosine = Math.cos(radians);
    const sine = Math.sin(radians);
    const reach = sprite in FADED_AT ? FADED_AT[sprite] : ANTIALIAS_MARGIN;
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
      this.setUv(start, corner, sprite, u, v);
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
    const start = this.addQuad();
    for (let corner = 0; corner < 4; corner++) {
      const side = corner & 2 ? 1 : -1;
      const offset = (side * (corner & 1 ? toHalf : fromHalf)) / length;
      const x = (corner & 1 ? toX : fromX) - (toY - fromY) * offset;
      const y = (corner & 1 ? toY : fromY) + (toX - fromX) * offset;
      this.setCorner(start, corner, x, y);
      this.setUv(start, corner, SPRITES.beam, 0, side);
    }
  }

  override dispose(): void {
    super.dispose();
    releaseSpriteSheet();
  }

  private setCorner(start: number, corner: number, x: number, y: number): void {
    const offset = start + corner * this.stride;
    this.vertices[offset] = x;
    this.vertices[offset + 1] = y;
    this.vertices.set(this.vertexColor, offset + 4);
  }

  private setUv(start: number, corner: number, sprite: number, u: number, v: number): void {
    const offset = start + corner * this.stride;
    const row = Math.floor(sprite / SHEET_COLUMNS);
    this.vertices[offset + 2] =
      ((sprite % SHEET_COLUMNS) + 0.5 + u / 2 / CELL_HALF_SIZE) / SHEET_COLUMNS;
    this.vertices[offset + 3] = (row + 0.5 + v / 2 / CELL_HALF_SIZE) / SHEET_ROWS;
  }
}
