import { html, nothing, type TemplateResult } from 'lit';
import type { AttributeMetadata } from '../tag-metadata.js';
import type { TagDesign } from './tag-design.js';
import { inputRenderersByKind } from './attribute-inputs.js';

/** The manifest's descriptions mark code with backticks. */
function renderDescription(text: string): unknown[] {
  return text.split('`').map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

function renderControl(design: TagDesign, attribute: AttributeMetadata): TemplateResult {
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
      ?disabled=${!design.tag.hasAttribute(name)}
      @click=${restore}
    >
      ×
    </button>
    <p id="about-${name}">
      ${renderDescription(description)} <strong>${design.errors.get(name)}</strong>
    </p>
  </div>`;
}

export function renderPresetChips(design: TagDesign): TemplateResult {
  const current = design.valueOf(design.findAttribute('preset')!);
  const choose = (preset: string): void => {
    // Attributes that were set by hand would override the preset.
    for (const { name, presets } of design.metadata.attributes) {
      if (preset in presets && !design.fileOf(name) && name !== 'text') design.set(name, null);
    }
    design.set('preset', preset || null);
  };
  const chip = (preset: string): TemplateResult =>
    html`<button aria-pressed=${preset === current} @click=${() => choose(preset)}>
      ${preset || 'default'}
    </button>`;
  return html`<section data-attribute="preset">
    <h2>Presets</h2>
    <div class="chips">${['', ...design.metadata.presets].map(chip)}</div>
  </section>`;
}

const isContent = ({ kind, name }: AttributeMetadata): boolean => kind === 'url' || name === 'text';

function controlsWhere(
  design: TagDesign,
  test: (attribute: AttributeMetadata) => boolean,
): TemplateResult[] {
  return design.metadata.attributes
    .filter((attribute) => attribute.name !== 'preset' && test(attribute))
    .map((attribute) => renderControl(design, attribute));
}

export function renderContentControls(design: TagDesign): TemplateResult | typeof nothing {
  const { attributes } = design.metadata;
  if (!attributes.some(isContent)) return nothing;
  const takesFile = attributes.some(({ kind }) => kind === 'url');
  const hint = takesFile ? html`<small>Pick a file, or drop it on the page</small>` : nothing;
  return html`<section>
    <h2>Your content ${hint}</h2>
    ${controlsWhere(design, isContent)}
  </section>`;
}

export function renderOtherControls(design: TagDesign): TemplateResult {
  return html`<section>
      <h2>Attributes</h2>
      ${controlsWhere(design, (attribute) => !attribute.isShared && !isContent(attribute))}
    </section>
    <section>
      <h2>On every tag</h2>
      ${controlsWhere(design, ({ isShared }) => isShared)}
    </section>`;
}
