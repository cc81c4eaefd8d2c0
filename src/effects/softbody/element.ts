import { css, html, type TemplateResult } from 'lit';
import { effectElement, register } from '../../element/define.js';
import { styles } from '../../element/styles.js';
import type { SoftbodyProtocol } from './messages.js';
import { softbodyParams } from './params.js';
import { softbodyPresets } from './presets.js';

export * from '../../element/events.js';
export * from './events.js';
export type { SoftbodyReport } from './messages.js';

/**
 * An image made of jelly, which visitors poke, drag and throw.
 *
 * @tagname fx-softbody
 * @slot jelly - Each `<img>` or `<picture>` here becomes a body, and is still read out by its `alt`.
 * @fires {FxBodyEvent} fx-grab - The visitor has grabbed a body.
 * @fires {FxBodyEvent} fx-release - The visitor has released it.
 * @fires {FxImpactEvent} fx-impact - A body has hit a wall or another body. At most ten a second.
 * @fires {FxRestEvent} fx-rest - Everything has come to rest.
 */
export class FxSoftbody extends effectElement<SoftbodyProtocol>({
  name: 'softbody',
  params: softbodyParams,
  presets: softbodyPresets,
  loadDriver: () => import('./driver.js'),
  role: () => 'application',
  reflected: ['anchored'],
}) {
  // An anchored image is square until it has loaded. Then page/intrinsic-size.ts sets its size.
  static override styles = [
    styles,
    css`
      :host([src][anchored]:not([anchored='false' i])) {
        display: inline-block;
        min-width: 0;
        contain: size;
        contain-intrinsic-size: 150px;
        aspect-ratio: 1;
      }
      [name='jelly'] {
        display: block;
        position: absolute;
        inset: 0;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    `,
  ];

  /** Makes every body jump. */
  kick(): void {
    void this.command('kick');
  }

  /** Pokes the body at a point, in CSS px from the box's top-left corner. */
  poke(x: number, y: number): void {
    if (Number.isFinite(x) && Number.isFinite(y)) void this.command('poke', x, y);
    else this.warn(`poke(${x}, ${y}): expected two numbers`);
  }

  protected override render(): TemplateResult {
    return html`<slot name="jelly"></slot>${super.render()}`;
  }
}

register('fx-softbody', FxSoftbody);

declare global {
  interface HTMLElementTagNameMap {
    'fx-softbody': FxSoftbody;
  }
}
