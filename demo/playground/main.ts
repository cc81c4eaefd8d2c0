import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Throttle } from '../../src/bridge/throttle.js';
import { allTagMetadata, type TagMetadata } from '../tag-metadata.js';
import { renderControls } from './controls.js';
import { loadSavedLink, saveLink } from './design/saved-designs.js';
import { parseShareLink } from './design/share-link.js';
import { TagDesign } from './design/tag-design.js';
import type { Editor } from './editors/editor.js';
import { PathEditor } from './editors/path-editor.js';
import { TrackEditor } from './editors/track-editor.js';
import { ExportPanel } from './export/export-panel.js';
import { acceptFileDrops } from './file-drop.js';
import { PreviewFrame } from './preview/preview-frame.js';
import { PreviewPage } from './preview/preview-page.js';
import { renderToolbar, type PreviewOptions } from './preview/toolbar.js';
import { listenForUndo } from './undo-input.js';

/** Browsers ignore a page that rewrites its address too often. */
const ADDRESS_INTERVAL_MS = 400;
const EDITORS: Partial<Record<string, new (design: TagDesign, redraw: () => void) => Editor>> = {
  'fx-ribbon': PathEditor,
  'fx-coaster': TrackEditor,
};

const find = (selector: string): HTMLElement => document.querySelector(selector)!;

const frame = new PreviewFrame(find('iframe') as HTMLIFrameElement);
const previewWindow = await frame.loaded();
const previewPage = new PreviewPage(previewWindow);
const exportPanel = new ExportPanel(redraw);
const addressUpdate = new Throttle(ADDRESS_INTERVAL_MS, saveDesign);
const designs = new Map<TagMetadata, TagDesign>();
const preview: PreviewOptions = {
  size: frame.size,
  isDark: matchMedia('(prefers-color-scheme: dark)').matches,
};
let design: TagDesign;
let editor: Editor | undefined;
let isDrawPending = false;
/** The fragment that has been read. Any other is a link that `hashchange` is about to open. */
let knownHash = '';

function renderTab({ name }: TagMetadata): TemplateResult {
  const isCurrent = name === design.metadata.name;
  return html`<a href="#${name}" aria-current=${isCurrent ? 'page' : 'false'} @click=${saveDesign}
    >${name.replace('fx-', '')}</a
  >`;
}

function changePreview(changes: Partial<PreviewOptions>): void {
  Object.assign(preview, changes);
  frame.size = preview.size;
  previewPage.show(design, preview.isDark);
  redraw();
}

function redraw(): void {
  if (isDrawPending) return;
  isDrawPending = true;
  queueMicrotask(() => {
    isDrawPending = false;
    render(allTagMetadata.map(renderTab), find('.tabs'));
    render(renderToolbar(design, preview, changePreview), find('.toolbar'));
    render(exportPanel.render(design, preview.isDark), find('.output'));
    render(keyed(design, renderControls(design, editor)), find('.panel'));
  });
}

function saveDesign(): void {
  const { link, metadata } = design;
  saveLink(metadata.name, link);
  if (location.hash !== knownHash) return;
  history.replaceState(null, '', link);
  knownHash = location.hash;
}

function showDesign(): void {
  exportPanel.status = '';
  previewPage.show(design, preview.isDark);
  editor?.update();
  addressUpdate.request();
  redraw();
}

function createDesign(metadata: TagMetadata, texts?: ReadonlyMap<string, string>): TagDesign {
  const saved = parseShareLink(loadSavedLink(metadata.name)).texts;
  const changed = (): void => {
    // A file may be accepted after its tab was left.
    if (design === created) showDesign();
    else saveLink(metadata.name, created.link);
  };
  const listener = { changed, redraw };
  const created = new TagDesign(metadata, previewWindow.document, listener, saved ?? texts);
  designs.set(metadata, created);
  return created;
}

function openAddress(): void {
  knownHash = location.hash;
  const link = parseShareLink(knownHash);
  const known = allTagMetadata.find(({ name }) => name === link.tagName);
  const metadata = known ?? allTagMetadata[0];
  const texts = known && link.texts;
  const next = designs.get(metadata) ?? createDesign(metadata, texts);
  if (texts) next.open(texts);
  design = next;
  const TagEditor = EDITORS[metadata.name];
  editor = TagEditor && new TagEditor(design, redraw);
  document.title = `${metadata.name} playground`;
  document.body.dataset.tag = metadata.name;
  showDesign();
  if (link.tagName && !known) exportPanel.status = 'That link names no known tag.';
}

openAddress();
addEventListener('hashchange', () => (saveLink(design.metadata.name, design.link), openAddress()));
addEventListener('pagehide', saveDesign);
for (const view of [window, previewWindow]) {
  acceptFileDrops(view, () => design);
  listenForUndo(view, () => design);
}
