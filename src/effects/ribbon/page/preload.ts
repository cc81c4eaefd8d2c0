import lazyFiles from 'fx:lazy-files/ribbon';
import type { DriverHost } from '../../../session/driver.js';
import { preloadStage } from '../../../session/preload.js';
import { builtInName } from '../built-in-paths.js';
import type { RibbonProtocol } from '../messages.js';
import { avoidMode, contentOf } from './avoid-mode.js';

/** Requests, side by side, the lazy code that the first frame needs. */
export function preload({ values, element }: DriverHost<RibbonProtocol>): void {
  const { through, src, path, material } = values;
  const mode = avoidMode(values);
  const avoids = mode === 'selector' || (mode === 'content' && contentOf(element).length > 0);
  preloadStage(lazyFiles, {
    'sim/avoid/avoidance': avoids,
    'scene/text-fade': avoids,
    'sim/thread/thread': through,
    'sim/svg/svg-file': src,
    'sim/path/read-path': src || !builtInName(path),
    'scene/materials/materials': material !== 'silk',
  });
}
