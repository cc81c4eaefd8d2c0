import { entrySource, workerFile } from 'fx:stage-file';
import { workerFromUrl, scriptUrl, type Launcher, type StageModule } from './launcher.js';

const workerUrl = (): URL => new URL(workerFile, import.meta.url);

/** The stage is a set of files beside the entry. */
export const launcher: Launcher = {
  createWorker() {
    const { href, origin } = workerUrl();
    // A worker's own script must share the page's origin; the modules that it imports need not.
    const relay = `self.importChunk=name=>import(new URL(name,${JSON.stringify(href)}));${entrySource}`;
    return workerFromUrl(origin === self.origin ? href : scriptUrl(relay), 'module');
  },
  loadStage: () => import(workerUrl().href) as Promise<StageModule>,
};
