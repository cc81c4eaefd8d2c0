import type { ContentJobs, DriverHost } from '../../../session/driver.js';
import { AUTO_SPRITE_SIZE, type HyperspaceProtocol } from '../messages.js';

/** A sprite near the camera grows to about this many times its size at mid distance. */
const NEAR_GROWTH = 4;
const MAX_CELL_PIXELS = 512;

/** Loads what `texture` and `text` ask for, at about the size at which it is shown. */
export function spriteJobs(host: DriverHost<HyperspaceProtocol>): ContentJobs<HyperspaceProtocol> {
  const { texture, text, starSize } = host.values;
  const size = starSize === 'auto' ? AUTO_SPRITE_SIZE : starSize;
  const cell = Math.min(MAX_CELL_PIXELS, host.textureSizeFor(size * NEAR_GROWTH));
  return {
    texture: texture && {
      property: 'texture',
      key: [texture, cell],
      load: async (signal) =>
        (await import('./sprite-sheet.js')).createImageSheet(texture, cell, signal),
    },
    glyphs: text.trim() !== '' && {
      property: 'text',
      key: [text, cell, host.font],
      load: async () => (await import('./sprite-sheet.js')).createGlyphSheet(text, cell, host.font),
    },
  };
}
