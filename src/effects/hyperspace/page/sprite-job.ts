import type { ContentJob, DriverHost } from '../../../session/driver.js';
import { AUTO_SPRITE_SIZE, type HyperspaceProtocol, type SpriteSheet } from '../messages.js';

/** A passing picture grows to about this many times its size at mid distance. */
const NEAR_GROWTH = 4;
const LARGEST_CELL = 512;

/** Loads what `texture` or else `text` asks for, at about the size at which it is shown. */
export function spriteJob(host: DriverHost<HyperspaceProtocol>): ContentJob<SpriteSheet> | false {
  const { texture, text, starSize } = host.values;
  if (!texture && !text.trim()) return false;
  const size = starSize === 'auto' ? AUTO_SPRITE_SIZE : starSize;
  const shownPixels = Math.max(32, size * NEAR_GROWTH * host.view.pixelRatio);
  const cellPixels = Math.min(LARGEST_CELL, 2 ** Math.ceil(Math.log2(shownPixels)));
  return {
    property: texture ? 'texture' : 'text',
    key: texture ? [texture, cellPixels] : [text, cellPixels, host.font],
    async load(signal) {
      const { imageSheet, textSheet } = await import('./sprite-sheet.js');
      return texture
        ? imageSheet(texture, cellPixels, signal)
        : textSheet(text, cellPixels, host.font);
    },
  };
}
