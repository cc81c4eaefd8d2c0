import type { Values } from '../../bridge/protocol.js';
import { avoidMode, contentOf } from './avoid-mode.js';
import { builtInName } from './built-in-paths.js';
import type { RibbonProtocol } from './messages.js';

/** As `Definition.preload`. */
export function preload(values: Values<RibbonProtocol>, tag: Element): string[] {
  const { through, src, path, material } = values;
  const mode = avoidMode(values);
  const hasContent = contentOf(tag).length > 0;
  const avoids = mode === 'selector' || (mode === 'content' && hasContent);
  // The job that needs it reports a failure.
  if (avoids || through) import('../../tracking/element-tracker.js').catch(() => undefined);
  const options = {
    avoid: avoids,
    through,
    src,
    path: !builtInName(path),
    material: material !== 'silk',
  };
  return Object.entries(options).flatMap(([name, isUsed]) => (isUsed ? name : []));
}
