import { html, render } from 'lit';
import type { TagMetadata } from '../tag-metadata.js';
import { renderHighlightedSnippet } from '../html-snippet.js';

/** These need a scroll or a method call to show anything, and have example pages of their own. */
const HIDDEN_PRESETS = ['signature', 'transition', 'comet'];
const SHOWN_ATTRIBUTES = ['preset', 'text', 'autoplay'];

/** Gives a section of the front page its preset buttons, and keeps its snippet and link up to date. */
export function setUpShowcase(section: HTMLElement, metadata: TagMetadata): void {
  const tag = section.querySelector(metadata.name)!;
  const code = section.querySelector('code')!;
  const link = section.querySelector<HTMLAnchorElement>('a[href^=playground]')!;
  const chips = section.querySelector<HTMLElement>('.chips')!;
  const presets = ['', ...metadata.presets.filter((name) => !HIDDEN_PRESETS.includes(name))];

  function set(name: string, text: string): void {
    if (text) tag.setAttribute(name, text);
    else tag.removeAttribute(name);
    show();
  }

  function show(): void {
    const given = SHOWN_ATTRIBUTES.filter((name) => tag.hasAttribute(name)).map(
      (name): [string, string] => [name, tag.getAttribute(name)!],
    );
    const chip = (preset: string) =>
      html`<button
        aria-pressed=${preset === (tag.getAttribute('preset') ?? '')}
        @click=${() => set('preset', preset)}
      >
        ${preset || 'default'}
      </button>`;
    render(presets.map(chip), chips);
    const written = given.map(([name, text]) => [name, text || null] as const);
    render(renderHighlightedSnippet({ name: metadata.name, attributes: written }), code);
    link.hash = `${metadata.name}?${new URLSearchParams(given)}`;
  }

  const textInput = section.querySelector('input');
  textInput?.addEventListener('input', () => set('text', textInput.value));
  code.replaceChildren();
  show();
}
