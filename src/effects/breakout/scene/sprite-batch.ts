import type { Bounds } from '../../../geometry/bounds.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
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
import { TexturedQuadBatch } from './textured-quad-batch.js';

/** A quad is this many times the size of its shape, to leave room for antialiasing. */
const ANTIALIAS_MARGIN = 1.12;
/**
 * These sprites are fully transparent beyond this fraction of their radius, so their quads end
 * there.
 */
const FADED_AT = { [SPRITES.glow]: 0.88, [SPRITES.blur]: 0.96 };

/** The texture coordinates of a sprite's shape, enlarged by `reach`. */
function uvOf(sprite: number, reach: number): Bounds {
  const half = reach / 2 / CELL_HALF_SIZE;
  const column = (sprite % SHEET_COLUMNS) + 0.5;
  const row = Math.floor(sprite / SHEET_COLUMNS) + 0.5;
  return {
    left: (column - half) / SHEET_COLUMNS,
    top: (row - half) / SHEET_ROWS,
    right: (column + half) / SHEET_COLUMNS,
    bottom: (row + half) / SHEET_ROWS,
  };
}

const QUADS = Array.from({ length: SHEET_COLUMNS * SHEET_ROWS }, (_, sprite) => {
  const reach = sprite in FADED_AT ? FADED_AT[sprite] : ANTIALIAS_MARGIN;
  return { reach, uv: uvOf(sprite, reach) };
});
const BEAM = uvOf(SPRITES.beam, 1);

/** 2D sprites in CSS px: glows, shards, icons and the ball. */
export class SpriteBatch extends TexturedQuadBatch {
  constructor(cameraUniforms: CameraUniforms, initialCapacity?: number) {
    const uniforms = { ...cameraUniforms.uniforms, sheet: { value: acquireSpriteSheet() } };
    super(
      new ShaderMesh(screenSpaceShader + vertexShader, fragmentShader, uniforms),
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
    const { reach, uv } = QUADS[sprite];
    this.addRotated(uv, x, y, reach * halfWidth, reach * halfHeight, radians);
  }

  /** Stretches a sprite between two level edges, each given by its middle and its half-width. */
  addTapered(
    sprite: number,
    topX: number,
    topY: number,
    topHalf: number,
    bottomX: number,
    bottomY: number,
    bottomHalf: number,
  ): void {
    const { reach, uv } = QUADS[sprite];
    const start = this.addQuad();
    this.setCorner(start, 0, topX - reach * topHalf, topY, uv.left, uv.top);
    this.setCorner(start, 1, topX + reach * topHalf, topY, uv.right, uv.top);
    this.setCorner(start, 2, bottomX - reach * bottomHalf, bottomY, uv.left, uv.bottom);
    this.setCorner(start, 3, bottomX + reach * bottomHalf, bottomY, uv.right, uv.bottom);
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
      const v = side > 0 ? BEAM.bottom : BEAM.top;
      this.setCorner(start, corner, x, y, (BEAM.left + BEAM.right) / 2, v);
    }
  }

  override dispose(): void {
    super.dispose();
    releaseSpriteSheet();
  }
}
