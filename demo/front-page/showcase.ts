import { html, render } from 'lit';
import type { FxElement } from '../../src/element/fx-element.js';
import { renderHighlightedSnippet, type MarkupElement } from '../html-snippet.js';
import type { TagMetadata } from '../tag-metadata.js';

/** These need a scroll or a method call, or would hide the content that the section is about. */
const HIDDEN_PRESETS = ['signature', 'transition', 'comet', 'marquee', 'halo', 'galaxy'];
/** These are the front page's own, or are set by the visitor's clicks. */
const UNSHOWN_ATTRIBUTES = ['class', 'alt', 'paused', 'warp'];

function markupOf(element: Element): MarkupElement {
  const { localName, attributes, children, textContent } = element;
  return {
    name: localName,
    attributes: [...attributes]
      .filter(({ name }) => !UNSHOWN_ATTRIBUTES.includes(name))
      .map(({ name, value }) => [name, value || null]),
    content: children.length ? [...children].map(markupOf) : textContent.trim(),
  };
}

/** Gives a section of the front page its preset buttons, and keeps its snippet and link up to date. */
export function setUpShowcase(section: HTMLElement, metadata: TagMetadata): void {
  const tag = section.querySelector<FxElement>(metadata.name)!;
  const code = section.querySelector('.snippet code') as HTMLElement;
  const link = section.querySelector<HTMLAnchorElement>('a[href^=playground]')!;
  const chips = section.querySelector<HTMLElement>('.chips')!;
  const errorNote = section.querySelector('.error')!;
  const presets = ['', ...metadata.presets.filter((name) => !HIDDEN_PRESETS.includes(name))];
  const content = [...tag.children];

  function set(name: string, text: string): void {
    if (text) tag.setAttribute(name, text);
    else tag.removeAttribute(name);
    // A click on the stars sets this, and it would override the preset.
    tag.removeAttribute('warp');
    show();
  }

  function setWord(word: string): void {
    const gathered = tag.hasAttribute('gather') && content[0];
    if (gathered) gathered.textContent = word;
    else tag.replaceChildren(...(word ? [] : content));
    set('text', gathered ? '' : word);
  }

  /** The playground's sample of the same content, which has one line for each element. */
  function sampleKeys(): [string, string][] {
    if (!tag.children.length) return [];
    const lineOf = (child: Element): string =>
      [...(child.children.length ? child.children : [child])]
        .map(({ textContent }) => textContent.trim())
        .join(' | ');
    const text = [...tag.children].map(lineOf).join('\n');
    return Object.entries({ 'sample.name': section.dataset.sample!, 'sample.text': text });
  }

  function show(): void {
    const chip = (preset: string) =>
      html`<button
        aria-pressed=${preset === (tag.getAttribute('preset') ?? '')}
        @click=${() => set('preset', preset)}
      >
        ${preset || 'default'}
      </button>`;
    render(presets.map(chip), chips);
    const markup = markupOf(tag);
    render(renderHighlightedSnippet(markup), code);
    const attributes = markup.attributes!.map(([name, text]) => [name, text ?? '']);
    link.hash = `${metadata.name}?${new URLSearchParams([...attributes, ...sampleKeys()])}`;
  }

  function showErrors(): void {
    const text = tag.currentErrors.map(({ message }) => message).join(' ');
    if (text !== errorNote.textContent) errorNote.textContent = text;
  }

  const textInput = section.querySelector('input');
  textInput?.addEventListener('input', () => setWord(textInput.value.trim()));
  code.replaceChildren();
  show();
  // A tag updates whenever one of its errors comes or goes.
  void customElements
    .whenDefined(metadata.name)
    .then(() => tag.addController({ hostUpdated: showErrors }));
}
