import { html, nothing, render, type TemplateResult } from 'lit';
import type { FxElement } from '../../../src/element/fx-element.js';
import { download } from '../../save-and-copy.js';
import type {} from '../preview/frame-script.js';

const SHAPES = { wide: [1920, 1080], square: [1080, 1080], upright: [1080, 1920] } as const;
const FORMATS = {
  MP4: { format: 'mp4' },
  WebM: { format: 'webm' },
  'WebM, transparent': { format: 'webm', background: 'transparent' },
} as const;
const MAX_SECONDS = 600;

const renderShape = ([name, [width, height]]: [string, readonly number[]]): TemplateResult =>
  html`<label>
    <span class="outline ${name}"></span>
    <span
      ><input type="radio" name="shape" value=${name} ?checked=${name === 'wide'} /> ${name}</span
    >
    <small>${width}×${height}</small>
  </label>`;

/** Asks for a video's shape, length and format, and records it. Closing it cancels the recording. */
export class VideoDialog {
  private readonly dialog = document.body.appendChild(document.createElement('dialog'));
  private tag?: FxElement;
  private recording?: AbortController;
  private progress = 0;
  private error = '';

  constructor(private readonly onSaved: () => void) {
    this.dialog.setAttribute('aria-labelledby', 'video-title');
    this.dialog.addEventListener('close', () => this.recording?.abort());
  }

  open(tag: FxElement): void {
    this.tag = tag;
    this.error = '';
    this.redraw();
    this.dialog.showModal();
  }

  private readonly record = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (this.recording) return;
    const fields = new FormData(event.target as HTMLFormElement);
    const shape = fields.get('shape') as keyof typeof SHAPES;
    const [width, height] = SHAPES[shape];
    const encoding = FORMATS[fields.get('format') as keyof typeof FORMATS];
    const tag = this.tag!;
    const { signal } = (this.recording = new AbortController());
    const onProgress = (share: number): void => ((this.progress = share), this.redraw());
    this.error = '';
    onProgress(0);
    try {
      const { record } = await tag.ownerDocument.defaultView!.loadRecorder();
      const seconds = Number(fields.get('seconds')) || undefined;
      const video = await record(tag, { ...encoding, width, height, seconds, signal, onProgress });
      download(video, `${tag.localName}-${shape}.${encoding.format}`);
      this.dialog.close();
      this.onSaved();
    } catch (error) {
      if (!signal.aborted) this.error = `No video: ${(error as Error).message}.`;
    }
    this.recording = undefined;
    this.redraw();
  };

  private redraw(): void {
    const isRecording = !!this.recording;
    const form = html`<form @submit=${this.record}>
      <h2 id="video-title">Save a video</h2>
      <fieldset class="shapes" aria-label="Shape" ?disabled=${isRecording}>
        ${Object.entries(SHAPES).map(renderShape)}
      </fieldset>
      <fieldset class="fields" aria-label="Length and format" ?disabled=${isRecording}>
        <label>
          Seconds
          <input
            type="number"
            name="seconds"
            min="0.1"
            max=${MAX_SECONDS}
            step="any"
            placeholder="One loop, or 5"
          />
        </label>
        <label>
          Format
          <select name="format">
            ${Object.keys(FORMATS).map((name) => html`<option>${name}</option>`)}
          </select>
        </label>
      </fieldset>
      <progress
        aria-label="Recording"
        class=${isRecording ? '' : 'idle'}
        .value=${this.progress}
      ></progress>
      <div class="row">
        <button class="button primary" aria-disabled=${isRecording}>Record</button>
        <button class="button" type="button" @click=${() => this.dialog.close()}>Cancel</button>
      </div>
      <p class="error" role="alert">${this.error || nothing}</p>
    </form>`;
    render(form, this.dialog);
  }
}
