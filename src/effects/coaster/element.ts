import { css, html, type TemplateResult } from 'lit';
import { effectElement, register } from '../../element/define.js';
import { styles } from '../../element/styles.js';
import type { CoasterProfile, CoasterProtocol } from './messages.js';
import { coasterParams } from './params.js';
import { coasterPresets } from './presets.js';

export * from '../../element/events.js';
export * from './events.js';
export type { CoasterProfile, CoasterReport, GForce, StoryPlace } from './messages.js';
export type { Waypoint } from './params.js';

/**
 * A roller coaster with real physics, built from waypoints, a random seed or a track file.
 *
 * @tagname fx-coaster
 * @slot stop - Live HTML, shown one at a time while the train halts. `data-at` sets its place, from 0 to 1.
 * @slot sign - An image or a short text, which stands in the world as a billboard or an arch. It takes `data-at` too.
 * @csspart readout - The speed, height and g-forces that `hud` shows.
 * @csspart legend - The colour scale that `color-by` shows.
 * @cssstate light-text - The sky and the tag's text colour are both dark, so text in the default slot is white.
 * @fires {FxPassEvent} fx-pass - The train has reached a stop or a sign.
 * @fires {FxLapEvent} fx-lap - The train has completed a lap.
 */
export class FxCoaster extends effectElement<CoasterProtocol>({
  name: 'coaster',
  params: coasterParams,
  presets: coasterPresets,
  loadDriver: () => import('./driver.js'),
  role: ({ pointer }) => (pointer === 'self' ? 'application' : undefined),
}) {
  // Here the stops are a list, which waits unseen while the ride loads. page/story-styles.ts has the rest.
  static override styles = [
    styles,
    css`
      :host(:state(ready):state(light-text)) slot:not([name]) {
        color: #fff;
      }
      [name='stop'] {
        display: grid;
        justify-items: start;
        max-height: 100%;
        overflow: auto;
        pointer-events: none;
      }
      [name='stop']::slotted(*) {
        box-sizing: border-box;
        max-width: 36em;
        margin: 12px;
        padding: 0.5em 1.5em;
        border-radius: 16px;
        background: Canvas;
        color: CanvasText;
        pointer-events: auto;
      }
      [name='sign'] {
        display: block;
        position: absolute;
        inset: 0;
        overflow: clip;
        opacity: 0;
        pointer-events: none;
      }
      @media screen and (prefers-reduced-motion: no-preference) {
        :host(:not(:state(error), :state(ready))) [name='stop'] {
          position: absolute;
          opacity: 0;
        }
      }
    `,
  ];

  /** Resolves to distance, time, height, speed and g-forces over one lap, and the waypoints in use. */
  profile(): Promise<CoasterProfile> {
    return this.command('profile');
  }

  protected override render(): TemplateResult {
    // An empty slot is hidden, or it would be an item in a tag that is a grid or a flex container.
    const slot = (name: string): TemplateResult =>
      html`<slot
        name=${name}
        ?hidden=${!this.querySelector(`:scope > [slot=${name}]`)}
        @slotchange=${() => this.requestUpdate()}
      ></slot>`;
    return html`${super.render()}${slot('stop')}${slot('sign')}`;
  }
}

register('fx-coaster', FxCoaster);

declare global {
  interface HTMLElementTagNameMap {
    'fx-coaster': FxCoaster;
  }
}
