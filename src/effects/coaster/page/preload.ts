import lazyFiles from 'fx:lazy-files/coaster';
import type { DriverHost } from '../../../session/driver.js';
import { preloadPainter, preloadStage, preloadTracker } from '../../../session/preload.js';
import type { CoasterProtocol } from '../messages.js';

export const hasSlotted = (tag: Element, slot: 'stop' | 'sign'): boolean =>
  !!tag.querySelector(`:scope > [slot=${slot}]`);

/** Requests, side by side, the lazy code that the first frame needs. */
export function preload({ values, element }: DriverHost<CoasterProtocol>): void {
  const { camera, scenery, texture, generate, src, skyColor, groundColor } = values;
  const hasSigns = hasSlotted(element, 'sign');
  const hasStory = hasSigns || hasSlotted(element, 'stop');
  const hasColors = skyColor !== 'transparent' || groundColor !== 'transparent';
  if (hasStory) preloadTracker();
  if (hasSigns) preloadPainter();
  preloadStage(lazyFiles, {
    'sim/parsers/table': src && !/\.json\b/i.test(src),
    'sim/generator/generate': generate,
    'sim/camera/shots': camera === 'trackside' || camera === 'cinematic',
    'sim/camera/chase-height': camera === 'chase' || camera === 'cinematic',
    'sim/camera/steady-path': camera !== 'ride' && camera !== 'chase',
    'scene/train/car-shapes': camera !== 'ride',
    'scene/train/convex-mesh': camera !== 'ride',
    'scene/scenery/plinth': scenery === 'plinth',
    'scene/custom-theme': scenery === 'studio' || hasColors,
    'scene/story/story-player': hasStory,
    'scene/story/sign-boards': hasSigns,
    'scene/story/logo': texture,
  });
}
