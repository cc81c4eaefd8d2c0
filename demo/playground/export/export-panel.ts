import { html, nothing, type TemplateResult } from 'lit';
import { formatSnippet, renderHighlightedSnippet } from '../../html-snippet.js';
import { copyText, download } from '../../save-and-copy.js';
import { isMissingFile } from '../design/design-state.js';
import { fitsInLink, MAX_LINKED_KILOBYTES } from '../design/local-file.js';
import { formatShareLink } from '../design/share-link.js';
import type { TagDesign } from '../design/tag-design.js';
import { renderNotices } from '../notices.js';
import { hintFor } from '../preview/toolbar.js';
import { snippetElements } from './design-markup.js';
import { createPosterImage } from './poster.js';
import { createSiteZip } from './site-zip.js';
import { VideoDialog } from './video-dialog.js';

function fileNotes({ state }: TagDesign): TemplateResult[] {
  return [...state.attributes.values()].flatMap((value) => {
    if (!value.fileName || isMissingFile(value)) return [];
    const inLink = fitsInLink(value)
      ? 'A link carries it along.'
      : `It is over ${MAX_LINKED_KILOBYTES} KB, so a link only names it.`;
    return html`<p class="note file">
      Put <code>${value.fileName}</code> beside your page. ${inLink}
    </p>`;
  });
}

const formatHtml = (design: TagDesign): string =>
  snippetElements(design).map(formatSnippet).join('\n');

function formatLink({ acceptedState, metadata, tag }: TagDesign): string {
  return new URL(formatShareLink(acceptedState, metadata, tag.ownerDocument), location.href).href;
}

/** The ways to take a design away, and its HTML. */
export class ExportPanel {
  /** What the last button did. */
  status = '';
  private readonly videoDialog = new VideoDialog(() => this.report('Video saved.'));

  constructor(private readonly redraw: () => void) {}

  render(design: TagDesign, isDark: boolean): TemplateResult {
    const { tag, metadata } = design;
    const [script, markup, style] = snippetElements(design).map(renderHighlightedSnippet);
    const saveZip = (): Promise<void> =>
      this.save('Page', `${metadata.name}-page.zip`, createSiteZip(design, isDark));
    const savePoster = (): Promise<void> =>
      this.save('Poster', `${metadata.name}-poster.png`, createPosterImage(tag));
    // The buttons come first, so that nothing that grows or shrinks can move them under the pointer.
    return html`<div class="row">
        <button class="button primary" @click=${() => this.copy('HTML', design, formatHtml)}>
          Copy HTML
        </button>
        <button class="button" @click=${() => this.copy('Link', design, formatLink)}>
          Copy link
        </button>
        <button class="button" @click=${saveZip}>Download</button>
        <button class="button" @click=${savePoster}>Save PNG</button>
        <button class="button" @click=${() => this.videoDialog.open(tag)}>Save video</button>
        <span class="note" role="status">${this.status || (hintFor(design) ?? nothing)}</span>
      </div>
      ${renderNotices(design)}
      <div class="snippet" tabindex="0" role="group" aria-label="HTML">
        <p><code>${script}</code></p>
        <p><code id="markup">${markup}</code></p>
        <p><code>${style}</code></p>
      </div>
      ${fileNotes(design)}`;
  }

  private report(status: string): void {
    this.status = status;
    this.redraw();
  }

  private async copy(what: string, design: TagDesign, format: typeof formatHtml): Promise<void> {
    this.report('Copying…');
    // A value that was typed just now may still be refused.
    const text = design.settled().then(() => format(design));
    const isCopied = await copyText(text, `${design.metadata.name}.txt`);
    this.report(
      isCopied ? `${what} copied.` : `The clipboard is not available. ${what} saved as a file.`,
    );
  }

  private async save(what: string, fileName: string, file: Promise<Blob>): Promise<void> {
    this.report('Saving…');
    try {
      download(await file, fileName);
      this.report(`${what} saved.`);
    } catch (error) {
      this.report(`${what} not saved: ${(error as Error).message}.`);
    }
  }
}
