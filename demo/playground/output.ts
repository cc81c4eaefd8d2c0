import { html, nothing, type TemplateResult } from 'lit';
import { highlighted, markupOf, type AttributeList } from '../markup.js';
import type { Design } from './design.js';
import { writeLink } from './link.js';
import { LARGEST_LINKED_KILOBYTES } from './own-file.js';
import { posterOf } from './poster.js';

const SCRIPT_FOLDER = '/fx-elements';
/** As in playground.css. Lettering takes the tag's CSS font, so the same picture needs the same font. */
const STAGE_FONT = 'font:800 1em Inter,system-ui';

function attributesToCopy(design: Design): AttributeList {
  const text = design.declared('text');
  const hasLettering = text && design.valueOf(text);
  return [...design.shortest(), ...(hasLettering ? [['style', STAGE_FONT] as const] : [])];
}

function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser has the file once the click has been handled.
  setTimeout(() => URL.revokeObjectURL(href));
}

function fileNotes(design: Design): TemplateResult[] {
  return design.entry.attributes.flatMap(({ name }) => {
    const file = design.fileOf(name);
    if (!file) return [];
    const inLink = file.dataUrl
      ? 'A link carries it along.'
      : `It is over ${LARGEST_LINKED_KILOBYTES} KB, so a link leaves it out.`;
    return html`<p class="note">Put <code>${file.name}</code> beside your page. ${inLink}</p>`;
  });
}

/** The HTML, and the ways to take a design away. `say` reports how each went. */
export function output(
  design: Design,
  status: string,
  say: (status: string) => void,
): TemplateResult {
  const { name } = design.entry;
  const script: AttributeList = [
    ['type', 'module'],
    ['src', `${SCRIPT_FOLDER}/${name}.js`],
  ];
  const attributes = attributesToCopy(design);

  async function copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      say(`${what} copied.`);
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      download(new Blob([text]), `${name}.txt`);
      say(`The clipboard is not available. ${what} saved as a file.`);
    }
  }
  const copyHtml = () =>
    copy(`${markupOf('script', script)}\n${markupOf(name, attributes)}`, 'HTML');
  const copyLink = () => copy(new URL(writeLink(design.link()), location.href).href, 'Link');
  const savePoster = () =>
    posterOf(design.tag).then(
      (poster) => (download(poster, `${name}-poster.png`), say('Poster saved.')),
      (error: Error) => say(`No poster: ${error.message}.`),
    );

  return html`<section class="output" aria-label="Your HTML">
    <div class="snippet">
      <p><code>${highlighted('script', script)}</code></p>
      <p><code id="markup">${highlighted(name, attributes)}</code></p>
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
