import lazyFiles from 'fx:lazy-files/softbody';
import type { DriverHost } from '../../../session/driver.js';
import { preloadPainter, preloadStage, preloadTracker } from '../../../session/preload.js';
import type { SoftbodyProtocol } from '../messages.js';
import type { SlottedSources } from './slotted-sources.js';

/** Requests, side by side, the lazy code that the first frame needs. */
export function preload({ values }: DriverHost<SoftbodyProtocol>, slotted: SlottedSources): void {
  const hasText = values.text.trim() !== '';
  const sources = hasText ? [] : slotted.sources;
  const hasObstacles = !values.anchored && values.obstacles;
  if (sources.some(({ url }) => !url)) {
    preloadTracker();
    preloadPainter();
  }
  if (hasObstacles) void Promise.allSettled([import('./obstacles.js')]);
  preloadStage(lazyFiles, {
    'scene/letter-templates': hasText,
    'scene/source-templates': !hasText && (values.src || sources.length),
    'sim/obstacles': hasObstacles,
    'scene/materials/index': values.material !== 'jelly',
  });
}
