import { adoptStyles } from '../../../element/adopt-styles.js';
import type { DriverHost } from '../../../session/driver.js';
import { Localizer } from '../../../session/localizer.js';
import type { CoasterProtocol, Legend, Readout } from '../messages.js';
import { hudStyles } from './hud-styles.js';
import { amountText, ENGLISH, type RideWording } from './wording.js';

const READINGS = ['speed', 'height', 'vertical', 'lateral', 'longitudinal'] as const;

function add(parent: Node, tagName: string, className = ''): HTMLElement {
  const child = parent.appendChild(document.createElement(tagName));
  if (className) child.className = className;
  return child;
}

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The readout and the legend, as text over the picture. */
export class Hud {
  private readonly panels = add(new DocumentFragment(), 'div', 'panels');
  private readonly readoutPanel = add(this.panels, 'dl');
  private readonly readings = READINGS.map((name) => {
    const row = add(this.readoutPanel, 'div');
    return { name, label: add(row, 'dt'), value: add(row, 'dd') };
  });
  private readonly legendPanel = add(this.panels, 'div');
  private readonly title = add(this.legendPanel, 'div', 'title');
  private readonly scale = add(this.legendPanel, 'div', 'scale');
  private readonly lowest = add(this.scale, 'span');
  private readonly ramp = add(this.scale, 'span', 'ramp');
  private readonly highest = add(this.scale, 'span');
  private readonly wording: RideWording;
  private readout?: Readout;
  private legend: Legend | null = null;

  constructor(private readonly host: DriverHost<CoasterProtocol>) {
    this.wording = new Localizer(host.element, ENGLISH);
    this.readoutPanel.part.add('readout');
    this.legendPanel.part.add('legend');
    adoptStyles(host.root, hudStyles);
  }

  showReadout(readout: Readout): void {
    this.readout = readout;
    this.render();
  }

  showLegend(legend: Legend | null): void {
    this.legend = legend;
    const stops = legend?.colors.map((color) => `color(srgb ${color.join(' ')})`);
    if (stops) this.ramp.style.background = `linear-gradient(90deg, ${stops.join()})`;
    this.render();
  }

  render(): void {
    const { host, legend, wording, panels } = this;
    const { hud, units, controls } = host.values;
    const readout = hud ? this.readout : undefined;
    if (!readout && !legend) return panels.remove();
    if (!panels.parentElement) host.hud.append(panels);
    panels.classList.toggle('beside-controls', controls);
    this.readoutPanel.toggleAttribute('hidden', !readout);
    this.legendPanel.toggleAttribute('hidden', !legend);
    wording.followLanguage();
    if (readout) {
      const amounts = { ...readout, ...readout.gForce };
      for (const { name, label, value } of this.readings) {
        write(label, wording.text(name));
        write(value, amountText(wording, units, name, amounts[name]));
      }
    }
    if (legend) {
      const name = legend.quantity === 'g-force' ? 'vertical' : legend.quantity;
      write(this.title, wording.text(name));
      write(this.lowest, amountText(wording, units, name, legend.lowest));
      write(this.highest, amountText(wording, units, name, legend.highest));
    }
  }
}
