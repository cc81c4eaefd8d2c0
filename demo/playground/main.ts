import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { catalogue, type TagEntry } from '../catalogue.js';
import { contentControls, otherControls, presetChips } from './controls.js';
import { Design } from './design.js';
import type { Editor } from './editors/editor.js';
import { PathEditor } from './editors/path-editor.js';
import { TrackEditor } from './editors/track-editor.js';
import { acceptDrops } from './file-drop.js';
import { readLink, writeLink } from './link.js';
import { notices } from './notices.js';
import { output } from './output.js';
import { stage } from './stage.js';

/** Browsers ignore a page that rewrites its address too often. */
const ADDRESS_DELAY_MS = 400;
const EDITORS: Partial<Record<string, new (design: Design, redraw: () => void) => Editor>> = {
  'fx-ribbon': PathEditor,
  'fx-coaster': TrackEditor,
};

const root = document.querySelector('main')!;
let design: Design;
let editor: Editor | undefined;
let status = '';
let isDark = matchMedia('(prefers-color-scheme: dark)').matches;
let isDrawPending = false;
let addressTimer: number | undefined;

function tab({ name }: TagEntry): TemplateResult {
  const isCurrent = name === design.entry.name;
  // Following the current tab would throw the design away.
  const stay = (event: Event): void => void (isCurrent && event.preventDefault());
  return html`<a href="#${name}" aria-current=${isCurrent ? 'page' : 'false'} @click=${stay}
    >${name.replace('fx-', '')}</a
  >`;
}

function workbench(): TemplateResult {
  return html`<div class="workbench">
    <div class="result">
      ${stage(design, isDark, (dark) => ((isDark = dark), redraw()))} ${notices(design)}
      ${output(design, status, (text) => ((status = text), redraw()))}
    </div>
    <div class="panel">
      ${presetChips(design)} ${contentControls(design)} ${editor?.render()} ${otherControls(design)}
    </div>
  </div>`;
}

function redraw(): void {
  if (isDrawPending) return;
  isDrawPending = true;
  queueMicrotask(() => {
    isDrawPending = false;
    const tabs = html`<nav class="tabs" aria-label="Tags">${catalogue.map(tab)}</nav>`;
    render(
      [html`<h1 class="unseen">${document.title}</h1>`, tabs, keyed(design, workbench())],
      root,
    );
  });
}

function changed(): void {
  status = '';
  editor?.follow();
  redraw();
  clearTimeout(addressTimer);
  const { hash } = location;
  addressTimer = setTimeout(() => {
    if (location.hash === hash) history.replaceState(null, '', writeLink(design.link()));
  }, ADDRESS_DELAY_MS);
}

function openLink(): void {
  clearTimeout(addressTimer);
  const { tagName, texts } = readLink(location.hash);
  const entry = catalogue.find(({ name }) => name === tagName);
  const opened: Design = new Design(entry ?? catalogue[0], entry ? texts : new Map(), () => {
    if (design === opened) changed();
  });
  design = opened;
  const TagEditor = EDITORS[design.entry.name];
  editor = TagEditor && new TagEditor(design, redraw);
  editor?.follow();
  status = tagName && !entry ? 'That link names no known tag.' : '';
  document.title = `${design.entry.name} playground`;
  redraw();
}

await Promise.all(catalogue.map(({ name }) => customElements.whenDefined(name)));
openLink();
addEventListener('hashchange', openLink);
acceptDrops(() => design);
