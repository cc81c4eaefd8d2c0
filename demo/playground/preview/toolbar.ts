import { html, nothing, type TemplateResult } from 'lit';
import type { TagDesign } from '../design/tag-design.js';
import { PREVIEW_SIZES, type PreviewSize } from './preview-frame.js';

/** How the design is shown, which is no part of it. */
export interface PreviewOptions {
  size: PreviewSize;
  isDark: boolean;
}

/** Methods that are worth a button, for the tags that have them. */
const METHOD_LABELS = { jump: 'Jump', kick: 'Kick', reset: 'Restart' };

export function hintFor(design: TagDesign): string | undefined {
  if (design.valueOf('progress') === 'scroll') return 'Scroll the preview to move it.';
  if (design.valueOf('mode') === 'trail') return 'Move the pointer over the picture.';
  if (design.valueOf('stars') === 0) return 'It shows only during a jump.';
  return undefined;
}

export function renderToolbar(
  design: TagDesign,
  { size, isDark }: PreviewOptions,
  change: (options: Partial<PreviewOptions>) => void,
): TemplateResult {
  const { tag, history } = design;
  const isPaused = Reflect.get(tag, 'paused') as boolean;
  const methodButton = ([method, label]: [string, string]): unknown =>
    method in tag
      ? html`<button class="small" @click=${() => void Reflect.get(tag, method).call(tag)}>
          ${label}
        </button>`
      : nothing;
  const sizeButton = (name: PreviewSize): TemplateResult =>
    html`<button class="small" aria-pressed=${name === size} @click=${() => change({ size: name })}>
      ${name[0].toUpperCase() + name.slice(1)}
    </button>`;
  // With `disabled`, the last Undo by keyboard would drop the focus.
  return html`<button class="small" aria-disabled=${!history.canUndo} @click=${() => design.undo()}>
      Undo
    </button>
    <button class="small" aria-disabled=${!history.canRedo} @click=${() => design.redo()}>
      Redo
    </button>
    <button class="small pause" @click=${() => (isPaused ? tag.play() : tag.pause())}>
      ${isPaused ? 'Play' : 'Pause'}
    </button>
    ${Object.entries(METHOD_LABELS).map(methodButton)}
    <span class="sizes" role="group" aria-label="Size of the preview">
      ${(Object.keys(PREVIEW_SIZES) as PreviewSize[]).map(sizeButton)}
    </span>
    <button class="small" aria-pressed=${isDark} @click=${() => change({ isDark: !isDark })}>
      Dark page
    </button>`;
}
