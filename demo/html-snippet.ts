import { html, type TemplateResult } from 'lit';

/** Attribute names with their text. `null` stands for a name that is written without a value. */
export type AttributeList = readonly (readonly [name: string, text: string | null])[];

const MAX_SHOWN_LENGTH = 160;

function quoted(text: string): string {
  const quote = text.includes('"') && !text.includes("'") ? "'" : '"';
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return quote + (quote === '"' ? escaped.replaceAll('"', '&quot;') : escaped) + quote;
}

export function formatSnippet(tagName: string, attributes: AttributeList): string {
  const formatted = attributes.map(([name, text]) =>
    text === null ? ` ${name}` : ` ${name}=${quoted(text)}`,
  );
  return `<${tagName}${formatted.join('')}></${tagName}>`;
}

function truncate(value: string): string {
  return value.length > MAX_SHOWN_LENGTH
    ? `${value.slice(0, MAX_SHOWN_LENGTH)}…${value.at(-1)}`
    : value;
}

/** The same markup in colour, with long values cut short. */
export function renderHighlightedSnippet(
  tagName: string,
  attributes: AttributeList,
): TemplateResult {
  const formatted = attributes.map(([name, text]) => {
    const value = text === null ? '' : html`=<q>${truncate(quoted(text))}</q>`;
    return [' ', html`<i>${name}</i>`, value];
  });
  return html`&lt;<b>${tagName}</b>${formatted}&gt;&lt;/<b>${tagName}</b>&gt;`;
}
