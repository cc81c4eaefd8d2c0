import { html, nothing, type TemplateResult } from 'lit';
import type { AttributeMetadata } from '../tag-metadata.js';
import type { TagDesign } from './design/tag-design.js';

const NEW_COLORS = ['#ff4f87', '#ffb224', '#2fd0a0', '#38a8ff', '#a074ff'];
const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

/** A colour input takes only #rrggbb. What a canvas cannot read, such as `var()`, shows as grey. */
function toHex(color: string): string {
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = '#888';
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const channels = [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** A picker for each colour of an attribute, and buttons that lengthen or shorten a list. */
export function renderColorInputs(design: TagDesign, attribute: AttributeMetadata): TemplateResult {
  const { name, kind, max = 1 } = attribute;
  const colors = [design.valueOf(name) as string | string[] | null]
    .flat()
    .map((color) => color ?? '');
  const set = (list: string[]): void => design.set(name, list.join(', ') || null);
  const picker = (color: string, index: number): TemplateResult =>
    html`<input
      type="color"
      aria-label="${name}, colour ${index + 1}"
      .value=${toHex(color)}
      @input=${(event: Event) => set(colors.with(index, (event.target as HTMLInputElement).value))}
    />`;
  const buttons = html`<button
      class="small"
      aria-label="Add a colour to ${name}"
      ?disabled=${colors.length >= max}
      @click=${() => set([...colors, NEW_COLORS[colors.length % NEW_COLORS.length]])}
    >
      +
    </button>
    <button
      class="small"
      aria-label="Remove the last colour from ${name}"
      ?disabled=${colors.length === 0}
      @click=${() => set(colors.slice(0, -1))}
    >
      −
    </button>`;
  return html`<span class="swatches"
    >${colors.map(picker)}${kind === 'colors' ? buttons : nothing}</span
  >`;
}
