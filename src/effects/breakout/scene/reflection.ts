import type { Rgba } from '../../../params/param.js';
import type { BoxShape } from './rounded-box-batch.js';
import type { SpriteBatch } from './sprite-batch.js';
import { SPRITES } from './sprite-sheet.js';
import type { TableCamera } from './table-camera.js';
import type { Theme } from './theme.js';

/** Mirrors the front of a box in the floor. The mirror image fades out at `depth` below it. */
export function addReflection(
  sprites: SpriteBatch,
  camera: TableCamera,
  theme: Theme,
  x: number,
  z: number,
  { halfWidth, halfDepth }: BoxShape,
  depth: number,
  color: Rgba,
): void {
  if (theme.floorTone === 'page' || camera.isOverhead) return;
  const front = z + halfDepth / camera.stretch;
  const { x: topX, y: topY, scale } = camera.project(x, 0, front);
  const bottom = camera.project(x, -depth, front);
  sprites
    .setColor(color, theme.floorTone === 'dark' ? 0.6 : 0.34, theme.additive)
    .addTapered(
      SPRITES.reflection,
      topX,
      topY,
      halfWidth * scale,
      bottom.x,
      bottom.y,
      halfWidth * bottom.scale,
    );
}
