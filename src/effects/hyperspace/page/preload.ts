import lazyFiles from 'fx:lazy-files/hyperspace';
import type { DriverHost } from '../../../session/driver.js';
import { preloadPainter, preloadStage } from '../../../session/preload.js';
import { GALAXY, type HyperspaceProtocol } from '../messages.js';

/** Requests, side by side, the lazy code that the first frame needs. */
export function preload({ values: { gather, src } }: DriverHost<HyperspaceProtocol>): void {
  if (src || (gather && gather !== GALAXY)) preloadPainter();
  preloadStage(lazyFiles, { 'scene/gathering/gathering': gather || src });
}
