import { html, nothing, type TemplateResult } from 'lit';
import type { TagDesign } from './tag-design.js';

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

/** The tag's errors, and the parts of a share link that were not applied. */
export function renderNotices(design: TagDesign): TemplateResult {
  const { blockedUrls, errors, unknownNames } = design;
  const consent = ([name, url]: [string, string]): TemplateResult =>
    html`<p>
      This link wants to load ${quoted(displayUrl(url))} as <code>${name}</code>.
      <button class="small" @click=${() => design.set(name, url)}>Load it</button>
      <button class="small" @click=${() => design.set(name, null)}>Leave it out</button>
    </p>`;
  const renderError = ([name, message]: [string, string]): TemplateResult => {
    const file = design.fileOf(name);
    return html`<p class="error">
      ${file ? message.replace(/blob:[^"]*/, () => file.name) : message}
    </p>`;
  };
  const unknown = html`<p>
    This tag has no attribute ${quoted(unknownNames.join(', '))}, so that part of the link is left
    out.
  </p>`;
  return html`<div class="notices" role="alert">
    ${[...blockedUrls].map(consent)}${[...errors].map(renderError)}${unknownNames.length ? unknown : nothing}
  </div>`;
}
