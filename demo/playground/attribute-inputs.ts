import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ParamKind } from '../../src/params/param.js';
import type { AttributeMetadata } from '../tag-metadata.js';
import { renderColorInputs } from './color-inputs.js';
import type { TagDesign } from './design/tag-design.js';
import { renderFilePicker } from './file-picker.js';
import { renderSlider } from './slider.js';
import { sliderScale } from './slider-scale.js';

/** Draws the inputs for one kind of attribute. The main one has the id `set-<name>`. */
type InputRenderer = (design: TagDesign, attribute: AttributeMetadata) => TemplateResult;

/** Text that may be longer than this is code, such as a path, and gets several lines. */
const MAX_SINGLE_LINE_LENGTH = 2000;

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** An empty field shows the default as its placeholder. Words apply as they are typed. */
const textField: InputRenderer = (design, attribute) => {
  const { name, kind, max = 0 } = attribute;
  const value = design.state.attributes.get(name);
  const shown = value?.fileName ?? value?.text ?? '';
  const apply = (event: Event): void => design.set(name, inputOf(event).value || null);
  if (kind === 'json' || (kind === 'text' && max > MAX_SINGLE_LINE_LENGTH)) {
    return html`<textarea
      id="set-${name}"
      aria-describedby="about-${name}"
      rows="2"
      spellcheck="false"
      placeholder=${design.probe.defaultOf(attribute)}
      .value=${shown}
      @change=${apply}
    ></textarea>`;
  }
  return html`<input
    type="text"
    id="set-${name}"
    aria-describedby="about-${name}"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder=${design.probe.defaultOf(attribute)}
    .value=${shown}
    @input=${kind === 'text' ? apply : nothing}
    @change=${apply}
  />`;
};

const numberInputs: InputRenderer = (design, attribute) => {
  const { name, unit = '' } = attribute;
  const scale = sliderScale(attribute);
  const value = design.valueOf(attribute.name);
  const isNumber = typeof value === 'number';
  const slider =
    scale &&
    renderSlider({
      label: `${name}, slider`,
      valueText: isNumber ? `${value} ${unit}` : String(value ?? 'not set'),
      positions: scale.positions,
      position: isNumber ? scale.toPosition(value) : undefined,
      move: (position) => design.set(name, String(scale.toValue(position))),
    });
  return html`${slider}${textField(design, attribute)}`;
};

const checkbox: InputRenderer = (design, attribute) =>
  html`<input
    type="checkbox"
    id="set-${attribute.name}"
    aria-describedby="about-${attribute.name}"
    .checked=${live(design.valueOf(attribute.name))}
    @change=${(event: Event) => design.set(attribute.name, inputOf(event).checked ? '' : 'false')}
  />`;

const dropdown: InputRenderer = (design, attribute) => {
  const { name, keywords = [] } = attribute;
  const option = (word: string): TemplateResult =>
    html`<option .selected=${live(word === design.valueOf(attribute.name))}>${word}</option>`;
  return html`<select
    id="set-${name}"
    aria-describedby="about-${name}"
    @change=${(event: Event) => design.set(name, inputOf(event).value)}
  >
    ${keywords.map(option)}
  </select>`;
};

const keywordToggles: InputRenderer = (design, attribute) => {
  const { name, keywords = [] } = attribute;
  const chosen = design.valueOf(attribute.name) as string[];
  const toggle = (word: string): void => {
    const list = keywords.filter((other) => chosen.includes(other) !== (other === word));
    design.set(name, list.length === keywords.length ? 'all' : list.join(' ') || 'none');
  };
  const chip = (word: string): TemplateResult =>
    html`<button aria-pressed=${chosen.includes(word)} @click=${() => toggle(word)}>
      ${word}
    </button>`;
  return html`${textField(design, attribute)}
    <span class="chips" role="group" aria-label=${name}>${keywords.map(chip)}</span>`;
};

const colorFields: InputRenderer = (design, attribute) =>
  html`${textField(design, attribute)}${renderColorInputs(design, attribute)}`;

const urlInputs: InputRenderer = (design, attribute) =>
  html`${textField(design, attribute)}${renderFilePicker(design, attribute.name)}`;

export const inputRenderersByKind: Record<ParamKind, InputRenderer> = {
  flag: checkbox,
  number: numberInputs,
  integer: numberInputs,
  keyword: dropdown,
  keywords: keywordToggles,
  text: textField,
  url: urlInputs,
  selector: textField,
  color: colorFields,
  colors: colorFields,
  json: textField,
};
