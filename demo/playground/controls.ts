import { html, nothing, type TemplateResult } from 'lit';
import type { Attribute } from '../catalogue.js';
import type { Design } from './design.js';
import { inputsByKind } from './inputs.js';

/** The manifest's descriptions mark code with backticks. */
function described(text: string): unknown[] {
  return text.split('`').map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

function control(design: Design, attribute: Attribute): TemplateResult {
  const { name, kind, unit, description } = attribute;
  const restore = (): void => {
    design.set(name, null);
    document.getElementById(`set-${name}`)?.focus();
  };
  return html`<div class="control ${kind}" data-attribute=${name}>
    <label for="set-${name}">${name} <small>${unit}</small></label>
    <span class="inputs">${inputsByKind[kind](design, attribute)}</span>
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
      ${described(description)} <strong>${design.problems.get(name)}</strong>
    </p>
  </div>`;
}

export function presetChips(design: Design): TemplateResult {
  const current = design.valueOf(design.declared('preset')!);
  const choose = (preset: string): void => {
    // What was set by hand would hide the preset's own look.
    for (const { name, presets } of design.entry.attributes) {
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
    <div class="chips">${['', ...design.entry.presets].map(chip)}</div>
  </section>`;
}

const isContent = ({ kind, name }: Attribute): boolean => kind === 'url' || name === 'text';

function controlsWhere(design: Design, test: (attribute: Attribute) => boolean): TemplateResult[] {
  return design.entry.attributes
    .filter((attribute) => attribute.name !== 'preset' && test(attribute))
    .map((attribute) => control(design, attribute));
}

export function contentControls(design: Design): TemplateResult | typeof nothing {
  const { attributes } = design.entry;
  if (!attributes.some(isContent)) return nothing;
  const takesFile = attributes.some(({ kind }) => kind === 'url');
  const hint = takesFile ? html`<small>Pick a file, or drop it on the page</small>` : nothing;
  return html`<section>
    <h2>Your content ${hint}</h2>
    ${controlsWhere(design, isContent)}
  </section>`;
}

export function otherControls(design: Design): TemplateResult {
  return html`<section>
      <h2>Attributes</h2>
      ${controlsWhere(design, (attribute) => !attribute.isShared && !isContent(attribute))}
    </section>
    <section>
      <h2>On every tag</h2>
      ${controlsWhere(design, ({ isShared }) => isShared)}
    </section>`;
}
