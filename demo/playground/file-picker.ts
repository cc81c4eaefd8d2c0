import { html, type TemplateResult } from 'lit';
import type { TagDesign } from './design/tag-design.js';

export function renderFilePicker(design: TagDesign, attribute: string): TemplateResult {
  const pick = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.length) void design.setFile(attribute, input.files[0]);
    // The same file can then be picked again, after an edit.
    input.value = '';
  };
  return html`<label class="small picker">
    File…
    <input
      type="file"
      class="visually-hidden"
      aria-label="File… for ${attribute}"
      name=${attribute}
      @change=${pick}
    />
  </label>`;
}
