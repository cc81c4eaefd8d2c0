import { html, nothing, type TemplateResult } from 'lit';
import { renderHighlightedSnippet, formatSnippet, type AttributeList } from '../html-snippet.js';
import type { TagDesign } from './tag-design.js';
import { formatShareLink } from './share-link.js';
import { MAX_LINKED_KILOBYTES } from './local-file.js';
import { createPosterImage } from './poster.js';

const SCRIPT_FOLDER = '/fx-elements';
/** As in playground.css. Text takes the tag's CSS font, so the same picture needs the same font. */
const PREVIEW_FONT = 'font:800 1em Inter,system-ui';

function attributesToCopy(design: TagDesign): AttributeList {
  const text = design.findAttribute('text');
  const hasText = text && design.valueOf(text);
  return [...design.minimalAttributes(), ...(hasText ? [['style', PREVIEW_FONT] as const] : [])];
}

function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser has the file once the click has been handled.
  setTimeout(() => URL.revokeObjectURL(href));
}

function fileNotes(design: TagDesign): TemplateResult[] {
  return design.metadata.attributes.flatMap(({ name }) => {
    const file = design.fileOf(name);
    if (!file) return [];
    const inLink = file.dataUrl
      ? 'A link carries it along.'
      : `It is over ${MAX_LINKED_KILOBYTES} KB, so a link leaves it out.`;
    return html`<p class="note">Put <code>${file.name}</code> beside your page. ${inLink}</p>`;
  });
}

/** The HTML, with buttons that copy it, copy a share link or save a poster. */
export function renderExportPanel(
  design: TagDesign,
  status: string,
  setStatus: (status: string) => void,
): TemplateResult {
  const { name } = design.metadata;
  const script: AttributeList = [
    ['type', 'module'],
    ['src', `${SCRIPT_FOLDER}/${name}.js`],
  ];
  const attributes = attributesToCopy(design);

  async function copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(`${what} copied.`);
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      download(new Blob([text]), `${name}.txt`);
      setStatus(`The clipboard is not available. ${what} saved as a file.`);
    }
  }
  const copyHtml = () =>
    copy(`${formatSnippet('script', script)}\n${formatSnippet(name, attributes)}`, 'HTML');
  const copyLink = () =>
    copy(new URL(formatShareLink(design.toShareLink()), location.href).href, 'Link');
  const savePoster = () =>
    createPosterImage(design.tag).then(
      (poster) => (download(poster, `${name}-poster.png`), setStatus('Poster saved.')),
      (error: Error) => setStatus(`No poster: ${error.message}.`),
    );

  return html`<section class="output" aria-label="Your HTML">
    <div class="snippet">
      <p><code>${renderHighlightedSnippet('script', script)}</code></p>
      <p><code id="markup">${renderHighlightedSnippet(name, attributes)}</code></p>
    </div>
    <div class="row">
      <button class="button primary" @click=${copyHtml}>Copy HTML</button>
      <button class="button" @click=${copyLink}>Copy link</button>
      <button class="button" @click=${savePoster}>Save PNG</button>
      <span class="note" role="status">${status || nothing}</span>
    </div>
    ${fileNotes(design)}
  </section>`;
}
