import { html, nothing, type TemplateResult } from 'lit';
import type { TagDesign } from './tag-design.js';

/** Methods that are worth a button, for the tags that have them. */
const METHOD_LABELS = { jump: 'Jump', kick: 'Kick', reset: 'Restart' };

function hintFor({ tag }: TagDesign): string | undefined {
  if (Reflect.get(tag, 'progress') === 'scroll') return 'Scroll the page to move it.';
  if (Reflect.get(tag, 'mode') === 'trail') return 'Move the pointer over the picture.';
  if (Reflect.get(tag, 'stars') === 0) return 'It shows only during a jump.';
  return undefined;
}

/** The tag on its backdrop, with its buttons. The backdrop is not part of the design. */
export function renderPreview(
  design: TagDesign,
  isDark: boolean,
  setDark: (isDark: boolean) => void,
): TemplateResult {
  const { tag, metadata } = design;
  const isPaused = design.valueOf(design.findAttribute('paused')!);
  const methodButton = ([method, label]: [string, string]): unknown =>
    method in tag
      ? html`<button class="small" @click=${() => void Reflect.get(tag, method).call(tag)}>
          ${label}
        </button>`
      : nothing;
  return html`<section class="preview" aria-label="Preview">
    <div class="preview-box ${metadata.name} ${isDark ? 'dark' : 'light'}">
      ${tag}
      <p class="hint">${hintFor(design)}</p>
    </div>
    <div class="row">
      <button class="small" @click=${() => design.set('paused', isPaused ? null : '')}>
        ${isPaused ? 'Play' : 'Pause'}
      </button>
      ${Object.entries(METHOD_LABELS).map(methodButton)}
      <button class="small" aria-pressed=${isDark} @click=${() => setDark(!isDark)}>
        Dark page
      </button>
    </div>
  </section>`;
}
