import { effectElement, register } from '../../element/define.js';
import type { RibbonProtocol } from './messages.js';
import { ribbonParams } from './params.js';
import { ribbonPresets } from './presets.js';

export * from '../../element/events.js';
export type { RibbonReport } from './messages.js';

/**
 * An animated band of silk, an image or text that follows a path or the pointer.
 *
 * @tagname fx-ribbon
 * @cssprop --fx-anchor - On an element of `through`: the point that the band runs through, such as `left` or `20% 50%`.
 * @fires {FxPassEvent} fx-pass - The tip has passed an element of `through`.
 */
export class FxRibbon extends effectElement<RibbonProtocol>({
  name: 'ribbon',
  params: ribbonParams,
  presets: ribbonPresets,
  loadDriver: () => import('./driver.js'),
}) {}

register('fx-ribbon', FxRibbon);

declare global {
  interface HTMLElementTagNameMap {
    'fx-ribbon': FxRibbon;
  }
}
