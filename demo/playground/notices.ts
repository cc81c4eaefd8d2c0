import { html, nothing, type TemplateResult } from 'lit';
import { isMissingFile, type AttributeValue } from './design/design-state.js';
import type { TagDesign } from './design/tag-design.js';
import { renderFilePicker } from './file-picker.js';

const MAX_QUOTE_LENGTH = 120;

const quoted = (text: string): TemplateResult =>
  html`<code
    >${text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text}</code
  >`;

/** The address as the browser reads it, without a user name that could be mistaken for the host. */
function displayUrl(text: string): string {
  if (!URL.canParse(text.trim(), location.href)) return text;
  const { protocol, host, pathname } = new URL(text.trim(), location.href);
  return `${protocol}${host && '//'}${host}${pathname}`;
}

/** Asks for what a link names, but has not loaded. */
function renderRequest(design: TagDesign, name: string, value: AttributeValue): unknown {
  const leaveOut = html`<button class="small" @click=${() => design.set(name, null)}>
    Leave it out
  </button>`;
  if (isMissingFile(value)) {
    return html`<p>
      This design uses ${quoted(value.fileName!)} as <code>${name}</code>, which is too large for a
      link. Choose it again. ${renderFilePicker(design, name)} ${leaveOut}
    </p>`;
  }
  if (!value.needsConsent) return nothing;
  return html`<p>
    This link wants to load ${quoted(displayUrl(value.text))} as <code>${name}</code>.
    <button class="small" @click=${() => design.set(name, value.text)}>Load it</button> ${leaveOut}
  </p>`;
}

/** The tag's errors, and the parts of a share link that were not applied. */
export function renderNotices(design: TagDesign): TemplateResult {
  const { state, errors, fileError, unknownKeys } = design;
  const requests = [...state.attributes].map(([name, value]) => renderRequest(design, name, value));
  const messages = [...(fileError ? [fileError] : []), ...errors.values()];
  const unknown = html`<p>
    This tag has no attribute ${quoted(unknownKeys.join(', '))}, so that part of the link is left
    out.
  </p>`;
  return html`<div class="notices" role="alert">
    ${requests}${messages.map((message) => html`<p class="error">${message}</p>`)}${unknownKeys.length ? unknown : nothing}
  </div>`;
}
