import { html, nothing, type TemplateResult } from 'lit';
import type { Design } from './design.js';

const LONGEST_QUOTE = 120;

const quoted = (text: string): TemplateResult =>
  html`<code>${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</code>`;

/** The address as the browser reads it, without a user name that could pass for the host. */
function addressOf(text: string): string {
  if (!URL.canParse(text.trim(), location.href)) return text;
  const { protocol, host, pathname } = new URL(text.trim(), location.href);
  return `${protocol}${host && '//'}${host}${pathname}`;
}

/** What the tag refused, and what a link asked for but did not get. */
export function notices(design: Design): TemplateResult {
  const { heldUrls, problems, unknownNames } = design;
  const consent = ([name, url]: [string, string]): TemplateResult =>
    html`<p>
      This link wants to load ${quoted(addressOf(url))} as <code>${name}</code>.
      <button class="small" @click=${() => design.set(name, url)}>Load it</button>
      <button class="small" @click=${() => design.set(name, null)}>Leave it out</button>
    </p>`;
  const problem = ([name, message]: [string, string]): TemplateResult => {
    const file = design.fileOf(name);
    return html`<p class="problem">
      ${file ? message.replace(/blob:[^"]*/, () => file.name) : message}
    </p>`;
  };
  const unknown = html`<p>
    This tag has no attribute ${quoted(unknownNames.join(', '))}, so that part of the link is left
    out.
  </p>`;
  return html`<div class="notices" role="alert">
    ${[...heldUrls].map(consent)}${[...problems].map(problem)}${unknownNames.length ? unknown : nothing}
  </div>`;
}
