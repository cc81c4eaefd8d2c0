import lazyFiles from 'fx:lazy-files/breakout';
import type { DriverHost } from '../../../session/driver.js';
import { preloadPainter, preloadStage, preloadTracker } from '../../../session/preload.js';
import type { BreakoutProtocol } from '../messages.js';

/** Requests, side by side, the lazy code that the first frame needs. */
export function preload({ values }: DriverHost<BreakoutProtocol>): void {
  const { bricks, src, ballSrc, paddleSrc } = values;
  if (bricks) {
    preloadTracker();
    preloadPainter();
  }
  preloadStage(lazyFiles, {
    'scene/page-scenery': bricks,
    // A levelset is rare, and is known only from its content.
    'scene/image-to-mosaic': src,
    'scene/skin-renderer': ballSrc || paddleSrc,
  });
}
