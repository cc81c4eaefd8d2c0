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
 * Images, text or your own links made of jelly, which visitors poke, drag and throw.
 *
 * @tagname fx-softbody
 * @slot jelly - Each element here becomes a body. It still gets its clicks and the focus, and is still read out.
 * @csspart focus-ring - The ring around a slotted body that has the keyboard's focus.
 * @fires {FxBodyEvent} fx-grab - The visitor has grabbed a body.
 * @fires {FxBodyEvent} fx-release - The visitor has released it.
 * @fires {FxImpactEvent} fx-impact - A body has hit a wall, an obstacle or another body. At most ten a second.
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
  // Slotted bodies are transparent, and stacked in one corner from which page/element-placer.ts
  // moves them. Where the tag cannot draw, they show as a row.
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
        display: grid;
        grid-template: 100% / 100%;
        position: absolute;
        inset: 0;
        contain: strict;
        opacity: 0;
        pointer-events: none;
      }
      [name='jelly']::slotted(*) {
        grid-area: 1 / 1;
        place-self: start left;
      }
      [name='jelly']::slotted(:is(img, picture)) {
        clip-path: inset(50%);
      }
      :host(:not(:state(ready))) [name='jelly'] {
        display: flex;
        flex-wrap: wrap;
        place-content: end center;
        align-items: center;
        gap: 8px;
      }
      :host(:not(:state(ready))) [name='jelly']::slotted(*) {
        align-self: center;
        pointer-events: auto;
      }
      :host(:not(:state(ready))) [name='jelly']:focus-within {
        opacity: 1;
      }
      :host(:state(error):not(:state(ready))) [name='jelly'] {
        position: static;
        contain: none;
        padding: 8px;
        opacity: 1;
      }
      :host(:state(error):not(:state(ready))) [name='jelly']::slotted(:is(img, picture)) {
        max-width: 160px;
        height: auto;
        clip-path: none;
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
    return html`${super.render()}<slot name="jelly"></slot>`;
  }
}

register('fx-softbody', FxSoftbody);

declare global {
  interface HTMLElementTagNameMap {
    'fx-softbody': FxSoftbody;
  }
}
