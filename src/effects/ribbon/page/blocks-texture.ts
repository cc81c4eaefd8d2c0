import { createContext2D } from '../../../bridge/context-2d.js';
import type { DecodedImage } from '../../../bridge/protocol.js';

const BLOCK_COLORS = ['#ff4d6d', '#ffb020', '#19c39c', '#3d7bff'];
const BLOCKS = 16;
const BLOCK_PIXELS = 64;

/** The built-in texture: a row of coloured squares. */
export async function drawBlocksTexture(): Promise<DecodedImage> {
  const context = createContext2D(BLOCKS * BLOCK_PIXELS, BLOCK_PIXELS);
  const { canvas } = context;
  for (let block = 0; block < BLOCKS; block++) {
    context.fillStyle = BLOCK_COLORS[block % BLOCK_COLORS.length];
    context.fillRect(block * BLOCK_PIXELS, 0, BLOCK_PIXELS, BLOCK_PIXELS);
  }
  const bitmap = await createImageBitmap(canvas, { premultiplyAlpha: 'premultiply' });
  return { bitmap, naturalWidth: canvas.width, naturalHeight: canvas.height };
}
