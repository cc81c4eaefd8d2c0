import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { allTagMetadata, type TagMetadata } from '../tag-metadata.js';
import { renderContentControls, renderOtherControls, renderPresetChips } from './controls.js';
import { TagDesign } from './tag-design.js';
import type { Editor } from './editors/editor.js';
import { PathEditor } from './editors/path-editor.js';
import { TrackEditor } from './editors/track-editor.js';
import { acceptFileDrops } from './file-drop.js';
import { parseShareLink, formatShareLink } from './share-link.js';
import { renderNotices } from './notices.js';
import { renderExportPanel } from './export-panel.js';
import { renderPreview } from './preview.js';

/** Browsers ignore a page that rewrites its address too often. */
const URL_UPDATE_DELAY_MS = 400;
const EDITORS: Partial<Record<string, new (design: TagDesign, redraw: () => void) => Editor>> = {
  'fx-ribbon': PathEditor,
  'fx-coaster': TrackEditor,
};

const root = document.querySelector('main')!;
let design: TagDesign;
let editor: Editor | undefined;
let status = '';
let isDark = matchMedia('(prefers-color-scheme: dark)').matches;
let isDrawPending = false;
let urlUpdateTimer: number | undefined;

function renderTab({ name }: TagMetadata): TemplateResult {
  const isCurrent = name === design.metadata.name;
  // Following the current tab's link would discard the design.
  const stay = (event: Event): void => void (isCurrent && event.preventDefault());
  return html`<a href="#${name}" aria-current=${isCurrent ? 'page' : 'false'} @click=${stay}
    >${name.replace('fx-', '')}</a
  >`;
}

function renderWorkspace(): TemplateResult {
  return html`<div class="workspace">
    <div class="result">
      ${renderPreview(design, isDark, (dark) => ((isDark = dark), redraw()))}
      ${renderNotices(design)}
      ${renderExportPanel(design, status, (text) => ((status = text), redraw()))}
    </div>
    <div class="panel">
      ${renderPresetChips(design)} ${renderContentControls(design)} ${editor?.render()}
      ${renderOtherControls(design)}
    </div>
  </div>`;
}

function redraw(): void {
  if (isDrawPending) return;
  isDrawPending = true;
  queueMicrotask(() => {
    isDrawPending = false;
    const tabs = html`<nav class="tabs" aria-label="Tags">${allTagMetadata.map(renderTab)}</nav>`;
    render(
      [
        html`<h1 class="visually-hidden">${document.title}</h1>`,
        tabs,
        keyed(design, renderWorkspace()),
      ],
      root,
    );
  });
}

function onDesignChange(): void {
  status = '';
  editor?.update();
  redraw();
  clearTimeout(urlUpdateTimer);
  const { hash } = location;
  urlUpdateTimer = setTimeout(() => {
    if (location.hash === hash)
      history.replaceState(null, '', formatShareLink(design.toShareLink()));
  }, URL_UPDATE_DELAY_MS);
}

function openLink(): void {
  clearTimeout(urlUpdateTimer);
  const { tagName, texts } = parseShareLink(location.hash);
  const metadata = allTagMetadata.find(({ name }) => name === tagName);
  const opened: TagDesign = new TagDesign(
    metadata ?? allTagMetadata[0],
    metadata ? texts : new Map(),
    () => {
      if (design === opened) onDesignChange();
    },
  );
  design = opened;
  const TagEditor = EDITORS[design.metadata.name];
  editor = TagEditor && new TagEditor(design, redraw);
  editor?.update();
  status = tagName && !metadata ? 'That link names no known tag.' : '';
  document.title = `${design.metadata.name} playground`;
  redraw();
}

await Promise.all(allTagMetadata.map(({ name }) => customElements.whenDefined(name)));
openLink();
addEventListener('hashchange', openLink);
acceptFileDrops(() => design);
