import { html, type TemplateResult } from 'lit';

/** Attribute names with their text. `null` stands for a name that is written without a value. */
export type AttributeList = readonly (readonly [name: string, text: string | null])[];

export interface MarkupElement {
  name: string;
  attributes?: AttributeList;
  /** A string is text, and is never read as markup. */
  content?: string | readonly MarkupElement[];
}

type Token = readonly [kind: 'plain' | 'tag' | 'attribute' | 'value', text: string];

const MAX_SHOWN_LENGTH = 160;

const escapeText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function quoted(text: string): string {
  const quote = text.includes('"') && !text.includes("'") ? "'" : '"';
  const escaped = escapeText(text);
  return quote + (quote === '"' ? escaped.replaceAll('"', '&quot;') : escaped) + quote;
}

function* contentTokens({ name, content = '' }: MarkupElement, indent: string): Generator<Token> {
  // A style element takes no escapes. Its text is the demo's own, never a visitor's.
  if (typeof content === 'string')
    return yield ['plain', name === 'style' ? content : escapeText(content)];
  for (const child of content) {
    yield ['plain', `\n${indent}  `];
    yield* tokensOf(child, `${indent}  `);
  }
  if (content.length) yield ['plain', `\n${indent}`];
}

function* tokensOf(element: MarkupElement, indent = ''): Generator<Token> {
  yield ['plain', '<'];
  yield ['tag', element.name];
  for (const [name, text] of element.attributes ?? []) {
    yield ['plain', ' '];
    yield ['attribute', name];
    if (text === null) continue;
    yield ['plain', '='];
    yield ['value', quoted(text)];
  }
  yield ['plain', '>'];
  if (element.name === 'img') return;
  yield* contentTokens(element, indent);
  yield ['plain', '</'];
  yield ['tag', element.name];
  yield ['plain', '>'];
}

export function formatSnippet(element: MarkupElement): string {
  return [...tokensOf(element)].map(([, text]) => text).join('');
}

function truncate(value: string): string {
  return value.length > MAX_SHOWN_LENGTH
    ? `${value.slice(0, MAX_SHOWN_LENGTH)}…${value.at(-1)}`
    : value;
}

/** The same markup in colour, with long values cut short. */
export function renderHighlightedSnippet(element: MarkupElement): (string | TemplateResult)[] {
  return [...tokensOf(element)].map(([kind, text]) => {
    if (kind === 'tag') return html`<b>${text}</b>`;
    if (kind === 'attribute') return html`<i>${text}</i>`;
    return kind === 'value' ? html`<q>${truncate(text)}</q>` : text;
  });
}

/** The same markup as nodes of a document. */
export function createElement(
  owner: Document,
  { name, attributes = [], content = '' }: MarkupElement,
): Element {
  const element = owner.createElement(name);
  for (const [key, text] of attributes) element.setAttribute(key, text ?? '');
  if (typeof content === 'string') element.textContent = content;
  else element.append(...content.map((child) => createElement(owner, child)));
  return element;
}
