import { css } from 'lit';
import { effectElement, register } from '../../element/define.js';
import { styles } from '../../element/styles.js';
import { FxWarpEvent } from './events.js';
import type { HyperspaceProtocol, JumpOptions } from './messages.js';
import type { Jumper } from './page/jumper.js';
import { hyperspaceParams } from './params.js';
import { hyperspacePresets, SEE_THROUGH_PRESETS } from './presets.js';

export * from '../../element/events.js';
export * from './events.js';
export type { HyperspaceReport, JumpOptions } from './messages.js';

/** A page's navigation must not wait for ever on a download. */
const LONGEST_LOAD_MS = 2000;

/**
 * A star field that jumps to warp.
 *
 * @tagname fx-hyperspace
 * @csspart veil - The sheet that hides the page during `jump()`.
 * @cssstate jumping - A jump is under way, from its wind-up until the peak ends.
 * @cssstate see-through - The preset has no backdrop of its own.
 * @fires {FxWarpEvent} fx-warp - `warp` has changed.
 */
export class FxHyperspace extends effectElement<HyperspaceProtocol>({
  name: 'hyperspace',
  params: hyperspaceParams,
  presets: hyperspacePresets,
  loadDriver: () => import('./driver.js'),
  role: ({ warpOn, progress }) => (warpOn === 'none' || progress !== null ? undefined : 'button'),
  reflected: ['warp'],
}) {
  static override styles = [
    styles,
    css`
      :host {
        background: #000;
      }
      :host(:state(see-through)) {
        background: none;
      }
    `,
  ];

  #announcedWarp?: boolean;

  #jumper?: Jumper;

  /** Flies through an opaque peak, holds it while `during` runs, and resolves on arrival. */
  async jump(options?: JumpOptions): Promise<void> {
    const driver = await Promise.race([
      import('./driver.js').catch(() => undefined),
      new Promise<undefined>((resolve) => setTimeout(resolve, LONGEST_LOAD_MS)),
    ]);
    if (!driver) return void (await options?.during?.());
    this.#jumper ??= new driver.Jumper({
      element: this,
      states: this.states,
      fly: (leg, seconds) => void this.command('jump', leg, seconds),
      warn: (message) => this.warn(message),
    });
    return this.#jumper.jump(options ?? {});
  }

  protected override updated(): void {
    this.states[SEE_THROUGH_PRESETS.includes(this.preset) ? 'add' : 'delete']('see-through');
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
