import { createElement, type MarkupElement } from '../../html-snippet.js';
import type { TagDesign } from '../design/tag-design.js';
import { fontAttributes } from '../export/design-markup.js';
import { sampleClass, sampleContent, sampleCss } from '../samples/sample.js';
import { pageCss } from './page-css.js';

/** Room to scroll a tag through the window, where its content brings none. */
const SCROLL_ROOM_CSS = 'body { padding-block: 100vh }';

/** Keeps the elements that are unchanged, so that an edit to one badge leaves the others at rest. */
function syncChildren(parent: Element, wanted: MarkupElement[], end: Element | null): void {
  const unused = new Set([...parent.children].filter((child) => child !== end));
  const children = wanted.map((markup) => {
    const fresh = createElement(parent.ownerDocument, markup);
    const kept = [...unused].find((child) => child.isEqualNode(fresh));
    if (kept) unused.delete(kept);
    return kept ?? fresh;
  });
  for (const child of unused) child.remove();
  children.reduceRight((next, child) => {
    if (!child.parentNode || child.nextElementSibling !== next) parent.insertBefore(child, next);
    return child;
  }, end);
}

/**
 * The document in the preview's frame. A design has a page of its own there, so that selectors,
 * scrolling and window units work as they will on the visitor's site.
 */
export class PreviewPage {
  private readonly style: HTMLStyleElement;
  private readonly section: HTMLElement;
  private layout = '';

  constructor(private readonly view: Window) {
    const { document } = view;
    this.style = document.head.appendChild(document.createElement('style'));
    this.section = document.createElement('section');
    // The samples' links lead nowhere.
    view.addEventListener('click', (event) => {
      if ((event.target as Element).closest('a')) event.preventDefault();
    });
  }

  show(design: TagDesign, isDark: boolean): void {
    const { tag, sample, metadata } = design;
    const { section } = this;
    const { body } = this.view.document;
    const needsScrollRoom = design.valueOf('progress') === 'scroll' && !sample?.scrolls;
    const css = [
      pageCss(metadata.name, isDark),
      sample ? sampleCss(sample, metadata.name) : '',
      needsScrollRoom ? SCROLL_ROOM_CSS : '',
    ].join('');
    if (css !== this.style.textContent) this.style.textContent = css;
    tag.style.cssText = fontAttributes(design).at(0)?.[1] ?? '';

    const layout = [metadata.name, sample?.name, needsScrollRoom].join();
    const isNewLayout = layout !== this.layout;
    this.layout = layout;
    if (isNewLayout) {
      section.className = sample ? sampleClass(sample) : '';
      section.replaceChildren(tag);
      body.replaceChildren(sample ? section : tag);
    }
    const content = sample && sampleContent(sample, design.sampleText);
    syncChildren(tag, content?.inside ?? [], null);
    if (content) syncChildren(section, content.before, tag);
    // With room to scroll, start halfway, where a line that draws itself can be seen.
    if (isNewLayout) this.view.scrollTo(0, needsScrollRoom ? this.view.innerHeight : 0);
  }
}
