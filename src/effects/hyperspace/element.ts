import { css } from 'lit';
import { isDarkColor } from '../../element/dark-color.js';
import { effectElement, register } from '../../element/define.js';
import { styles } from '../../element/styles.js';
import { FxWarpEvent } from './events.js';
import type { HyperspaceProtocol, JumpOptions } from './messages.js';
import type { JumpController } from './page/jump-controller.js';
import { createPageReveal } from './page-reveal.js';
import { hyperspaceParams } from './params.js';
import { hyperspacePresets, SEE_THROUGH_PRESETS } from './presets.js';

export * from '../../element/events.js';
export * from './events.js';
export type { HyperspaceReport, JumpOptions } from './messages.js';

/** `jump()` waits this long for its code to download, and then runs `during` without a jump. */
const LOAD_TIMEOUT_MS = 2000;

/**
 * A star field that jumps to warp.
 *
 * @tagname fx-hyperspace
 * @csspart veil - The opaque layer that hides the page during `jump()`.
 * @cssstate gathered - The stars have formed their shape.
 * @cssstate jumping - Set from the start of `jump()` until the page begins to show again.
 * @cssstate inherits-color - The background is light or transparent, so text keeps the page's colour. On a dark one it is white.
 * @cssstate see-through - The preset has no background colour, so the page shows through.
 * @fires {FxWarpEvent} fx-warp - `warp` has changed.
 */
export class FxHyperspace extends effectElement<HyperspaceProtocol>({
  name: 'hyperspace',
  params: hyperspaceParams,
  presets: hyperspacePresets,
  loadDriver: () => import('./driver.js'),
  role: ({ warpOn, gatherOn, progress }) =>
    (warpOn === 'none' && gatherOn === 'view') || progress !== null ? undefined : 'button',
  reflected: ['warp'],
}) {
  static override styles = [
    styles,
    css`
      :host {
        background: #000;
        color: #fff;
      }
      :host(:state(inherits-color)) {
        color: inherit;
      }
      :host(:not(:state(inherits-color))) ::slotted(:any-link) {
        color: inherit;
      }
      :host(:state(see-through)) {
        background: none;
      }
    `,
  ];

  /** @internal */
  readonly pageReveal = createPageReveal(this);

  #announcedWarp?: boolean;

  #jumpController?: JumpController;

  /** Plays a page transition: speeds up until the picture is opaque, runs `during`, and slows down. Resolves when it has ended. */
  async jump(options?: JumpOptions): Promise<void> {
    const module = await Promise.race([
      import('./page/jump-controller.js').catch(() => undefined),
      new Promise<undefined>((resolve) => setTimeout(resolve, LOAD_TIMEOUT_MS)),
    ]);
    if (!module) return void (await options?.during?.());
    this.#jumpController ??= new module.JumpController({
      element: this,
      states: this.states,
      fly: (phase, seconds) => void this.command('jump', phase, seconds),
      warn: (message) => this.warn(message),
    });
    return this.#jumpController.jump(options ?? {});
  }

  protected override updated(): void {
    if (this.links && this.#announcedWarp === undefined) this.pageReveal.watch();
    this.states[SEE_THROUGH_PRESETS.includes(this.preset) ? 'add' : 'delete']('see-through');
    // After the other tags' updates, so that the page's styles are computed once for all.
    queueMicrotask(() =>
      this.states.toggle('inherits-color', !isDarkColor(getComputedStyle(this).backgroundColor)),
    );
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
