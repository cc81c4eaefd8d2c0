import { css } from 'lit';
import { effectElement, register } from '../../element/define.js';
import { styles } from '../../element/styles.js';
import { FxWarpEvent } from './events.js';
import type { HyperspaceProtocol } from './messages.js';
import { hyperspaceParams } from './params.js';
import { hyperspacePresets } from './presets.js';

export * from '../../element/events.js';
export * from './events.js';
export type { HyperspaceReport } from './messages.js';

/**
 * A star field that jumps to warp.
 *
 * @tagname fx-hyperspace
 * @fires {FxWarpEvent} fx-warp - `warp` has changed.
 */
export class FxHyperspace extends effectElement<HyperspaceProtocol>({
  name: 'hyperspace',
  params: hyperspaceParams,
  presets: hyperspacePresets,
  loadDriver: () => import('./driver.js'),
  role: ({ warpOn }) => (warpOn === 'none' ? undefined : 'button'),
  reflected: ['warp'],
}) {
  static override styles = [
    styles,
    css`
      :host {
        background: #000;
      }
    `,
  ];

  #announcedWarp?: boolean;

  protected override updated(): void {
    const hasChanged = this.#announcedWarp === !this.warp;
    this.#announcedWarp = this.warp;
    if (hasChanged) this.dispatchEvent(new FxWarpEvent(this.warp));
  }
}

register('fx-hyperspace', FxHyperspace);

declare global {
  interface HTMLElementTagNameMap {
    'fx-hyperspace': FxHyperspace;
  }
}
