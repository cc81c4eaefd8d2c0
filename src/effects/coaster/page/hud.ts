import { html, nothing, type TemplateResult } from 'lit';
import type { DriverHost } from '../../../session/driver.js';
import { HudLayer } from '../../../session/hud-layer.js';
import type { CoasterProtocol, Legend, Readout } from '../messages.js';
import { hudStyles } from './hud-styles.js';
import { DEFAULT_STRINGS, formatQuantity, type CoasterLocalizer, type Units } from './strings.js';

const QUANTITIES = ['speed', 'height', 'vertical', 'lateral', 'longitudinal'] as const;

// Prettier would add white space, which would be copied with the text.
// prettier-ignore
function readoutTemplate(readout: Readout, localizer: CoasterLocalizer, units: Units): TemplateResult {
  const values = { ...readout, ...readout.gForce };
  const rows = QUANTITIES.map((name) =>
    html`<div><dt>${localizer.text(name)}</dt><dd>${formatQuantity(localizer, units, name, values[name])}</dd></div>`);
  return html`<dl part="readout">${rows}</dl>`;
}

// prettier-ignore
function legendTemplate(legend: Legend, localizer: CoasterLocalizer, units: Units): TemplateResult {
  const name = legend.quantity === 'g-force' ? 'vertical' : legend.quantity;
  const label = (value: number): TemplateResult =>
    html`<span>${formatQuantity(localizer, units, name, value)}</span>`;
  const stops = legend.colors.map((color) => `color(srgb ${color.join(' ')})`);
  // The property, because a strict Content-Security-Policy forbids the attribute.
  const ramp = html`<span class="ramp" .style=${`background: linear-gradient(90deg, ${stops.join()})`}></span>`;
  return html`<div part="legend"><div class="title">${localizer.text(name)}</div><div class="scale">${label(legend.lowest)}${ramp}${label(legend.highest)}</div></div>`;
}

/** The readout and the colour legend, as text over the canvas. */
export class Hud {
  private readonly layer: HudLayer<keyof typeof DEFAULT_STRINGS>;
  private readout?: Readout;
  private legend: Legend | null = null;

  constructor(private readonly host: DriverHost<CoasterProtocol>) {
    this.layer = new HudLayer(host, hudStyles, DEFAULT_STRINGS);
  }

  showReadout(readout: Readout): void {
    this.readout = readout;
    this.render();
  }

  showLegend(legend: Legend | null): void {
    this.legend = legend;
    this.render();
  }

  render(): void {
    const { layer, legend } = this;
    const { hud, units, controls } = this.host.values;
    const readout = hud ? this.readout : undefined;
    layer.container.className = controls ? 'panels beside-controls' : 'panels';
    layer.render((localizer) =>
      readout || legend
        ? [
            readout && readoutTemplate(readout, localizer, units),
            legend && legendTemplate(legend, localizer, units),
          ]
        : nothing,
    );
  }
}
