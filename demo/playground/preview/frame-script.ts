// Runs in the preview's frame, so that the recorder is loaded into the same window as the tags.

export type Recorder = typeof import('../../../src/record/index.js');

declare global {
  interface Window {
    loadRecorder(): Promise<Recorder>;
  }
}

window.loadRecorder = () => import(new URL('cdn/fx-record.js', import.meta.url).href);
