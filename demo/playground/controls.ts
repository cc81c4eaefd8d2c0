import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { AttributeMetadata } from '../tag-metadata.js';
import type { TagDesign } from './design/tag-design.js';
import { inputRenderersByKind } from './attribute-inputs.js';
import type { Editor } from './editors/editor.js';
import { samplesFor } from './samples/sample.js';

/** The manifest's descriptions mark code with backticks. */
function renderDescription(text: string): unknown[] {
  return text.split('`').map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

function renderControl(
  design: TagDesign,
  attribute: AttributeMetadata,
  error?: string,
): TemplateResult {
  const { name, kind, unit, description } = attribute;
  const restore = (): void => {
    design.set(name, null);
    document.getElementById(`set-${name}`)?.focus();
  };
  return html`<div class="control ${kind}" data-attribute=${name}>
    <label for="set-${name}">${name} <small>${unit}</small></label>
    <span class="inputs">${inputRenderersByKind[kind](design, attribute)}</span>
    <button
      class="small restore"
      aria-label="Restore the default of ${name}"
      title="Restore the default"
      ?disabled=${!design.state.attributes.has(name)}
      @click=${restore}
    >
      ×
    </button>
    <p id="about-${name}">${renderDescription(description)} <strong>${error}</strong></p>
  </div>`;
}

function renderChips(
  names: string[],
  current: unknown,
  emptyLabel: string,
  choose: (name: string) => void,
): TemplateResult {
  const chip = (name: string): TemplateResult =>
    html`<button aria-pressed=${name === current} @click=${() => choose(name)}>
      ${name || emptyLabel}
    </button>`;
  return html`<div class="chips">${['', ...names].map(chip)}</div>`;
}

function renderPresets(design: TagDesign): TemplateResult {
  const choose = (preset: string): void => design.choosePreset(preset);
  return html`<section data-attribute="preset">
    <h2>Presets</h2>
    ${renderChips(design.metadata.presets, design.valueOf('preset'), 'default', choose)}
  </section>`;
}

function renderSamples(design: TagDesign): TemplateResult {
  const { sample, state, metadata } = design;
  const names = samplesFor(metadata.name).map(({ name }) => name);
  const edit = (event: Event): void =>
    design.setSampleText((event.target as HTMLTextAreaElement).value);
  const editor =
    sample &&
    html`<textarea
        id="sample-text"
        aria-label="Text of the ${sample.name}"
        aria-describedby="about-sample"
        rows="5"
        .value=${live(design.sampleText)}
        @input=${edit}
      ></textarea>
      <p class="note" id="about-sample">${sample.hint}</p>`;
  return html`<section class="samples">
    <h2>On a page <small>Sample content that you can edit</small></h2>
    ${renderChips(names, state.sample, 'none', (name) => design.chooseSample(name))} ${editor}
  </section>`;
}

const isContent = ({ kind, name }: AttributeMetadata): boolean => kind === 'url' || name === 'text';

function controlsWhere(
  design: TagDesign,
  test: (attribute: AttributeMetadata) => boolean,
): TemplateResult[] {
  const { errors } = design;
  return design.metadata.attributes
    .filter((attribute) => attribute.name !== 'preset' && test(attribute))
    .map((attribute) => renderControl(design, attribute, errors.get(attribute.name)));
}

export function renderControls(design: TagDesign, editor?: Editor): TemplateResult {
  return html`${renderPresets(design)} ${renderSamples(design)}
    <section>
      <h2>Your content <small>Pick a file, or drop it on the page</small></h2>
      ${controlsWhere(design, isContent)}
    </section>
    ${editor?.render()}
    <section>
      <h2>Attributes</h2>
      ${controlsWhere(design, (attribute) => !attribute.isShared && !isContent(attribute))}
    </section>
    <section>
      <h2>On every tag</h2>
      ${controlsWhere(design, ({ isShared }) => isShared)}
    </section>`;
}
