import { html, type TemplateResult } from 'lit';

/** Attribute names with their text. `null` stands for a name that is written without a value. */
export type AttributeList = readonly (readonly [name: string, text: string | null])[];

const LONGEST_SHOWN_VALUE = 160;

function quoted(text: string): string {
  const quote = text.includes('"') && !text.includes("'") ? "'" : '"';
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return quote + (quote === '"' ? escaped.replaceAll('"', '&quot;') : escaped) + quote;
}

export function markupOf(tagName: string, attributes: AttributeList): string {
  const written = attributes.map(([name, text]) =>
    text === null ? ` ${name}` : ` ${name}=${quoted(text)}`,
  );
  return `<${tagName}${written.join('')}></${tagName}>`;
}

function shortened(value: string): string {
  return value.length > LONGEST_SHOWN_VALUE
    ? `${value.slice(0, LONGEST_SHOWN_VALUE)}…${value.at(-1)}`
    : value;
}

/** The same markup in colour, with long values cut short. */
export function highlighted(tagName: string, attributes: AttributeList): TemplateResult {
  const written = attributes.map(([name, text]) => {
    const value = text === null ? '' : html`=<q>${shortened(quoted(text))}</q>`;
    return [' ', html`<i>${name}</i>`, value];
  });
  return html`&lt;<b>${tagName}</b>${written}&gt;&lt;/<b>${tagName}</b>&gt;`;
}
