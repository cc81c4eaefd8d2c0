import { html, render } from 'lit';
import type { TagEntry } from '../catalogue.js';
import { highlighted } from '../markup.js';

/** These need a scroll or a method call to show anything, and have example pages of their own. */
const NEEDS_A_PAGE = ['signature', 'transition', 'comet'];
const SHOWN_ATTRIBUTES = ['preset', 'text', 'autoplay'];

/** Gives a section of the front page its preset buttons, and keeps its snippet and link true. */
export function animateShowcase(section: HTMLElement, entry: TagEntry): void {
  const tag = section.querySelector(entry.name)!;
  const code = section.querySelector('code')!;
  const link = section.querySelector<HTMLAnchorElement>('a[href^=playground]')!;
  const chips = section.querySelector<HTMLElement>('.chips')!;
  const presets = ['', ...entry.presets.filter((name) => !NEEDS_A_PAGE.includes(name))];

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
    render(highlighted(entry.name, written), code);
    link.hash = `${entry.name}?${new URLSearchParams(given)}`;
  }

  const words = section.querySelector('input');
  words?.addEventListener('input', () => set('text', words.value));
  code.replaceChildren();
  show();
}
